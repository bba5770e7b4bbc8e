/** Tiles, racks, moves and positions as text. */

/** @import { End, Move, MoveType, Tile } from "./types.js" */

/**
 * @typedef {object} Position
 * @property {number} pov
 * @property {number} stock
 * @property {Tile} gosterge
 * @property {(Tile | null)[]} rack Slot by slot, up to the last tile.
 * @property {Tile[][]} discards By thrower, oldest first.
 * @property {Tile[][]} series
 * @property {Tile[][]} pairs
 */

const RACK_SLOTS = 32;
const SIDES = ["e", "n", "w", "s"];
/** A FEN lists the piles east, west, north, south. The order is its own inverse. */
const PILE_ORDER = [0, 2, 1, 3];
const TOKEN = /[^0-9]+[0-9]*|[0-9]+/g;

export class NotationError extends Error {
  /** @param {string} token @param {string} expected */
  constructor(token, expected) {
    super(`"${token}" is not ${expected}`);
    this.token = token;
  }
}

/** @param {string} token @returns {Tile} */
export function parseTile(token) {
  const tile = token.toLowerCase();
  if (!/^([rbgl]([1-9]|1[0-3])|f[01])$/.test(tile)) throw new NotationError(token, "a tile");
  return tile === "f0" ? "f1" : tile;
}

/** @param {string} text */
export const parseGroups = (text) =>
  (text.match(/[^\s,]+/g) ?? []).map((word) => (word.match(TOKEN) ?? []).map(parseTile));

/** @param {string} text */
export const parseTiles = (text) => parseGroups(text).flat();

/** @param {Tile[][]} groups */
export const writeGroups = (groups) => groups.map((group) => group.join("")).join(" ");

/** Reads slots, where each space is an empty one. @param {string} text */
export function parseRack(text) {
  const slots = text
    .trimEnd()
    .split(" ")
    .flatMap((word) => [null, ...parseTiles(word)])
    .slice(1);
  if (slots.length > RACK_SLOTS) throw new NotationError(text, "a rack of 32 slots");
  return slots;
}

/** @param {(Tile | null)[]} slots */
export const writeRack = (slots) =>
  slots
    .map((tile) => tile || " ")
    .join("")
    .trimEnd();

/** @param {string} text @returns {Move} */
export function parseMove(text) {
  const move = text.trim();
  const [, word, rest] =
    /^(dm|dl|lt|co|ss)()$/i.exec(move) ??
    /^(os|op|dds|ddp)g(.+)$/is.exec(move) ??
    /^(dd|dos|dop)p(.+)$/is.exec(move) ??
    [];
  // `ddPg5` discards green 5, and `ddpG…` is a finish: there, a letter follows the G.
  const discard = /^ddp(g\d.*)$/is.exec(move);
  if (discard) return { type: "dd", tile: parseTile(discard[1].trim()) };
  if (!word) throw new NotationError(move, "a move");
  const type = /** @type {MoveType} */ (word.toLowerCase());
  if (!rest) return { type };
  if (type === "dd") return { type, tile: parseTile(rest.trim()) };
  if (type !== "dos" && type !== "dop") {
    const groups = parseGroups(rest);
    if (!groups.length) throw new NotationError(move, "a move");
    return { type, groups };
  }
  const [, tile, place] = /^(.*?)@(.*)$/s.exec(rest) ?? [];
  if (!tile || !place) throw new NotationError(move, "a move");
  const laid = parseTile(tile.trim());
  const [, at, index] =
    (type === "dos" ? /^([lrp])(\d{1,3})$/i : /^(p)(\d{1,3})$/i).exec(place) ?? [];
  if (!at) throw new NotationError(place, "a place on a meld");
  return { type, tile: laid, at: /** @type {End} */ (at.toLowerCase()), index: Number(index) };
}

/** @param {Move} move */
export function writeMove({ type, tile, groups, at, index }) {
  if (groups) return `${type}G${writeGroups(groups)}`;
  if (at) return `${type}P${tile}@${at}${index}`;
  return type === "dd" ? `ddP${tile}` : type;
}

/** @param {string} field @param {number} pov */
function parseDiscards(field, pov) {
  const words = field.split(" ");
  if (words.length === 4) return PILE_ORDER.map((pile) => parseTiles(words[pile]).reverse());
  const tops = words.flatMap((word) => [null, ...parseTiles(word)]).slice(1);
  if (tops.length > 4) throw new NotationError(field, "four discard piles");
  // The short form goes up, left, down, right from the viewer.
  return SIDES.map((_, seat) => tops[(seat - pov + 6) % 4]).map((top) => (top ? [top] : []));
}

/** @param {string} text @returns {Position} */
export function parseFen(text) {
  const fields = text.trim().split("/");
  if (fields.length !== 6) throw new NotationError(text.trim(), "a FEN of six fields");
  const [side, middle, rack, discards, series, pairs] = fields;
  const pov = SIDES.indexOf(side.toLowerCase());
  if (pov < 0) throw new NotationError(side, "a side");
  const [, stock, shown] = /^(\d{1,3})(\D.*)$/.exec(middle) ?? [];
  if (!shown) throw new NotationError(middle, "a stock count and a gösterge");
  const gosterge = parseTile(shown);
  if (gosterge === "f1") throw new NotationError(shown, "a numbered tile");
  return {
    pov,
    stock: Number(stock),
    gosterge,
    rack: parseRack(rack),
    discards: parseDiscards(discards, pov),
    series: parseGroups(series),
    pairs: parseGroups(pairs),
  };
}

/** @param {Position} position */
export function writeFen({ pov, stock, gosterge, rack, discards, series, pairs }) {
  const piles = PILE_ORDER.map((seat) => [...discards[seat]].reverse());
  const middle = `${stock}${gosterge}`;
  return [SIDES[pov], middle, writeRack(rack), ...[piles, series, pairs].map(writeGroups)].join(
    "/",
  );
}
