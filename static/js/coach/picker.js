// Builds a rack by tapping tiles. The two text fields stay the only record of it.

import { tileElement, tileName } from "../board/tile.js";
import { el, fill } from "../dom.js";
import { okeyOf } from "../guide/melds.js";
import { format, gettext } from "../i18n.js";
import { typedTiles } from "./typed-tiles.js";

const NUMBERED = [..."rbgl"].flatMap((colour) =>
  Array.from({ length: 13 }, (_, at) => colour + (at + 1)),
);

/**
 * @param {HTMLElement} element
 * @param {HTMLInputElement} gosterge
 * @param {HTMLInputElement} rack
 */
export function mountPicker(element, gosterge, rack) {
  const prompt = el("p", { class: "muted small", role: "status" });
  const chosen = el("div", { class: "analysis-rack picker-chosen" });
  const faces = [...NUMBERED, "f1"].map((tile) => ({
    tile,
    button: el(
      "button",
      { type: "button", class: "picker-tile", onclick: () => add(tile) },
      tileElement(tile),
    ),
  }));

  /** @param {string} tile */
  function add(tile) {
    if (gosterge.value.trim()) rack.value = `${rack.value} ${tile}`.trim();
    else gosterge.value = tile;
    render();
  }

  /** @param {HTMLInputElement} field @param {string[]} tiles @param {string | null} okey */
  const removers = (field, tiles, okey) =>
    tiles.map((tile, at) => {
      const onclick = () => {
        field.value = tiles.filter((_, other) => other !== at).join(" ");
        render();
        // The button that had the focus is gone.
        faces.find((face) => face.tile === tile)?.button.focus({ preventScroll: true });
      };
      const label = format(gettext("Remove %(tile)s"), { tile: tileName(tile) });
      const attributes = { type: "button", class: "picker-tile", "aria-label": label, onclick };
      return el("button", attributes, tileElement(tile, { okey: tile === okey }));
    });

  function render() {
    const [shown, held] = [typedTiles(gosterge.value), typedTiles(rack.value)];
    const all = [...(shown ?? []), ...(held ?? [])];
    const okey = shown && NUMBERED.includes(shown[0]) ? okeyOf(shown[0]) : null;
    fill(
      chosen,
      el(
        "span",
        { class: "picker-gosterge" },
        removers(gosterge, shown ?? [], null),
        gettext("gösterge"),
      ),
      removers(rack, held ?? [], okey),
    );
    for (const { tile, button } of faces) {
      const spent = all.filter((each) => each === tile).length >= 2;
      button.disabled = !shown || !held || spent || (tile === "f1" && !shown.length);
    }
    prompt.textContent = shown?.length
      ? format(gettext("Tap a tile to add or remove it. On the rack: %(count)s."), {
          count: held?.length ?? 0,
        })
      : gettext("Or tap the tiles, the gösterge first.");
    chosen.hidden = !all.length;
    element.hidden = rack.value.includes("/");
  }

  // The rack grows, so it lies below the buttons and never moves them from under a finger.
  fill(
    element,
    prompt,
    el(
      "div",
      { class: "picker-faces" },
      faces.map(({ button }) => button),
    ),
    chosen,
  );
  for (const field of [gosterge, rack]) field.addEventListener("input", render);
  render();
}
