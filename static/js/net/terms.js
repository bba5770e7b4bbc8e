// Between the wire's terms and the plain JSON values that pages and books use.

import { Atom, Tuple, atom, tuple } from "./bert.js";

/** @typedef {import("./bert.js").Term} Term */
/** @typedef {{id: string, name: string, score: number | null, avatar: string | null, isBot: boolean}} Player */

const COLOURS = " rbgl";

/**
 * A tile in notation (`r5`) as the wire's record.
 * @param {string} tile
 */
export const piece = (tile) =>
  tile[0] === "f"
    ? tuple(atom("OkeyPiece"), 1, 0)
    : tuple(atom("OkeyPiece"), COLOURS.indexOf(tile[0]), Number(tile.slice(1)));

/**
 * An object as a list of `{Key, Value}`.
 * @param {Record<string, Term>} values
 */
export const properties = (values) =>
  Object.entries(values).map(([key, value]) => tuple(atom(key), value));

/**
 * Atoms become strings, tuples arrays, and tiles their notation.
 * @param {Term} term
 * @returns {any}
 */
export function plain(term) {
  if (term instanceof Atom) return term.name;
  if (term instanceof Tuple) {
    const [record, colour, number] = term.items;
    if (!(record instanceof Atom && record.name === "OkeyPiece")) return term.items.map(plain);
    return number ? COLOURS[Number(colour)] + number : "f1";
  }
  return Array.isArray(term) ? term.map(plain) : term;
}

/**
 * @param {any[]} record a `PlayerInfo`, already plain
 * @returns {Player}
 */
export function readPlayer([, id, , name, surname, , , score, avatar, isRobot]) {
  // A bot account holds its seat as a person does, and its name carries the label.
  const isBot = isRobot && id.startsWith("bot-");
  return { id, name: [name, surname].filter(Boolean).join(" "), score, avatar, isBot };
}
