/** What may go on the table in 101. This is advice: the server judges. */

import { faceOf, numberOf, okeyOf, readMeld } from "./melds.js";

/** @import { LayOff, Plan, Side, State, Tile } from "../board/types.js" */

/** Every place on the table that the tile fits, whoever holds it. @param {Tile} tile @param {State} state */
function fits(tile, { series, pairs, gosterge }) {
  const okey = okeyOf(gosterge ?? "");
  const face = faceOf(tile, okey);
  /** @type {LayOff[]} */
  const found = [];
  for (const [type, melds] of /** @type {const} */ ([
    ["dos", series],
    ["dop", pairs],
  ])) {
    melds.forEach(({ kind, tiles, faces }, index) => {
      const last = tiles.length - 1;
      const low = numberOf(faces[0]);
      const takes = (/** @type {number} */ number) =>
        number >= 1 && number <= 13 && (!face || face === `${faces[0][0]}${number}`);
      const position = tiles.findIndex((laid, i) => laid === okey && faces[i] === face);
      if (kind === "set" && tiles.length === 3) {
        const completes = readMeld([...tiles, tile], okey, false);
        if (completes && (!face || numberOf(face) === low)) {
          found.push({ type, index, at: "r", position: last });
        }
      } else if (position >= 0) found.push({ type, index, at: "p", position });
      if (kind !== "run") return;
      if (takes(low - 1)) found.push({ type, index, at: "l", position: 0 });
      if (takes(low + last + 1)) found.push({ type, index, at: "r", position: last });
    });
  }
  return found;
}

/** @param {Tile} tile @param {State} state */
export const isIslek = (tile, state) =>
  tile !== okeyOf(state.gosterge ?? "") && fits(tile, state).length > 0;

/** Where the viewer may lay the tile now. @param {Tile} tile @param {State} state */
export function layOffs(tile, state) {
  if (!state.openings[state.pov]) return [];
  const spareTile = (state.racks[state.pov]?.length ?? 0) > 1;
  return fits(tile, state).filter(
    ({ at, index }) => at === "p" || (spareTile && !state.fullMelds.includes(index)),
  );
}

/**
 * Which of the groups the viewer would lay on one side, and whether they are enough.
 * @param {Tile[][]} groups @param {Side} side @param {State} state @returns {Plan}
 */
export function plan(groups, side, { gosterge, openings, pov, racks, thresholds }) {
  const opening = openings[pov];
  const allowed =
    !opening ||
    (side === "series" ? opening.kind === side : openings.some((any) => any?.kind === side));
  const melds = groups.flatMap((tiles, index) => {
    const meld = allowed && readMeld(tiles, okeyOf(gosterge ?? ""), false);
    return meld && (meld.kind === "pair") === (side === "pairs") ? [{ index, ...meld }] : [];
  });
  const kept = () => (racks[pov]?.length ?? 0) - melds.flatMap(({ faces }) => faces).length;
  if (!kept()) {
    const least = Math.min(...melds.map(({ value }) => value));
    melds.splice(
      melds.findIndex(({ value }) => value === least),
      1,
    );
  }
  const total = melds.reduce((sum, { value }) => sum + (side === "pairs" ? 1 : value), 0);
  const ready = total > 0 && (!!opening || total >= thresholds[side] || kept() === 1);
  return { side, groups: melds.map(({ index }) => index), total, ready };
}
