/** Where every tile lies, as arithmetic. Motion is derived from two such scenes. */

import { centre, inRows, slotBox, tileAt } from "./layout.js";
import { openRack } from "./melds-scene.js";
import { leftOf } from "./model.js";

/** @import { Layout } from "./layout.js" */
/** @import { Model } from "./model.js" */
/** @import { Box, Held, Piece, Tile } from "./types.js" */

/**
 * @typedef {object} Sprite
 * @property {string} key The same for as long as the tile stays in its zone.
 * @property {Tile} tile
 * @property {Tile} [face] What an okey or a false joker stands for in its meld.
 * @property {string} zone
 * @property {Box} box
 * @property {string[]} marks Each becomes an `is-…` class.
 * @property {number} [slot]
 * @property {number} [meld]
 * @property {number} [layer]
 *
 * @typedef {object} Geometry Where the frame's parts are. Lists go by seat.
 * @property {Layout} layout
 * @property {Record<"rack" | "stock" | "gosterge" | "finish" | "look" | "melds", Box>} at
 * @property {Box[]} piles
 * @property {Box[]} plates
 * @property {Box[]} openRacks For the other seats' tiles, in classic.
 * @property {boolean} enlarged Whether the melds fill the board.
 */

/** @param {Piece} piece */
export const keyOf = (piece) => `k${piece.id}`;

/** @param {Model} model @param {Geometry} geometry @param {Held | null} held */
export function rackScene(model, { layout, at }, held) {
  const { shown, slots } = model;
  const { aids, guide, hint, taken, variant, playing } = shown;
  const hinted = [...(hint?.tiles ?? [])];
  const racked = held?.preview ?? slots;
  const drawn = held?.pieces.filter((piece) => !racked.includes(piece)) ?? [];
  const twins = slots.filter((piece) => piece?.tile === taken);
  const newest = Math.max(...twins.map((piece) => piece?.id ?? 0));
  const sprites = [...racked, ...drawn].flatMap((piece, slot) => {
    if (!piece) return [];
    const { tile } = piece;
    const marks = [];
    if (held?.pieces.includes(piece)) marks.push(held.dragged ? "dragged" : "selected");
    if (hinted.includes(tile) && hinted.splice(hinted.indexOf(tile), 1)) marks.push("hint");
    if (piece.id === newest) marks.push("taken");
    if (tile && aids && playing && variant === "yuzbir" && guide?.isIslek(tile, shown))
      marks.push("islek");
    const box = slotBox(layout, at.rack, slot);
    if (marks[0] === "selected") box.y -= Math.round(box.h * 0.16);
    return [{ key: keyOf(piece), tile, zone: "rack", box, marks, slot }];
  });
  return marked(model, sprites);
}

/** @param {Model} model @param {Geometry} geometry @param {Held | null} held @param {number | null} look @returns {Sprite[]} */
function piles({ shown, pending }, geometry, held, look) {
  return shown.discards.flatMap((whole, seat) => {
    const tiles = held?.from === "left" && seat === leftOf(shown.pov) ? whole.slice(0, -1) : whole;
    const pile = geometry.piles[seat];
    const spread =
      look === seat &&
      inRows(
        tiles.map((tile) => [tile]),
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

/** In 101 they lie among the melds. @param {Model} model @param {Geometry} geometry @returns {Sprite[]} */
function classicOpenRacks({ shown }, { openRacks, layout }) {
  if (shown.variant !== "classic") return [];
  return openRacks.flatMap((area, seat) => {
    const groups = openRack(shown, seat, area.w > area.h * 1.5 ? 8 : 5);
    const boxes = inRows(groups, area, Math.max(26, layout.tile * 0.75)).flat();
    return groups.flat().map((sprite, i) => ({ ...sprite, box: boxes[i] }));
  });
}

/** A classic winner's groups. @param {Model} model @param {Geometry} geometry @returns {Sprite[]} */
function winningHand({ shown }, { at, layout }) {
  const groups = shown.revealed?.groups ?? [];
  const boxes = inRows(groups, at.look, layout.tile).flat();
  return groups.flat().map((tile, i) => ({
    key: `won${i}${tile}`,
    tile,
    zone: "revealed",
    box: boxes[i],
    marks: [],
    layer: 60,
  }));
}

/** @param {Model} model @param {Sprite[]} sprites */
const marked = ({ shown }, sprites) =>
  sprites.map((sprite) => {
    const marks = [...sprite.marks];
    if (shown.guide?.isOkey(sprite.tile, shown)) marks.push("okey");
    if (sprite.box.h < sprite.box.w * 1.3) marks.push("squat");
    if (sprite.box.h < sprite.box.w * 1.1) marks.push("flat");
    return { ...sprite, marks };
  });

/** Every tile outside the rack. @param {Model} model @param {Geometry} geometry @param {Held | null} held @param {number | null} look @param {Sprite[]} melds */
export function tableScene(model, geometry, held, look, melds) {
  const { gosterge: tile } = model.shown;
  return marked(model, [
    ...piles(model, geometry, held, look),
    ...melds,
    ...classicOpenRacks(model, geometry),
    ...(look === null ? winningHand(model, geometry) : []),
    ...(tile ? [{ key: tile, tile, zone: "gosterge", box: geometry.at.gosterge, marks: [] }] : []),
  ]);
}
