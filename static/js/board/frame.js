/** The parts of the table that stay where they are. board.css lays them out; tiles lie above. */

import { el } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { layoutFor } from "./layout.js";
import { Plate } from "./plate.js";

/** @import { Geometry } from "./scene.js" */
/** @import { Box, State } from "./types.js" */

/** Places round the table, in the order of play from the viewer. */
const PLACES = ["down", "right", "up", "left"];

/** @param {string} name @param {Record<string, string | boolean>} [attributes] @param {...(Node | Node[])} children */
const part = (name, attributes, ...children) =>
  el("div", { class: `board-${name}`, ...attributes }, ...children);

/** @param {string} name @param {string | null} place @param {...Node} children */
const spot = (name, place, ...children) =>
  el("button", { type: "button", class: `board-${name}`, "data-place": place }, ...children);

/** @param {string} action @param {string} text @param {string} [title] @param {string} [key] */
const button = (action, text, title, key) =>
  el(
    "button",
    {
      type: "button",
      class: "board-button",
      "data-action": action,
      "aria-keyshortcuts": key,
      title: key ? `${title} (${key})` : title,
    },
    text,
  );

/** @param {string} side @param {string} title */
function opensArea(side, title) {
  const tally = el("b");
  const contents = el("span", { class: "visually-hidden" });
  const area = el("span", { class: "board-area" }, contents);
  const element = spot("opens", side, el("span", { class: "board-heading" }, title, tally), area);
  return { element, tally, area, contents };
}

export class Frame {
  slots = {
    start: part("start"),
    end: part("end"),
    status: part("status", { role: "status" }),
    actions: part("actions"),
    controls: part("controls"),
  };
  seats = PLACES.map((place, i) => {
    const pile = spot("pile", ["discard", null, null, "left"][i]);
    const count = el("button", { type: "button", class: "board-count" });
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
      shelf: part("shelf", { "data-at": place, role: "img" }, area),
    };
  });
  stockCount = el("b");
  stock = spot("stock", "stock", el("span", { class: "tile", "data-tile": "" }), this.stockCount);
  gosterge = part("gosterge", { role: "img" });
  finish = spot("finish", "finish", el("span", {}, gettext("Drop here to finish")));
  opens = {
    series: opensArea("series", gettext("Runs and sets")),
    pairs: opensArea("pairs", gettext("Pairs")),
  };
  buttons = {
    runs: button("sort-runs", gettext("Sort runs"), gettext("Sort into runs and sets"), "R"),
    pairs: button("sort-pairs", gettext("Sort pairs"), gettext("Sort into pairs"), "P"),
    discard: button(
      "discard",
      pgettext("verb", "Discard"),
      gettext("Discard the selected tile"),
      "X",
    ),
    finish: button("finish", pgettext("verb", "Finish"), gettext("Show your rack and win"), "F"),
    open: button("open", "", gettext("Lay the groups as they are racked"), "O"),
    leave: button(
      "leave",
      gettext("Put back"),
      gettext("Undo the turn and return the tile you took"),
      "B",
    ),
    collect: button(
      "collect",
      gettext("Collect"),
      gettext("Take back what you laid this turn"),
      "C",
    ),
  };
  rack = part("rack", { "data-place": "rack" });
  lookTitle = el("span", { class: "board-heading" });
  lookArea = part("area");
  look = part("look", {}, this.lookTitle, this.lookArea);
  note = part("note", { "aria-hidden": "true" });
  speech = el("div", { class: "visually-hidden", role: "log" });
  layers = {
    rack: part("layer", {
      role: "toolbar",
      "aria-label": gettext(
        "Your rack. Arrows move, Space lifts a tile, G its group. D draws, T takes, X discards.",
      ),
    }),
    table: part("layer", { "aria-hidden": "true" }),
    grips: part("layer", { "aria-hidden": "true" }),
    drops: part("layer"),
  };
  root;

  constructor() {
    const { slots, layers, opens } = this;
    const [down, right, up, left] = this.seats;
    const { runs, pairs, ...moves } = this.buttons;
    this.root = el(
      "div",
      { class: "board" },
      slots.start,
      slots.end,
      layers.rack,
      layers.drops,
      part("side", { "data-at": "right" }, down.corner, right.plate.element, right.corner),
      up.plate.element,
      part("side", { "data-at": "left" }, up.corner, left.plate.element, left.corner),
      down.plate.element,
      [right.shelf, up.shelf, left.shelf],
      opens.series.element,
      part("middle", {}, this.finish, this.stock, this.gosterge),
      opens.pairs.element,
      part("bar", {}, slots.status, this.note, slots.actions),
      part(
        "base",
        {},
        part("sorts", {}, runs, pairs),
        part("wood", {}, this.rack),
        part("moves", {}, Object.values(moves)),
      ),
      slots.controls,
      this.look,
      layers.grips,
      layers.table,
      this.speech,
    );
  }

  /** The parts that belong to a seat. @param {number} seat @param {number} pov */
  seat(seat, pov) {
    return this.seats[(seat - pov + 4) % 4];
  }

  /** Lays the frame out for its size and the state, and measures it. @param {State} state @returns {Geometry} */
  measure({ variant, playing, racks, pov }) {
    const { root } = this;
    const shelves = racks.some((rack, seat) => rack && seat !== pov);
    root.dataset.variant = variant;
    root.toggleAttribute("data-playing", playing);
    root.toggleAttribute("data-rack", playing || !!racks[pov]);
    root.toggleAttribute("data-shelves", shelves);
    const { paddingLeft, paddingRight } = getComputedStyle(root);
    const width = root.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) || 0;
    const layout = layoutFor(width, root.clientHeight, variant === "yuzbir" || shelves, playing);
    root.dataset.shape = layout.shape;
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
      at: {
        rack: box(this.rack),
        stock: box(this.stock),
        gosterge: box(this.gosterge),
        finish: box(this.finish),
        look: box(this.lookArea),
        series: box(this.opens.series.area),
        pairs: box(this.opens.pairs.area),
      },
      piles: seats.map(({ pile }) => box(pile)),
      plates: seats.map(({ plate }) => box(plate.avatar)),
      shelves: seats.map(({ area }) => box(area)),
    };
  }
}
