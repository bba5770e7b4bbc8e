/** The felt under the melds of 101: each player's band, and the sign that a tap enlarges it. */

import { el, fill, svg } from "../dom.js";
import { format, gettext, ngettext } from "../i18n.js";
import { SIDES } from "./choices.js";
import { LABEL_WIDTH } from "./melds-scene.js";
import { clippedName, initialOf, nameOf } from "./names.js";
import { listed } from "./tile.js";

/** @import { MeldsScene } from "./melds-scene.js" */
/** @import { Box, State } from "./types.js" */

const LENS = "M10 3a7 7 0 100 14 7 7 0 000-14M15 15l6 6M7 10h6";

/** @param {NonNullable<State["openings"][number]>} opening */
function openingText({ kind, value }) {
  return kind === "pairs"
    ? format(ngettext("%(count)s pair", "%(count)s pairs", value), { count: value })
    : format(gettext("opened %(value)s"), { value });
}

/** @param {HTMLElement} element @param {Box} box @param {Box} origin */
function placed(element, { x, y, w, h }, origin) {
  element.style.cssText = `left:${x - origin.x}px;top:${y - origin.y}px;width:${w}px;height:${h}px`;
  return element;
}

/** @param {State} state @param {number} seat @param {boolean} named */
function label(state, seat, named) {
  const opening = state.openings[seat];
  return el(
    "span",
    { class: "board-owner" },
    named ? clippedName(state, seat) : el("b", {}, initialOf(state, seat)),
    opening && el("small", {}, named ? openingText(opening) : opening.value),
  );
}

export class MeldsArea {
  #spoken = el("span", { class: "visually-hidden" });
  #drawn = "";
  area = el("span", { class: "board-area", "aria-hidden": true });
  element = el(
    "button",
    { class: "board-melds", "data-place": "melds", title: gettext("Enlarge the table") },
    this.area,
    this.#spoken,
    svg(
      "svg",
      { class: "icon board-lens", viewBox: "0 0 24 24", "aria-hidden": true },
      svg("path", { d: LENS }),
      svg("path", { d: "M10 7v6" }),
    ),
  );

  /** @param {State} state @param {MeldsScene} scene @param {Box} origin */
  update(state, { bands, named }, origin) {
    const spoken = bands.flatMap(({ seat }) => {
      const opening = state.openings[seat];
      const melds = SIDES.flatMap((side) => state[side]).filter((meld) => meld.seat === seat);
      const rack = seat === state.pov ? null : state.racks[seat];
      const said = [
        opening && openingText(opening),
        ...melds.map(({ tiles }) => listed(tiles)),
        rack && `${gettext("On the rack")}: ${listed(rack)}`,
      ].filter(Boolean);
      return said.length ? [`${nameOf(state, seat)}: ${said.join("; ")}`] : [];
    });
    const text = [gettext("The melds on the table"), ...spoken].join(". ");
    if (this.#spoken.textContent !== text) this.#spoken.textContent = text;

    const names = bands.map(({ seat }) => nameOf(state, seat));
    const drawn = JSON.stringify([bands, named, names, state.openings]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.area.style.setProperty("--label", `${LABEL_WIDTH[named ? "name" : "initial"]}px`);
    fill(
      this.area,
      ...bands.map(({ seat, box, racks }) => [
        box.h > 0 &&
          placed(
            el("span", { class: "board-band", "data-owner": seat }, label(state, seat, named)),
            box,
            origin,
          ),
        ...racks.map((row) => placed(el("span", { class: "board-band-rack" }), row, origin)),
      ]),
    );
  }
}
