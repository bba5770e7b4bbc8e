/** A tile as an element, drawn by tile.css. */

import { format, gettext } from "../i18n.js";

/** @import { Tile } from "./types.js" */

const isYellow = () => globalThis.document?.documentElement.dataset.colour === "yellow";

/** What a tile is called aloud. @param {Tile} tile */
export function tileName(tile) {
  if (!tile) return gettext("face-down tile");
  const name = {
    r: gettext("red %(number)s"),
    b: gettext("blue %(number)s"),
    g: isYellow() ? gettext("yellow %(number)s") : gettext("green %(number)s"),
    l: gettext("black %(number)s"),
  }[tile[0]];
  return name ? format(name, { number: tile.slice(1) }) : gettext("false joker");
}

/** @param {Tile[]} tiles */
export const listed = (tiles) => tiles.map(tileName).join(", ");

/** @param {HTMLElement} element @param {Tile} tile "" turns it face down. @param {Tile} [face] What it stands for in a meld. */
export function showFace(element, tile, face) {
  element.dataset.tile = tile;
  if (face) element.dataset.face = face;
  else delete element.dataset.face;
  const shown = face ?? tile;
  element.replaceChildren(shown === "f1" ? "" : shown.slice(1), document.createElement("i"));
}

/** @param {Tile} tile @param {{okey?: boolean}} [options] */
export function tileElement(tile, { okey = false } = {}) {
  const element = document.createElement("span");
  element.className = okey ? "tile is-okey" : "tile";
  element.setAttribute("role", "img");
  const name = tileName(tile);
  element.setAttribute("aria-label", okey ? `${name}, ${gettext("okey")}` : name);
  showFace(element, tile);
  return element;
}

/** @param {readonly Tile[]} tiles @param {{okey?: Tile | null}} [options] */
export function tileRow(tiles, { okey } = {}) {
  const row = document.createElement("span");
  row.className = "tile-row";
  row.append(...tiles.map((tile) => tileElement(tile, { okey: tile === okey })));
  return row;
}
