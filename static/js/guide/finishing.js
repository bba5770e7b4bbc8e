/** Whether a rack wins this turn, and how. */

import { faceOf, numberOf, okeyOf, readMeld } from "./melds.js";
import { bestMelds, byColour, candidates, sortByPairs, without } from "./sorting.js";

/** @import { State, Tile } from "../board/types.js" */

/**
 * The discards that win a classic rack of 15, those that score more first.
 * @param {Tile[]} tiles @param {Tile} okey
 */
export function winningDiscards(tiles, okey) {
  if (tiles.length !== 15) return [];
  const all = candidates(tiles, okey, true);
  const melded = (/** @type {Tile[]} */ rack) => bestMelds(rack, all, okey).flat().length;
  const isNear = melded(tiles) >= 14;
  const wins = [...new Set(byColour(tiles, okey))].flatMap((tile) => {
    const hand = without(tiles, [tile]) ?? [];
    const asSeries = isNear && melded(hand) === 14;
    const asPairs = sortByPairs(hand, okey).melds.length === 7;
    const colours = new Set(hand.flatMap((held) => faceOf(held, okey)?.[0] ?? []));
    const merit = 2 * (Number(tile === okey) + Number(asPairs)) + Number(colours.size === 1);
    return asSeries || asPairs ? [{ tile, asSeries, asPairs, merit }] : [];
  });
  return wins.sort((a, b) => b.merit - a.merit);
}

// The search treats the discard, and each free end on the table, as one more tile to be used once.
const DISCARD = "x100";
const isTile = (/** @type {Tile} */ part) => part[0] !== "x";
const PER_TILE = 1e7;
const OKEY_FINISH = 1e6;

/** How many more tiles an end takes this turn. @param {State} state @param {number} index @param {boolean} left */
export const roomAt = ({ endRoom }, index, left) =>
  endRoom.find(([run, end]) => run === index && (end === "left") === left)?.[2] ?? Infinity;

/** The tiles that could be laid off in a row, each with the end that they take. @param {Tile[]} tiles @param {State} state @param {Tile} okey */
function layOffRows(tiles, state, okey) {
  const held = [...new Set(tiles)];
  return state.series.flatMap(({ kind, tiles: laid, faces }, index) =>
    (kind === "run" ? [-1, 1] : [1]).flatMap((step) => {
      const from = numberOf(faces[step < 0 ? 0 : faces.length - 1]);
      const fits = (/** @type {Tile} */ tile, /** @type {number} */ away) => {
        if (away > roomAt(state, index, step < 0)) return false;
        if (kind === "set")
          return away === 1 && readMeld([...laid, tile], okey, false)?.kind === kind;
        const number = from + step * away;
        const face = `${faces[0][0]}${number}`;
        return number >= 1 && number <= 13 && (faceOf(tile, okey) ?? face) === face;
      };
      const end = `x${102 + 2 * index + Number(step > 0)}`;
      return held
        .filter((first) => fits(first, 1))
        .flatMap((first) => [
          [first, end],
          ...held.filter((second) => fits(second, 2)).map((second) => [first, second, end]),
        ]);
    }),
  );
}

/**
 * The new melds with which a 101 rack goes out, its other tiles being lay-offs and the discard;
 * null if there are none. Before the draw, no tile need be kept for the discard.
 * @param {Tile[]} tiles @param {State} state
 */
export function goingOut(tiles, state) {
  const { can, gosterge, openings, pov, thresholds } = state;
  const okey = okeyOf(gosterge ?? "");
  const opening = openings[pov];
  if (opening?.kind === "pairs" || state.declared) return null;
  const melds = candidates(tiles, okey, false);
  const held = [...new Set(tiles)];
  const discards = tiles.length > 21 || can.includes("dd") ? held.map((t) => [t, DISCARD]) : [];

  /** @param {Tile[][]} others what else may be done with tiles */
  function search(others) {
    const plays = [...melds, ...[...others, ...discards].map((meld) => ({ meld, worth: 0 }))];
    const placed = new Set([...melds.map(({ meld }) => meld), ...others].flat());
    if (tiles.filter((tile) => !placed.has(tile)).length > Number(discards.length > 0)) return null;
    const all = plays.map(({ meld, worth }) => ({
      meld,
      worth:
        worth +
        PER_TILE * meld.filter(isTile).length +
        // One tile must stay, even where all of them could be laid.
        (meld.includes(DISCARD) ? PER_TILE + OKEY_FINISH * Number(meld[0] === okey) : 0),
    }));
    const ends = new Set(plays.flatMap(({ meld }) => meld.filter((part) => !isTile(part))));
    const chosen = bestMelds([...tiles, ...ends], all, okey);
    const used = chosen.flat();
    if (used.filter(isTile).length < tiles.length) return null;
    if (discards.length && !used.includes(DISCARD)) return null;
    return chosen.filter((meld) => meld.every(isTile));
  }

  const pairs = openings.some((any) => any?.kind === "pairs")
    ? held.flatMap((tile) => [[tile, tile], ...(tile === okey ? [] : [[tile, okey]])])
    : [];
  const others = [...layOffRows(tiles, state, okey), ...pairs].filter((play) =>
    without(tiles, play.filter(isTile)),
  );
  const found = others.length ? search(others) : null;
  const value = (found ?? [])
    .filter((meld) => meld.length > 2)
    .reduce((sum, meld) => sum + (readMeld(meld, okey, false)?.value ?? 0), 0);
  // All but one tile in one move open whatever their value; lay-offs need a true opening first.
  return found && (opening || value >= thresholds.series) ? found : search([]);
}
