/** The rules as the board needs them to guide a player. */

import { isIslek, layOffs, plan } from "./laying.js";
import { okeyOf, readMeld } from "./melds.js";
import { sortByPairs, sortByRuns, winningDiscard } from "./sorting.js";

/** @import { Guide, State, Tile } from "../board/types.js" */

const REMEMBERED_ANSWERS = 16;

/** @param {State} state */
const okey = (state) => okeyOf(state.gosterge ?? "");

/**
 * The board asks about the same racks at every redraw.
 * @template T @param {(tiles: Tile[], okey: Tile, classic: boolean) => T} search
 */
function remembered(search) {
  /** @type {Map<string, T>} */
  const answers = new Map();
  return (/** @type {Tile[]} */ tiles, /** @type {State} */ state) => {
    const key = [state.variant, state.gosterge, [...tiles].sort()].join();
    if (!answers.has(key)) {
      if (answers.size >= REMEMBERED_ANSWERS) answers.clear();
      answers.set(key, search(tiles, okey(state), state.variant === "classic"));
    }
    return /** @type {T} */ (answers.get(key));
  };
}

const sorts = { series: remembered(sortByRuns), pairs: remembered(sortByPairs) };

/** @type {Guide} */
export const guide = {
  isOkey: (tile, state) => tile === okey(state),
  read: (tiles, state) =>
    tiles.includes("") ? null : readMeld(tiles, okey(state), state.variant === "classic"),
  sort: (tiles, side, state) => sorts[side](tiles, state),
  spare: remembered((tiles, wild) => winningDiscard(tiles, wild)),
  isIslek,
  layOffs,
  plan,
};
