/** How the player arranged their latest racks, which outlives a reload. */

/** @import { Tile } from "./types.js" */

const KEY = "okey.racks";
export const KEPT_RACKS = 8;

/** @returns {[string, (Tile | null)[]][]} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]").filter(
      (/** @type {any[]} */ [, slots]) =>
        Array.isArray(slots) && [32, 33, 36].includes(slots.length),
    );
  } catch {
    return [];
  }
}

/** @param {string} name */
export const loadRack = (name) => stored().find(([key]) => key === name)?.[1];

/** @param {string} name @param {(Tile | null)[]} slots */
export function saveRack(name, slots) {
  const racks = [[name, slots], ...stored().filter(([key]) => key !== name)];
  try {
    localStorage.setItem(KEY, JSON.stringify(racks.slice(0, KEPT_RACKS)));
  } catch {
    // With storage full or forbidden, the arrangement lasts as long as the page.
  }
}
