// Whether the viewer can win a 101 round with the tiles that they hold.

import { bestOpening } from "../board/choices.js";
import { goingOut } from "../guide/finishing.js";

/** @import { State, Tile } from "../board/types.js" */

/** The pairs that go out, the other tiles being lay-offs and the discard. @param {Tile[]} tiles @param {State} table */
function goingOutWithPairs(tiles, table) {
  const { guide, openings, pov } = table;
  const opening = openings[pov];
  if (!guide || opening?.kind === "series") return null;
  if (!opening && !bestOpening(table, "pairs")?.ready) return null;
  const { melds, rest } = guide.sort(tiles, "pairs", table);
  const opened = {
    ...table,
    openings: openings.map(() => ({ kind: /** @type {const} */ ("pairs"), value: 0 })),
  };
  const stuck = rest
    .flat()
    .filter((tile) => !guide.layOffs(tile, opened).some(({ at }) => at !== "p"));
  // Pairs alone would leave no tile to discard.
  return rest.length && stuck.length <= 1 ? melds : null;
}

/** @param {State} table as the board has it */
export function canGoOut(table) {
  const { aids, can, guide, pov, racks, taken, variant } = table;
  const tiles = racks[pov] ?? [];
  if (!aids || variant !== "yuzbir" || !can.includes("dd")) return false;
  const melds = goingOut(tiles, table) ?? goingOutWithPairs(tiles, table);
  if (!melds || !taken) return !!melds;
  // The tile from the left must reach the table, so it cannot be the discard.
  return melds.flat().includes(taken) || (tiles.length > 1 && !!guide?.isIslek(taken, table));
}
