// The fields that each event of a book must have, so that a damaged file is caught before it plays.

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const text = (value) => typeof value === "string";
/** @type {Check} */
const flag = (value) => typeof value === "boolean";
/** @type {Check} */
const tile = (value) => text(value) && /^(?:[rbgl](?:[1-9]|1[0-3])|f1)$/.test(value);
const integer = Number.isSafeInteger;
/** @type {Check} */
const count = (value) => integer(value) && value >= 0;

/** @param {...unknown} values @returns {Check} */
const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);
/** @param {Check} check @returns {Check} */
const maybe = (check) => (value) => value === null || check(value);
/** For fields that older books lack. @param {Check} check @returns {Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @param {Check} check @returns {Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @param {...Check} checks @returns {Check} */
const record =
  (...checks) =>
  (value) =>
    Array.isArray(value) && checks.every((check, i) => check(value[i]));
/** @param {Check} check @returns {Check} */
const bySeat = (check) => (value) => listOf(check)(value) && value.length === 4;

const anything = () => true;
const seat = oneOf(1, 2, 3, 4);
const side = oneOf("series", "pairs");
const tiles = listOf(tile);
/** @type {Check} */
const group = (value) => tiles(value) && value.length > 1;
const person = record(text, text, anything, text, maybe(text));
const thresholds = bySeat(record(integer, integer));
/** @type {Check} */
const meld = (value) =>
  record(seat, oneOf("run", "set", "pair"), group, tiles)(value) &&
  value[2].length === value[3].length;
const line = record(seat, text, integer, integer, listOf(record(text, integer)), text);
const owners = optional(bySeat(maybe(person)));
const player = { player: text };
const clock = { next_turn_in: maybe(count) };
const pause = { player: maybe(text), pauses_left: bySeat(integer), ...clock };
const yuzbir = {
  ...player,
  series: listOf(meld),
  pairs: listOf(meld),
  openings: bySeat(maybe(record(side, count))),
  thresholds,
  left_tile: maybe(tile),
  owed: flag,
  must_draw: flag,
  can_collect: flag,
  full_melds: listOf(count),
  end_room: optional(listOf(record(count, oneOf("left", "right"), count))),
  declared: optional(listOf(seat)),
};

const ruled = {
  house: maybe(listOf(record(text, seat, integer, text))),
  thresholds: maybe(thresholds),
};
const EFFECTS = [
  record(oneOf("points", "multiplied"), seat, integer),
  record(oneOf("passed"), seat, seat, count, tiles),
  record(oneOf("shown"), maybe(seat), maybe(listOf(seat)), tiles),
  record(oneOf("threshold"), integer),
  record(oneOf("announced"), text, maybe(integer), listOf(seat)),
];
/** @type {Check} */
const effect = (value) => EFFECTS.some((check) => check(value));

/** @type {Record<string, Check>} */
export const COVER = { format: integer, id: text, events: Array.isArray };

/** @type {Record<string, Record<string, Check>>} */
export const SHAPES = {
  okey_game_info: {
    players: bySeat(person),
    timeouts: record(text, text, count, count),
    game_type: oneOf("standard", "evenodd", "color", "countdown", "traditional", "yuzbir"),
    table_name: text,
    rounds: maybe(count),
    bot_level: oneOf("easy", "normal", "strong"),
    house_rules: listOf(record(text, text, flag)),
    options: optional(listOf(record(text))),
    owners,
  },
  okey_game_started: {
    seat: oneOf(null),
    gosterge: (value) => tile(value) && value !== "f1",
    pile_height: count,
    current_round: count,
    chanak_points: integer,
    deal: count,
    rack_sizes: bySeat(count),
    totals: bySeat(integer),
    seal: text,
    thresholds: maybe(thresholds),
    racks: bySeat(tiles),
  },
  okey_next_turn: { ...player, ...clock, game_state: oneOf("do_okey_take", "do_okey_discard") },
  okey_tile_taken: { ...player, pile: oneOf(0, 1), revealed: tile, pile_height: count },
  okey_tile_discarded: { ...player, tile },
  okey_player_has_gosterge: player,
  okey_player_has_8_tashes: { ...player, value: count },
  okey_enable: { ...player, who: text },
  okey_revealed: { ...player, discarded: tile, groups: listOf(group) },
  okey_opened: { ...yuzbir, kind: side, groups: listOf(group) },
  okey_dropped: {
    ...yuzbir,
    tile,
    kind: side,
    group: count,
    at: oneOf("left", "right", "replace"),
    okey: maybe(tile),
  },
  okey_collected: { ...yuzbir, tiles, okeys: tiles },
  okey_tile_returned: { ...yuzbir, tile },
  okey_pairs_declared: yuzbir,
  okey_penalty: { ...player, reason: text, points: integer },
  okey_round_ended: {
    reason: oneOf("win_reveal", "tashes_out", "gosterge_finish", "four_pairs"),
    results: bySeat(record(text, flag, integer, integer)),
    lines: listOf(line),
    racks: bySeat(tiles),
    chanak_points: integer,
    salt: text,
    deal_text: text,
    history: listOf(record(count, count, bySeat(integer))),
  },
  okey_series_ended: { standings: bySeat(record(text, seat, integer)) },
  player_left: { ...player, seat, replacement: person, pauses_left: bySeat(integer), owners },
  okey_paused: pause,
  okey_resumed: pause,
  okey_clock: clock,
  okey_rule_fired: { ...ruled, rule: text, effects: listOf(effect) },
  okey_rule_undone: { ...ruled, rules: listOf(text) },
  okey_rule_asks: { seat, rule: text },
  okey_rule_answered: { seat },
};
