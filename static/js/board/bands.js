/**
 * The table of 101 has a band for each player, in which their melds lie in the order laid.
 * While there is room the bands are equal and each meld has space to grow, so that laying off
 * moves nothing else. A crowded table gives that up before its tiles get small.
 */

import { ASPECT, SQUAT, SQUAT_BELOW } from "./layout.js";

/** @import { Box } from "./types.js" */

/**
 * @typedef {object} Group
 * @property {number} length
 * @property {number} room How many tiles it is likely to grow to.
 * @property {boolean} [racked] Part of an open rack, which follows the player's melds.
 *
 * @typedef {{box: Box, groups: Box[][], racks: Box[]}} Band `racks` are the rows of an open rack.
 * @typedef {"roomy" | "tight" | "packed"} Spacing
 */

const FLAT = 1.08;
const BAND_GAP = 2;
/** Tile widths under which the next spacing is tried. */
const TIGHT_BELOW = 27;
const PACKED_BELOW = 22;
const NARROWEST = 6;

/** Each group's row and offset. @param {Group[]} groups @param {number} width @param {number} w @param {Spacing} spacing */
function flow(groups, width, w, spacing) {
  const gap = Math.ceil(w * (spacing === "packed" ? 0.25 : 0.36));
  /** @type {number[]} */
  const filled = [];
  const cells = groups.map(({ length, room, racked }, i) => {
    const needed = (spacing === "roomy" ? Math.max(length, room) : length) * w;
    const ownRow = spacing === "roomy" && racked && !groups[i - 1]?.racked;
    const from = spacing === "packed" ? 0 : filled.length - (ownRow ? 0 : 1);
    let row = filled.findIndex((used, at) => at >= from && used + needed <= width);
    if (row < 0) row = filled.push(0) - 1;
    const x = filled[row];
    filled[row] += needed + gap;
    return { row, x };
  });
  return { cells, rows: filled.length, fits: filled.every((used) => used - gap <= width) };
}

/** Gives each at least what it needs, and otherwise equal parts. @param {number[]} needs @param {number} total @param {number} least Less is of no use. */
function share(needs, total, least) {
  const sum = (/** @type {number[]} */ parts) => parts.reduce((all, part) => all + part, 0);
  const atLeast = (/** @type {number} */ level) =>
    needs.map((need) => (need || level >= least ? Math.max(need, level) : 0));
  let level = Math.floor(total / needs.length);
  while (level > 0 && sum(atLeast(level)) > total) level--;
  const parts = atLeast(level);
  const spare = Math.max(0, total - sum(parts)) / parts.filter(Boolean).length;
  return parts.map((part) => part && part + Math.floor(spare));
}

/** @param {Group[]} groups @param {Box[][]} boxes */
function rackRows(groups, boxes) {
  /** @type {Map<number, Box>} */
  const rows = new Map();
  for (const tile of boxes.filter((_, i) => groups[i].racked).flat()) {
    const { x } = rows.get(tile.y) ?? tile;
    rows.set(tile.y, { ...tile, x, w: tile.x + tile.w - x });
  }
  return [...rows.values()];
}

/** @param {Group[][]} bands @param {Box} area @param {number} label @param {number} w @param {Spacing} spacing @returns {Band[] | null} */
function attempt(bands, area, label, w, spacing) {
  const h = w * (spacing === "packed" ? FLAT : w < SQUAT_BELOW ? SQUAT : ASPECT);
  const rowGap = Math.max(2, Math.floor(w * 0.12));
  const pitch = Math.round(h) + rowGap;
  const flows = bands.map((groups) => flow(groups, area.w - label - 2, w, spacing));
  const oneRow = pitch + BAND_GAP;
  const needs = flows.map(({ rows }) =>
    rows || spacing === "roomy" ? Math.max(1, rows) * pitch + BAND_GAP : 0,
  );
  const total = area.h + BAND_GAP;
  const fits = flows.every((one) => one.fits) && needs.reduce((a, b) => a + b) <= total;
  if (!fits && w > NARROWEST) return null;
  let top = area.y;
  return share(needs, total, oneRow).map((height, band) => {
    const box = { x: area.x, y: top, w: area.w, h: Math.max(0, height - BAND_GAP) };
    const margin = Math.floor(Math.min(height - needs[band] + rowGap, w * 0.3) / 2);
    top += height;
    const groups = flows[band].cells.map(({ row, x }, group) =>
      Array.from({ length: bands[band][group].length }, (_, i) => ({
        x: box.x + label + x + i * w,
        y: box.y + margin + row * pitch,
        w,
        h,
      })),
    );
    return { box, groups, racks: rackRows(bands[band], groups) };
  });
}

/**
 * @param {Group[][]} bands From the top.
 * @param {Box} area
 * @param {number} label The width kept for the owner's name.
 * @param {number} widest
 * @param {boolean} [largest] Whether size matters more than room to grow.
 */
export function layBands(bands, area, label, widest, largest = false) {
  for (let w = Math.floor(widest); ; w--) {
    const laid =
      attempt(bands, area, label, w, "roomy") ??
      (largest || w < TIGHT_BELOW ? attempt(bands, area, label, w, "tight") : null) ??
      (w < PACKED_BELOW ? attempt(bands, area, label, w, "packed") : null);
    if (laid) return laid;
  }
}
