/** What the player can do with what they hold, by the page's `can` and the guide's advice. */

import { gettext } from "../i18n.js";
import { groupAround, groupsOf, piecesOf, tilesOf } from "./rack.js";

/** @import { Model } from "./model.js" */
/** @import { Held, LayOff, Piece, Plan, Side, State } from "./types.js" */
/** @typedef {{place: "discard" | "finish" | "left" | Side, pieces: Piece[], layOff?: LayOff}} Destination */

/** @type {Side[]} */
export const SIDES = ["series", "pairs"];
export const LAY_MOVES = /** @type {const} */ ({ series: "os", pairs: "op" });

/** Both kinds of meld lie in one area. @template {string} Place @param {Place | Side} place */
export const areaOf = (place) =>
  /** @type {Exclude<Place, Side> | "melds"} */ (
    place === "series" || place === "pairs" ? "melds" : place
  );

/** Where, outside the rack, the held tiles may go. @param {Model} model @param {Held | null} held */
export function destinations(model, held) {
  if (held?.from !== "rack") return [];
  const { state } = model;
  const { pieces } = held;
  /** @type {Destination[]} */
  const found = [];
  if (pieces.length === 1) {
    const { tile } = pieces[0];
    if (model.can("dd")) found.push({ place: "discard", pieces });
    if (model.can("dds")) found.push({ place: "finish", pieces });
    if (model.can("lt") && tile === state.taken) found.push({ place: "left", pieces });
    for (const layOff of state.guide?.layOffs(tile, state) ?? []) {
      const place = layOff.type === "dos" ? "series" : "pairs";
      if (model.can(layOff.type)) found.push({ place, pieces, layOff });
    }
  }
  // A selected tile stands for its group, which lets taps and keys lay one group at a time.
  const group = held.dragged || pieces.length > 1 ? pieces : groupAround(model.slots, pieces[0]);
  for (const place of SIDES) {
    const fits =
      model.can(LAY_MOVES[place]) && state.guide?.plan([tilesOf(group)], place, state).total;
    if (fits) found.push({ place, pieces: group });
  }
  return found;
}

/**
 * For each side, the groups as racked or staged that could be laid; the better side first.
 * @param {Model} model
 * @returns {(Plan & {pieces: Piece[][]})[]}
 */
export function plans({ shown, staged, slots: racked }, slots = racked) {
  const { guide, thresholds, variant } = shown;
  if (!guide || variant === "classic") return [];
  const groups = [...staged, ...groupsOf(slots)].filter((group) => group.every(({ tile }) => tile));
  const merit = (/** @type {Plan} */ { ready, side, total }) =>
    ready ? 2 : total / thresholds[side];
  return SIDES.map((side) => guide.plan(groups.map(tilesOf), side, shown))
    .map((plan) => ({ ...plan, pieces: plan.groups.map((index) => groups[index]) }))
    .sort((a, b) => merit(b) - merit(a));
}

/** Every redraw of a drag asks again. @type {WeakMap<State, Partial<Record<Side, Plan>>>} */
const bestOpenings = new WeakMap();

/** What the viewer's tiles would lay at best, however they are racked. @param {State} state @param {Side} side */
export function bestOpening(state, side) {
  const tiles = state.racks[state.pov]?.filter(Boolean) ?? [];
  const known = bestOpenings.get(state) ?? {};
  bestOpenings.set(state, known);
  return (known[side] ??= state.guide?.plan(
    state.guide.sort(tiles, side, state).melds,
    side,
    state,
  ));
}

/**
 * The next tile for the button that lays off all that fit. It leaves the okeys, the last tile, and
 * groups that can be laid whole, which would be worth more.
 * @param {Model} model @returns {Destination | undefined}
 */
export function nextLayOff(model) {
  const { aids, guide, openings, pov, taken } = model.state;
  const pieces = piecesOf(model.slots);
  if (!aids || !guide || !openings[pov] || pieces.length < 2) return undefined;
  const grouped = plans(model).flatMap((plan) => plan.pieces.flat());
  return pieces
    .filter((piece) => !grouped.includes(piece) && !guide.isOkey(piece.tile, model.state))
    .sort((a, b) => Number(b.tile === taken) - Number(a.tile === taken))
    .flatMap((piece) => destinations(model, { pieces: [piece], from: "rack", dragged: true }))
    .find(({ layOff }) => layOff);
}

/** The piece whose discard wins a classic round. @param {Model} model @param {string} [chosen] only this tile will do */
export function sparePiece(model, chosen) {
  const { guide, racks, pov } = model.state;
  const tile = model.can("dds") && guide?.spare(racks[pov] ?? [], model.state, chosen);
  const groups = groupsOf(model.slots).sort((a, b) => a.length - b.length);
  return groups.flat().find((piece) => piece.tile === tile);
}

/** Why a place takes nothing now, or "". @param {Model} model @param {string} place @param {Held | null} held */
export function whyNot(model, place, held) {
  const { can, openings, pov, turn, playing, gosterge } = model.state;
  if (model.pending || !playing || !gosterge) return "";
  if (turn !== pov) return gettext("Wait for your turn.");
  if (!can.length) return "";
  if (held?.from !== "rack") {
    if (can.includes("dd")) return gettext("You have your tile. Now discard one.");
    return can.includes("dm") ? gettext("Draw from the stock this turn.") : "";
  }
  if (!can.includes("dd")) return gettext("Draw a tile first.");
  if (place !== "melds") return "";
  if (held.pieces.length > 1) return gettext("That group cannot be laid there.");
  return openings[pov]
    ? gettext("That tile does not fit there.")
    : gettext("Open with whole groups before you lay off.");
}
