/** Reads a group of tiles, in the order it lies, as a run, a set or a pair. */

/** @import { Reading, Tile } from "../board/types.js" */

export const COLOURS = ["r", "b", "g", "l"];

/** @param {Tile} tile */
export const numberOf = (tile) => Number(tile.slice(1));

/** @param {Tile} gosterge */
export const okeyOf = (gosterge) => `${gosterge[0]}${(numberOf(gosterge) % 13) + 1}`;

/** The face that a tile plays as, or null for the wild okey. @param {Tile} tile @param {Tile} okey */
export const faceOf = (tile, okey) => (tile === okey ? null : tile === "f1" ? okey : tile);

/** @param {Reading["kind"]} kind @param {Tile[]} faces @returns {Reading} */
const reading = (kind, faces) => ({
  kind,
  faces,
  value: faces.reduce((sum, face) => sum + numberOf(face), 0),
});

/** @param {(Tile | null)[]} faces @param {number} step @param {number} top 14 lets a 1 follow 13. */
function readRun(faces, step, top) {
  const anchor = faces.findIndex(Boolean);
  const face = /** @type {Tile} */ (faces[anchor]);
  for (const number of [numberOf(face), numberOf(face) + 13]) {
    const ranks = faces.map((_, position) => number + (position - anchor) * step);
    const run = ranks.map((rank) => `${face[0]}${rank === 14 ? 1 : rank}`);
    const fits = ranks.every(
      (rank, i) => rank >= 1 && rank <= top && (faces[i] ?? run[i]) === run[i],
    );
    if (fits && faces.length <= 13) return reading("run", run);
  }
  return null;
}

/** @param {(Tile | null)[]} faces @param {Tile[]} plain */
function readSet(faces, plain) {
  const missing = COLOURS.map((colour) => `${colour}${numberOf(plain[0])}`).filter(
    (face) => !plain.includes(face),
  );
  if (faces.length > 4 || missing.length + plain.length !== 4) return null;
  return reading(
    "set",
    faces.map((face) => face ?? /** @type {Tile} */ (missing.shift())),
  );
}

/**
 * @param {Tile[]} tiles
 * @param {Tile} okey
 * @param {boolean} wraps Whether a 1 may follow 13, as in classic.
 * @returns {Reading | null}
 */
export function readMeld(tiles, okey, wraps) {
  const faces = tiles.map((tile) => faceOf(tile, okey));
  const plain = faces.filter((face) => face !== null);
  if (tiles.length === 2) {
    const [face = okey, twin = face] = plain;
    return face === twin ? reading("pair", [face, face]) : null;
  }
  if (tiles.length < 3 || !plain.length) return null;
  const top = wraps ? 14 : 13;
  const run = readRun(faces, 1, top) ?? readRun(faces, -1, top);
  const set = readSet(faces, plain);
  return set && (!run || set.value > run.value) ? set : run;
}
