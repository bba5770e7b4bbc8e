/** Where every tile lies, as arithmetic. Motion is derived from two such scenes. */

import { SIDES } from "./choices.js";
import { leftOf } from "./model.js";
import { COLUMNS, FOLDED_COLUMNS } from "./rack.js";

/** @import { Model } from "./model.js" */
/** @import { Box, Held, Piece, Point, Side, Tile } from "./types.js" */

/** Height over width, as in tile.css; crowded tiles are squatter, which leaves them wider. */
const ASPECT = 1.38;
const SQUAT = 1.2;
const SQUAT_BELOW = 30;

/**
 * The board's shape, a slot's width (`unit`) and a rack row's height.
 * @param {number} width @param {number} height
 * @param {boolean} busy Whether the felt needs room for melds or open racks.
 * @param {boolean} playing A rack that nobody touches can be smaller.
 */
export function layoutFor(width, height, busy, playing) {
  const shape = width < height * 1.05 ? "tall" : height < 560 ? "low" : "wide";
  const columns = shape === "tall" && width < 640 && playing ? FOLDED_COLUMNS : COLUMNS;
  const across = { tall: (width - 14) / columns, low: (width - 190) / 16.4, wide: width / 20.4 };
  const down = { tall: 19, low: busy ? 10.8 : 9.6, wide: busy ? 14 : 12.6 };
  const most = (height / down[shape]) * (playing ? 1 : 0.72);
  const unit = Math.max(12, Math.floor(Math.min(across[shape], most)));
  const tile = unit - (unit > 50 ? 3 : 2);
  const row = Math.round(tile * ASPECT + (playing ? Math.max(15, unit * 0.36) : unit * 0.3));
  return { shape, columns, unit, tile, row };
}

/** @typedef {ReturnType<typeof layoutFor>} Layout */

/** @param {Box} box @returns {Point} */
export const centre = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 });

/** A tile's box around a point. @param {Point} point @param {number} w @returns {Box} */
export const tileAt = ({ x, y }, w) => ({
  x: x - w / 2,
  y: y - (w * ASPECT) / 2,
  w,
  h: w * ASPECT,
});

/** How far the point is outside the box. @param {Point} point @param {Box} box */
export const distance = ({ x, y }, box) =>
  Math.hypot(Math.max(box.x - x, 0, x - box.x - box.w), Math.max(box.y - y, 0, y - box.y - box.h));

/** @param {Layout} layout @param {Box} rack @param {number} slot @returns {Box} */
export function slotBox({ columns, unit, tile, row }, rack, slot) {
  const x = rack.x + (slot % columns) * unit + Math.floor((unit - tile) / 2);
  return { x, y: rack.y + Math.floor(slot / columns) * row + 3, w: tile, h: tile * ASPECT };
}

/** The slot nearest a point, and whether the point is at its far edge. @param {Layout} layout @param {Box} rack @param {Point} point */
export function slotAt({ columns, unit, row }, rack, { x, y }) {
  const across = Math.max(0, Math.min((x - rack.x) / unit, columns - 0.01));
  const down = Math.max(0, Math.min(Math.floor((y - rack.y) / row), Math.round(rack.h / row) - 1));
  return { slot: down * columns + Math.floor(across), after: across % 1 > 0.7 };
}

/**
 * Boxes for the groups, in rows, with the widest tiles that fit the area.
 * @param {unknown[][]} groups @param {Box} area @param {number} widest @returns {Box[][]}
 */
export function shelve(groups, area, widest) {
  for (let w = Math.floor(widest); ; w--) {
    const h = w * (w < SQUAT_BELOW ? SQUAT : ASPECT);
    const gap = Math.ceil(w * 0.36);
    const pitch = Math.round(h + Math.max(3, w * 0.16));
    /** @type {number[]} */
    const filled = [];
    const boxes = groups.map(({ length }) => {
      let row = filled.findIndex((used) => used + length * w <= area.w);
      if (row < 0) row = filled.push(0) - 1;
      const x = area.x + filled[row];
      filled[row] += length * w + gap;
      return Array.from({ length }, (_, i) => ({ x: x + i * w, y: area.y + row * pitch, w, h }));
    });
    const fits = (filled.length - 1) * pitch + h <= area.h && Math.max(...filled) - gap <= area.w;
    if (fits || w <= 6) return boxes;
  }
}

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
 * @property {Layout} layout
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

/** @param {Model} model @param {Geometry} geometry @param {Held | null} held */
export function rackScene(model, { layout, at }, held) {
  const { shown, slots } = model;
  const { guide, hint, taken, variant, playing } = shown;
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
    if (tile && playing && variant === "yuzbir" && guide?.isIslek(tile, shown)) marks.push("islek");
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
      shelve(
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

/** @param {Model} model @param {Geometry} geometry @param {Side} side @returns {Sprite[]} */
function opens({ shown, staged }, { at, layout }, side) {
  const melds = shown[side].map(({ tiles }) => tiles);
  const waiting = staged.filter((group) => (group.length === 2) === (side === "pairs"));
  const boxes = shelve([...melds, ...waiting], at[side], Math.max(28, layout.tile * 0.74));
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
    const boxes = shelve(groups, shelves[seat], Math.max(26, layout.tile * 0.75)).flat();
    const key = keys(`shown${seat}`);
    return groups
      .flat()
      .map((tile, i) => ({ key: key(tile), tile, zone: "shown", box: boxes[i], marks: [] }));
  });
}

/** A classic winner's groups. @param {Model} model @param {Geometry} geometry @returns {Sprite[]} */
function winningHand({ shown }, { at, layout }) {
  const groups = shown.revealed?.groups ?? [];
  const boxes = shelve(groups, at.look, layout.tile).flat();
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
    return { ...sprite, marks };
  });

/** Every tile outside the rack. @param {Model} model @param {Geometry} geometry @param {Held | null} held @param {number | null} look */
export function tableScene(model, geometry, held, look) {
  const { gosterge: tile } = model.shown;
  return marked(model, [
    ...piles(model, geometry, held, look),
    ...SIDES.flatMap((side) => opens(model, geometry, side)),
    ...openRacks(model, geometry),
    ...(look === null ? winningHand(model, geometry) : []),
    ...(tile ? [{ key: tile, tile, zone: "gosterge", box: geometry.at.gosterge, marks: [] }] : []),
  ]);
}
