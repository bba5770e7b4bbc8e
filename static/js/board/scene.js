/** Turns the model into a list of tiles with their boxes. Motion is derived from two such lists. */

import { SIDES } from "./choices.js";
import { centre, shelve, slotBox, SQUAT_BELOW, tileAt } from "./layout.js";
import { leftOf } from "./position.js";

/** @import { Model } from "./model.js" */
/** @import { Box, Held, Piece, Side, Tile } from "./types.js" */

/**
 * @typedef {object} Sprite
 * @property {string} key The same for as long as the tile stays in its zone.
 * @property {Tile} tile
 * @property {string} zone
 * @property {Box} box
 * @property {string[]} marks Each becomes an `is-…` class.
 * @property {number} [slot]
 * @property {number} [meld]
 * @property {number} [layer]
 *
 * @typedef {object} Geometry Where the frame's parts are. Lists go by seat.
 * @property {import("./layout.js").Layout} layout
 * @property {Record<"rack" | "stock" | "gosterge" | "finish" | "look" | Side, Box>} at
 * @property {Box[]} piles
 * @property {Box[]} plates
 * @property {Box[]} shelves For the other seats' open racks.
 */

/** @param {Piece} piece */
export const keyOf = (piece) => `k${piece.id}`;

/** Tells twins apart within one zone. @param {string} zone */
function keys(zone) {
  /** @type {Record<Tile, number>} */
  const seen = {};
  return (/** @type {Tile} */ tile) => `${zone}:${tile}:${(seen[tile] = (seen[tile] ?? 0) + 1)}`;
}

/** @param {Model} model @param {Geometry} geometry @param {Held | null} held @returns {Sprite[]} */
function rack({ shown, slots }, { layout, at }, held) {
  const { guide, hint, taken, variant, playing } = shown;
  const hinted = [...(hint?.tiles ?? [])];
  const racked = held?.preview ?? slots;
  const drawn = held?.pieces.filter((piece) => !racked.includes(piece)) ?? [];
  const twins = slots.filter((piece) => piece?.tile === taken);
  const newest = Math.max(...twins.map((piece) => piece?.id ?? 0));
  return [...racked, ...drawn].flatMap((piece, slot) => {
    if (!piece) return [];
    const { tile } = piece;
    const marks = [];
    if (held?.pieces.includes(piece)) marks.push(held.dragged ? "dragged" : "selected");
    if (hinted.includes(tile) && hinted.splice(hinted.indexOf(tile), 1)) marks.push("hint");
    if (piece.id === newest) marks.push("taken");
    if (tile && playing && variant === "yuzbir" && guide?.isIslek(tile, shown)) marks.push("islek");
    const box = slotBox(layout, at.rack, slot);
    if (marks[0] === "selected") box.y -= Math.round(box.h * 0.16);
    return [{ key: keyOf(piece), tile, zone: "rack", box, marks, slot }];
  });
}

/** @param {Model} model @param {Geometry} geometry @param {Held | null} held @param {number | null} look @returns {Sprite[]} */
function piles({ shown, pending }, geometry, held, look) {
  return shown.discards.flatMap((whole, seat) => {
    const tiles = held?.from === "left" && seat === leftOf(shown.pov) ? whole.slice(0, -1) : whole;
    const pile = geometry.piles[seat];
    const spread =
      look === seat &&
      shelve(
        tiles.map(() => 1),
        geometry.at.look,
        geometry.layout.tile,
      );
    return tiles.map((tile, i) => {
      const depth = tiles.length - 1 - i;
      const slip = Math.min(i, 2) * Math.round(pile.w * 0.04);
      let box = spread ? spread[depth][0] : { ...pile, x: pile.x - slip / 2, y: pile.y - slip };
      if (!depth && seat === shown.pov && pending?.rows)
        box = tileAt(centre(geometry.at.finish), pile.w);
      const marks = spread ? ["spread"] : i > 1 && depth > 1 ? ["buried"] : [];
      return {
        key: `pile${seat}:${i}:${tile}`,
        tile,
        zone: "pile",
        box,
        marks,
        layer: (spread ? 60 : 3) + i,
      };
    });
  });
}

/** @param {Model} model @param {Geometry} geometry @param {Side} side @returns {Sprite[]} */
function opens({ shown, staged }, { at, layout }, side) {
  const melds = shown[side].map(({ tiles }) => tiles);
  const waiting = staged.filter((group) => (group.length === 2) === (side === "pairs"));
  const lengths = [...melds, ...waiting].map(({ length }) => length);
  const boxes = shelve(lengths, at[side], Math.max(28, layout.tile * 0.74));
  const { type, index } = shown.hint?.meld ?? {};
  const hinted = type === (side === "series" ? "dos" : "dop") ? index : -1;
  return [
    ...melds.flatMap((tiles, meld) => {
      const key = keys(side + meld);
      const marks = meld === hinted ? ["hint"] : [];
      return tiles.map((tile, i) => ({
        key: key(tile),
        tile,
        zone: side,
        box: boxes[meld][i],
        marks,
        meld,
      }));
    }),
    ...waiting.flatMap((group, n) =>
      group.map(({ id, tile }, i) => ({
        key: `staged${id}`,
        tile,
        zone: "staged",
        box: boxes[melds.length + n][i],
        marks: ["staged"],
      })),
    ),
  ];
}

/** @param {Model} model @param {Geometry} geometry @returns {Sprite[]} */
function openRacks({ shown }, { shelves, layout }) {
  return shown.racks.flatMap((tiles, seat) => {
    if (!tiles || seat === shown.pov) return [];
    const sorted = shown.guide?.sort(tiles, shown.openings[seat]?.kind ?? "series", shown);
    const longest = shelves[seat].w > shelves[seat].h * 1.5 ? 8 : 5;
    const groups = (sorted ? [...sorted.melds, ...sorted.rest] : [[...tiles].sort()]).flatMap(
      (group) => {
        const parts = Math.ceil(group.length / longest);
        return Array.from({ length: parts }, (_, i) =>
          group.slice((i * group.length) / parts, ((i + 1) * group.length) / parts),
        );
      },
    );
    const boxes = shelve(
      groups.map(({ length }) => length),
      shelves[seat],
      Math.max(26, layout.tile * 0.75),
    ).flat();
    const key = keys(`shown${seat}`);
    return groups
      .flat()
      .map((tile, i) => ({ key: key(tile), tile, zone: "shown", box: boxes[i], marks: [] }));
  });
}

/** @param {Model} model @param {Geometry} geometry @param {Held | null} held @param {number | null} look */
export function scene(model, geometry, held, look) {
  const { gosterge, guide } = model.shown;
  const sprites = [
    ...rack(model, geometry, held),
    ...piles(model, geometry, held, look),
    ...SIDES.flatMap((side) => opens(model, geometry, side)),
    ...openRacks(model, geometry),
  ];
  if (gosterge) {
    sprites.push({
      key: gosterge,
      tile: gosterge,
      zone: "gosterge",
      box: geometry.at.gosterge,
      marks: [],
    });
  }
  return sprites.map((sprite) => {
    const marks = [...sprite.marks];
    if (guide?.isOkey(sprite.tile, model.shown)) marks.push("okey");
    if (sprite.box.w < SQUAT_BELOW && sprite.box.h < sprite.box.w * 1.3) marks.push("squat");
    return { ...sprite, marks };
  });
}
