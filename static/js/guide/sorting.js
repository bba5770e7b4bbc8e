/** Arranges a rack into its best runs and sets, or into pairs. */

import { COLOURS, faceOf, numberOf, readMeld } from "./melds.js";

/** @import { Tile } from "../board/types.js" */
/** @typedef {{melds: Tile[][], rest: Tile[][]}} Sorted */

/** @param {Tile[]} tiles @param {Tile[]} used The tiles left, or null if one is missing. */
export function without(tiles, used) {
  const left = [...tiles];
  for (const tile of used) {
    const at = left.indexOf(tile);
    if (at < 0) return null;
    left.splice(at, 1);
  }
  return left;
}

/** Every set, and every run of up to five: longer runs are made of these. @param {boolean} wraps */
function* shapes(wraps) {
  for (let number = 1; number <= 13; number++) {
    const set = COLOURS.map((colour) => `${colour}${number}`);
    yield set;
    for (const [omitted, colour] of COLOURS.entries()) {
      yield set.filter((_, i) => i !== omitted);
      for (let length = 3; length <= 5 && number + length <= (wraps ? 15 : 14); length++) {
        yield Array.from({ length }, (_, i) => `${colour}${((number + i - 1) % 13) + 1}`);
      }
    }
  }
}

/** The melds that the tiles could form, each with its worth. @param {Tile[]} tiles @param {Tile} okey @param {boolean} classic */
export function candidates(tiles, okey, classic) {
  const found = [];
  for (const faces of shapes(classic)) {
    /** @type {Tile[][]} */
    let melds = [[]];
    for (const face of faces) {
      melds = melds
        .flatMap((meld) => [face === okey ? "f1" : face, okey].map((tile) => [...meld, tile]))
        .filter((meld) => without(tiles, meld));
    }
    for (const meld of melds) {
      const value = readMeld(meld, okey, classic)?.value ?? 0;
      const plain = meld.filter((tile) => tile !== okey).length;
      found.push({ meld, worth: (classic ? meld.length : value) * 100 + plain });
    }
  }
  return found;
}

/** The candidates that are worth most together. @param {Tile[]} tiles @param {{meld: Tile[], worth: number}[]} all @param {Tile} okey */
export function bestMelds(tiles, all, okey) {
  const using = new Map(tiles.map((tile) => [tile, all.filter(({ meld }) => meld.includes(tile))]));
  /** @type {Map<string, {worth: number, melds: Tile[][]}>} */
  const known = new Map([["", { worth: 0, melds: [] }]]);
  /** @param {Tile[]} left @returns {{worth: number, melds: Tile[][]}} */
  const search = (left) => {
    const key = left.join("");
    let best = known.get(key);
    if (best) return best;
    best = search(left.slice(1));
    for (const { meld, worth } of using.get(left[0]) ?? []) {
      const rest = without(left, meld);
      const next = rest && search(rest);
      if (next && next.worth + worth > best.worth) {
        best = { worth: next.worth + worth, melds: [meld, ...next.melds] };
      }
    }
    known.set(key, best);
    return best;
  };
  // Going up by number, okeys last, keeps the states few.
  const rank = (/** @type {Tile} */ tile) => numberOf(faceOf(tile, okey) ?? "x99");
  return search([...tiles].sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1))).melds;
}

/** Joins runs that continue each other, which saves slots. @param {Tile[][]} melds @param {Tile} okey @param {boolean} classic */
function joinRuns(melds, okey, classic) {
  const faces = (/** @type {Tile[]} */ meld) => readMeld(meld, okey, classic)?.faces.join();
  /** @type {Tile[][]} */
  const joined = [];
  for (const meld of melds) {
    const start = joined.find((run) => faces([...run, ...meld]) === `${faces(run)},${faces(meld)}`);
    if (start) start.push(...meld);
    else joined.push([...meld]);
  }
  return joined;
}

/** @param {Tile[]} tiles @param {Tile} okey */
export function byColour(tiles, okey) {
  const rank = (/** @type {Tile} */ tile) => {
    const face = faceOf(tile, okey);
    return face ? COLOURS.indexOf(face[0]) * 13 + numberOf(face) : 0;
  };
  return [...tiles].sort((a, b) => rank(a) - rank(b));
}

/** Puts together the loose tiles that lack only a third. @param {Tile[]} tiles @param {Tile} okey */
function nearMelds(tiles, okey) {
  const loose = byColour(tiles, okey);
  const couples = [];
  /** @type {((a: Tile, b: Tile) => boolean)[]} */
  const kinships = [
    (a, b) => a[0] === b[0] && numberOf(b) - numberOf(a) === 1,
    (a, b) => a[0] !== b[0] && numberOf(b) === numberOf(a),
    (a, b) => a[0] === b[0] && numberOf(b) - numberOf(a) === 2,
  ];
  for (const akin of kinships) {
    for (let i = 0; i < loose.length; i++) {
      const [face, ...later] = loose.slice(i).map((tile) => faceOf(tile, okey));
      const mate = later.findIndex((other) => face && other && akin(face, other));
      if (mate < 0) continue;
      couples.push([loose[i], ...loose.splice(i + 1 + mate, 1)]);
      loose.splice(i--, 1);
    }
  }
  return [...couples, loose].filter((group) => group.length);
}

/** @param {Tile[]} tiles @param {Tile[][]} melds @param {Tile} okey @param {boolean} classic @returns {Sorted} */
export function tidied(tiles, melds, okey, classic) {
  const rest = nearMelds(without(tiles, melds.flat()) ?? [], okey);
  return { melds: joinRuns(melds, okey, classic), rest };
}

/** The melds that hold the most tiles (classic) or points (101). @param {Tile[]} tiles @param {Tile} okey @param {boolean} classic */
export const sortByRuns = (tiles, okey, classic) =>
  tidied(tiles, bestMelds(tiles, candidates(tiles, okey, classic), okey), okey, classic);

/** @param {Tile[]} tiles @param {Tile} okey @returns {Sorted} */
export function sortByPairs(tiles, okey) {
  const melds = [];
  /** @type {Tile[]} */
  const singles = [];
  const okeys = tiles.filter((tile) => tile === okey);
  for (const tile of byColour(tiles, okey).slice(okeys.length)) {
    if (singles.at(-1) === tile) melds.push([...singles.splice(-1), tile]);
    else singles.push(tile);
  }
  singles.sort((a, b) => numberOf(faceOf(a, okey) ?? a) - numberOf(faceOf(b, okey) ?? b));
  while (okeys.length && singles.length) melds.push([...singles.splice(-1), ...okeys.splice(-1)]);
  if (okeys.length === 2) melds.push(okeys.splice(0));
  return { melds, rest: [[...singles, ...okeys]].filter((group) => group.length) };
}
