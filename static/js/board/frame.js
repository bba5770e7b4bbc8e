/** The parts of the table that stay where they are. The styles lay them out; tiles lie above. */

import { el, fill } from "../dom.js";
import { format, gettext, ngettext, pgettext } from "../i18n.js";
import { layoutFor } from "./scene.js";

/** @import { Geometry } from "./scene.js" */
/** @import { Box, State } from "./types.js" */

const LATE_MS = 5000;
/** About a pixel each. A ring that turned smoothly would be styled anew in every frame of a drag. */
const RING_STEPS = 120;

/** @param {State} state @param {number} seat */
export const nameOf = ({ players }, seat) =>
  players[seat]?.name ?? format(gettext("Seat %(number)s"), { number: seat + 1 });

/** @param {State["openings"][number]} opening */
function openingText(opening) {
  if (opening?.kind !== "pairs") {
    return opening && format(gettext("opened %(value)s"), { value: opening.value });
  }
  const count = opening.value;
  return format(ngettext("%(count)s pair", "%(count)s pairs", count), { count });
}

/** A player's name plate, with the ring that shrinks as their turn runs out. */
class Plate {
  #halves = [el("i"), el("i")];
  #initial = el("b");
  #text = el("div", { class: "board-who" });
  #said = "";
  /** @type {State["clock"] | undefined} */
  #clock;
  #late = 0;
  /** @type {Animation[]} */
  #turning = [];
  avatar = el(
    "div",
    { class: "board-avatar", "aria-hidden": true },
    this.#initial,
    this.#halves.map((half) => el("span", {}, half)),
  );
  element = el("div", { class: "board-plate" }, this.avatar, this.#text);

  /** @param {State} state @param {number} seat */
  update(state, seat) {
    const player = state.players[seat];
    const onTurn = state.turn === seat;
    const opening = state.openings[seat];
    this.#wind(onTurn ? state.clock : null);
    const said = JSON.stringify([seat, player, onTurn, opening]);
    if (said === this.#said) return;
    this.#said = said;
    const { element } = this;
    element.dataset.seat = String(seat);
    element.setAttribute("aria-current", String(onTurn));
    element.classList.toggle("is-away", !player || !!player.away);
    element.classList.toggle("is-bot", !!player?.bot);
    const [initial = ""] = player?.name ?? "";
    this.#initial.textContent = player?.bot ? "" : initial.toUpperCase();
    const tags = [
      player?.partner && gettext("partner"),
      player?.away ? gettext("away") : player?.bot && !opening && gettext("bot"),
    ];
    const name = player?.name ?? gettext("Empty seat");
    fill(
      this.#text,
      el("bdi", { title: name }, name),
      el(
        "span",
        {},
        player && el("b", { title: gettext("Score") }, player.score),
        opening && el("em", {}, openingText(opening)),
        tags.map((tag) => tag && el("small", {}, tag)),
      ),
    );
  }

  stop() {
    this.#wind(null);
  }

  /** Each half of the ring turns out of sight behind the other. @param {State["clock"]} clock */
  #wind(clock) {
    if (clock === this.#clock) return;
    this.#clock = clock;
    clearTimeout(this.#late);
    this.avatar.classList.remove("is-late");
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const animation of this.#turning.splice(0)) animation.cancel();
    this.#halves.forEach((half, side) => {
      if (!clock || !(clock.total > 0)) return;
      const transform = [0, side ? 0 : -180, -180].map((angle) => `rotate(${angle}deg)`);
      const easing = `steps(${calm ? Math.ceil(clock.total / 1000) : RING_STEPS})`;
      const animation = half.animate(
        { transform },
        { duration: clock.total, fill: "both", easing },
      );
      animation.currentTime = clock.total - clock.remaining;
      if (clock.paused) animation.pause();
      this.#turning.push(animation);
    });
    if (!clock || clock.paused) return;
    this.#late = setTimeout(() => this.avatar.classList.add("is-late"), clock.remaining - LATE_MS);
  }
}

/** Places round the table, in the order of play from the viewer. */
const PLACES = ["down", "right", "up", "left"];

/** @param {string} name @param {Record<string, string | boolean>} [attributes] @param {...(Node | Node[])} children */
const part = (name, attributes, ...children) =>
  el("div", { class: `board-${name}`, ...attributes }, ...children);

/** @param {string} name @param {string | null} place @param {...Node} children */
const spot = (name, place, ...children) =>
  el("button", { class: `board-${name}`, "data-place": place }, ...children);

/** @param {string} action @param {string} text @param {string} [title] @param {string} [key] */
const button = (action, text, title, key) =>
  el(
    "button",
    {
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
      shelf: part("shelf", { "data-at": place, role: "img" }, area),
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
    grips: part("layer board-grips", { "aria-hidden": "true" }),
    drops: part("layer"),
  };
  root;
  places;

  constructor() {
    const { slots, layers, opens } = this;
    const [down, right, up, left] = this.seats;
    const { runs, pairs, ...moves } = this.buttons;
    const grid = part(
      "grid",
      {},
      slots.start,
      slots.end,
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
    this.places = [
      down.pile,
      left.pile,
      this.stock,
      this.finish,
      opens.series.element,
      opens.pairs.element,
    ];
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
