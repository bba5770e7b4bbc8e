// What games/scoresheets/shown.py sends, and what games/scoresheets/facts.py takes.

/**
 * @typedef {{seat: number, kind: string, number: number}} Mark
 * @typedef {{opened: boolean, with_pairs: boolean, points: number, okeys: number, declared_pairs: boolean}} Rack
 *
 * @typedef {object} Facts
 * @property {number | null} winner
 * @property {boolean} with_okey
 * @property {boolean} with_pairs
 * @property {Mark[]} marks
 * @property {boolean} one_colour
 * @property {number | null} gosterge_shown
 * @property {boolean} even_gosterge
 * @property {boolean} red_or_black_gosterge
 * @property {number[]} eight_tashes
 * @property {boolean} elden
 * @property {boolean} four_pairs
 * @property {Rack[]} racks
 *
 * @typedef {{row: number, revision: number, facts: Facts | null}} Change
 * @typedef {{ending: string, winner: number | null, lines: import("../game/types.js").Line[]}} Outcome
 * @typedef {Change & {outcome?: Outcome | null, points?: number[] | null, isUnsent?: boolean}} Row
 *
 * @typedef {object} Sheet
 * @property {number} version
 * @property {string[]} names
 * @property {{game_type: string, partners: boolean, declared_pairs: boolean, feeding_penalty: boolean}} rules
 * @property {number | null} rounds
 * @property {string[]} markKinds
 * @property {Row[]} rows
 * @property {number[]} totals
 * @property {number[]} places
 * @property {number} played
 * @property {number} chanak
 * @property {boolean} isOver
 * @property {boolean} isLocked
 */

export const SEATS = [0, 1, 2, 3];

/** @param {Sheet} sheet */
export const hasChanak = ({ rules }) => ["evenodd", "color"].includes(rules.game_type);
