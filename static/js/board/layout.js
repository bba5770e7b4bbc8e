/** The board's proportions at each size of screen, and the arithmetic of boxes. */

import { COLUMNS, FOLDED_COLUMNS, LARGE_COLUMNS } from "./rack.js";

/** @import { Box, Point, State } from "./types.js" */

/** Height over width, as in tile.css; crowded tiles are squatter, which leaves them wider. */
export const ASPECT = 1.38;
export const SQUAT = 1.2;
export const SQUAT_BELOW = 30;

/** How many slot widths the board is high. A rack that nobody touches can be smaller. */
const SLOTS_DOWN = {
  tall: { watched: 26, normal: 19, large: 17.4 },
  low: { watched: 15.5, normal: 10.4, large: 8.8 },
  wide: { watched: 19, normal: 13.6, large: 11.8 },
};

/**
 * The board's shape, a slot's width (`unit`) and a rack row's height.
 * @param {number} width @param {number} height
 * @param {Pick<State, "variant" | "playing" | "large">} state
 */
export function layoutFor(width, height, { variant, playing, large }) {
  /** @type {keyof typeof SLOTS_DOWN} */
  const shape = width < height * 1.05 ? "tall" : height < 560 ? "low" : "wide";
  const folded = large && height >= 600 ? LARGE_COLUMNS : FOLDED_COLUMNS;
  const columns = shape === "tall" && width < 640 && playing ? folded : COLUMNS;
  const across = {
    tall: (width - 8) / columns,
    low: (width - (variant === "yuzbir" && playing ? 220 : 170)) / 16.4,
    wide: width / 20.4,
  };
  const down = SLOTS_DOWN[shape][playing ? (large ? "large" : "normal") : "watched"];
  const roomOfMelds =
    variant === "classic" && playing && (shape !== "tall" || height >= 640) ? 1 : 0;
  const unit = Math.max(12, Math.floor(Math.min(across[shape], height / (down - roomOfMelds))));
  const tile = unit - (unit > 50 ? 3 : 2);
  const row = Math.round(tile * ASPECT + (playing ? Math.max(14, unit * 0.34) : unit * 0.3));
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

/** The largest tile that a place holds. @param {Box} place */
export const tileIn = (place) => tileAt(centre(place), Math.min(place.w, place.h / ASPECT));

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
export function inRows(groups, area, widest) {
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
