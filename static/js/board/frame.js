/** The parts of the table that stay where they are. The styles lay them out; tiles lie above. */

import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { createButtons } from "./buttons.js";
import { layoutFor, tileIn } from "./layout.js";
import { MeldsArea } from "./melds-area.js";
import { Plate } from "./plate.js";

/** @import { Geometry } from "./scene.js" */
/** @import { Box, State } from "./types.js" */

const NARROW_BELOW = 700;
/** Places round the table, in the order of play from the viewer. */
const PLACES = ["down", "right", "up", "left"];

/** @param {string} name @param {Record<string, string | boolean>} [attributes] @param {...(Node | Node[])} children */
const part = (name, attributes, ...children) =>
  el("div", { class: `board-${name}`, ...attributes }, ...children);

/** @param {string} name @param {string | null} place @param {...Node} children */
const spot = (name, place, ...children) =>
  el("button", { class: `board-${name}`, "data-place": place }, ...children);

export class Frame {
  slots = {
    start: part("start"),
    end: part("end"),
    status: part("status", { role: "status" }),
    actions: part("actions"),
    controls: part("controls"),
    tip: part("tip", { role: "status" }),
  };
  seats = PLACES.map((place, i) => {
    const pile = spot("pile", ["discard", null, null, "left"][i]);
    const count = el("button", { class: "board-count" });
    const plate = new Plate();
    const area = part("area");
    const corner = part("corner", { "data-at": place }, pile, count);
    plate.element.dataset.at = place;
    return {
      pile,
      count,
      corner,
      plate,
      area,
      openRack: part("open-rack", { "data-at": place, role: "img" }, area),
    };
  });
  stockCount = el("b");
  stock = spot(
    "stock",
    "stock",
    el("span", { class: "tile", "data-tile": "" }, el("i")),
    this.stockCount,
  );
  gosterge = part("gosterge", { role: "img", "data-caption": gettext("gösterge") });
  finish = spot("finish", "finish", el("span", {}, gettext("Drop here to finish")));
  melds = new MeldsArea();
  buttons = createButtons();
  rack = part("rack", { "data-place": "rack" });
  lookTitle = el("span", { class: "board-heading" });
  lookArea = part("area");
  look = part("look", {}, this.lookTitle, this.lookArea);
  note = part("note", { "aria-hidden": "true" });
  speech = el("div", { class: "visually-hidden", role: "log" });
  layers = {
    rack: part("layer", {
      role: "toolbar",
      "data-repeatable": true,
      "aria-label": gettext(
        "Your rack. Arrows move, Space lifts a tile, G its group. D draws, T takes, X discards.",
      ),
    }),
    table: part("layer", { "aria-hidden": "true" }),
    grips: part("layer board-grips", { "aria-hidden": "true" }),
    drops: part("layer"),
  };
  root;
  places;

  constructor() {
    const { slots, layers, melds } = this;
    const [down, right, up, left] = this.seats;
    const { series, pairs, ...moves } = this.buttons;
    const grid = part(
      "grid",
      {},
      slots.start,
      slots.end,
      part("side", { "data-at": "right" }, down.corner, right.plate.element, right.corner),
      up.plate.element,
      part("side", { "data-at": "left" }, up.corner, left.plate.element, left.corner),
      down.plate.element,
      [right.openRack, up.openRack, left.openRack],
      part("middle", {}, this.finish, this.stock, this.gosterge),
      melds.element,
      part("bar", {}, slots.status, slots.tip, this.note, slots.actions),
      part(
        "base",
        {},
        part("sorts", {}, series, pairs),
        part("wood", {}, this.rack),
        part("moves", {}, Object.values(moves)),
      ),
      slots.controls,
      this.look,
    );
    // Tiles lie outside the grid, so that adding one does not lay the grid out again.
    this.root = el(
      "div",
      { class: "board" },
      layers.rack,
      layers.drops,
      grid,
      layers.grips,
      layers.table,
      this.speech,
    );
    this.places = [down.pile, left.pile, this.stock, this.finish, melds.element];
  }

  /** The parts that belong to a seat. @param {number} seat @param {number} pov */
  seat(seat, pov) {
    return this.seats[(seat - pov + 4) % 4];
  }

  /** Lays the frame out for its size and the state, and measures it. @param {State} state @param {boolean} enlarged @returns {Geometry} */
  measure(state, enlarged) {
    const { root } = this;
    const { aids, large, variant, playing, racks, pov } = state;
    const openRacks = variant === "classic" && racks.some((rack, seat) => rack && seat !== pov);
    root.dataset.variant = variant;
    const flags = { playing, aids, large, enlarged, rack: playing || !!racks[pov] };
    for (const [name, on] of Object.entries({ ...flags, "open-racks": openRacks }))
      root.toggleAttribute(`data-${name}`, on);
    const { paddingLeft, paddingRight } = getComputedStyle(root);
    const width = root.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) || 0;
    const layout = layoutFor(width, root.clientHeight, state);
    root.dataset.shape = layout.shape;
    root.toggleAttribute("data-narrow", layout.shape === "low" && width < NARROW_BELOW);
    this.rack.dataset.columns = String(layout.columns);
    root.style.cssText = `--unit:${layout.unit}px;--row:${layout.row}px;--columns:${layout.columns};--rows:${Math.ceil(32 / layout.columns)}`;

    const origin = root.getBoundingClientRect();
    /** @param {Element} element @returns {Box} */
    const box = (element) => {
      const { x, y, width: w, height: h } = element.getBoundingClientRect();
      return { x: Math.round(x - origin.x), y: Math.round(y - origin.y), w, h };
    };
    const seats = [0, 1, 2, 3].map((seat) => this.seat(seat, pov));
    return {
      layout,
      enlarged,
      at: {
        rack: box(this.rack),
        stock: tileIn(box(this.stock)),
        gosterge: tileIn(box(this.gosterge)),
        finish: box(this.finish),
        look: box(this.lookArea),
        melds: box(this.melds.area),
      },
      piles: seats.map(({ pile }) => tileIn(box(pile))),
      plates: seats.map(({ plate }) => box(plate.avatar)),
      openRacks: seats.map(({ area }) => box(area)),
    };
  }
}
