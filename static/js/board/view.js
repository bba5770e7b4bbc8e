/** Draws the model, with what the player holds, and tells what lies under a point. */

import { el, onChange } from "../dom.js";
import { showButtons } from "./buttons.js";
import { areaOf, destinations } from "./choices.js";
import { Frame } from "./frame.js";
import { centre, distance, tileAt } from "./layout.js";
import { meldsScene } from "./melds-scene.js";
import { leftOf } from "./model.js";
import { piecesOf } from "./rack.js";
import { keyOf, rackScene, tableScene } from "./scene.js";
import { showAim, showGrips, showTable, showTargets } from "./signs.js";
import { Sprites } from "./sprites.js";

/** @import { Model } from "./model.js" */
/** @import { Geometry, Sprite } from "./scene.js" */
/** @import { Target } from "./signs.js" */
/** @import { Motion, Trip } from "./sprites.js" */
/** @import { Box, Held, Piece, Point, Slots } from "./types.js" */

const NOTE_MS = 2500;
const KEPT_SENTENCES = 4;

export class View {
  frame = new Frame();
  sprites = new Sprites(this.frame.layers.rack, this.frame.layers.table);
  /** @type {Held | null} */
  held = null;
  /** The seat whose discards are spread out. @type {number | null} */
  look = null;
  /** Whether the melds fill the board. */
  enlarged = false;
  /** @type {Target[]} */
  targets = [];
  /** Where the pointer holds the dragged tiles. @type {Point | null} */
  point = null;
  /** The slot that the keyboard is on. */
  cursor = 0;
  /** @type {Geometry} */
  geometry;
  #model;
  /** @type {Sprite[]} */
  #table = [];
  #measured = "";
  #noteTimer = 0;
  #roomsMade = 0;
  #calm = matchMedia("(prefers-reduced-motion: reduce)");
  #resizes = new ResizeObserver(() => this.render({ pace: 0 }, true));

  /** @param {HTMLElement} container @param {Model} model */
  constructor(container, model) {
    const { root, slots } = this.frame;
    this.#model = model;
    container.append(root);
    this.geometry = this.frame.measure(model.state, false);
    for (const element of [root, slots.controls]) this.#resizes.observe(element);
  }

  /** Fits the frame and the rack's rows to the state. @param {boolean} [resized] */
  measure(resized) {
    const { state } = this.#model;
    const { aids, large, variant, playing, pov, racks } = state;
    const key = [aids, large, variant, playing, pov, racks.map(Boolean), this.enlarged].join();
    if (key !== this.#measured || resized) this.geometry = this.frame.measure(state, this.enlarged);
    this.#measured = key;
    const { slots } = this.#model;
    this.#model.fold(this.geometry.layout.columns);
    if (slots !== this.#model.slots) this.held = null;
  }

  /** @param {Partial<Motion>} [motion] @param {boolean} [resized] */
  render(motion, resized) {
    const model = this.#model;
    const { frame } = this;
    this.measure(resized);
    if (this.look !== null && !model.shown.discards[this.look].length) this.look = null;
    const focused = [frame.layers.rack, frame.layers.drops, frame.finish].some((part) =>
      part.contains(document.activeElement),
    );
    const onTile = this.pieceAt(document.activeElement);
    this.#layTable(model.shown, model.staged, this.geometry, this.look, this.held?.from === "left");
    this.targets = this.#locate();
    showTargets(frame, model, this.targets);
    showAim(frame, this.point ? this.targetAt(this.point) : undefined);
    const motionEnds = this.#drawTiles(motion);
    this.#showWorth();
    if (onTile) this.cursor = model.slots.indexOf(onTile);
    this.moveTabStop(focused && !document.activeElement?.matches(".board :enabled"));
    return motionEnds;
  }

  /** Takes every tile away, while these pass by. @param {Trip[]} unseen @param {number} stagger */
  clear(unseen, stagger) {
    this.sprites.clear(unseen, this.#pace, stagger);
    this.#markBusy();
  }

  /**
   * Slides the rack's tiles to where a drop would leave them. The groups' bars and values follow
   * once they lie there, so that no one frame both starts a motion and repaints.
   * @param {Slots} [preview] None puts them back.
   */
  async makeRoom(preview) {
    const { held } = this;
    const { slots } = this.#model;
    if (!held) return;
    const before = held.preview ?? slots;
    held.preview = preview;
    if ((preview ?? slots).every((piece, slot) => piece === before[slot])) return;
    const motion = ++this.#roomsMade;
    await this.#drawTiles();
    if (motion === this.#roomsMade) this.#showWorth();
  }

  /** Makes the tile nearest the cursor the rack's one tab stop. @param {boolean} focus */
  moveTabStop(focus) {
    const { slots } = this.#model;
    const away = (/** @type {Piece} */ piece) => Math.abs(slots.indexOf(piece) - this.cursor);
    const pieces = piecesOf(slots).sort((a, b) => away(a) - away(b));
    pieces.forEach((piece, rank) => {
      const element = this.sprites.element(keyOf(piece));
      if (element && element.tabIndex !== (rank ? -1 : 0)) element.tabIndex = rank ? -1 : 0;
      if (focus && !rank) element?.focus({ preventScroll: true });
    });
  }

  /** The rack tile that an element shows. @param {EventTarget | null} target */
  pieceAt(target) {
    const key = target instanceof Element && target.closest("[data-key]")?.getAttribute("data-key");
    return piecesOf(this.#model.slots).find((piece) => keyOf(piece) === key);
  }

  /** @param {MouseEvent} event @returns {Point} */
  pointOf({ clientX, clientY }) {
    const { x, y } = this.frame.root.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  /** The legal place that a point means. Fingers are blunt, so near is enough. @param {Point} point */
  targetAt(point) {
    const { layout, at } = this.geometry;
    if (!distance(point, at.rack)) return undefined;
    const rank = (/** @type {Target} */ { box, edge }) =>
      edge ? distance(point, edge) : 1000 + distance(point, box);
    return this.targets
      .filter(({ box, edge }) => distance(point, box) <= layout.unit * (edge ? 0.5 : 0.8))
      .sort((a, b) => rank(a) - rank(b))
      .at(0);
  }

  /** @param {Target["place"] | "melds"} place */
  boxOf(place) {
    const { pov } = this.#model.state;
    const { piles, at } = this.geometry;
    return place === "discard"
      ? piles[pov]
      : place === "left"
        ? piles[leftOf(pov)]
        : at[areaOf(place)];
  }

  /** Where a seat's hidden tiles come from and go. @param {number} seat */
  handOf(seat) {
    const plate = this.geometry.plates[seat];
    return tileAt(centre(plate), plate.w * 0.55);
  }

  /** @param {string} text */
  say(text) {
    const { speech } = this.frame;
    speech.append(el("p", {}, text));
    if (speech.childElementCount > KEPT_SENTENCES) speech.firstElementChild?.remove();
  }

  /** Covers the status line for a moment; "" uncovers it. @param {string} text */
  tell(text) {
    clearTimeout(this.#noteTimer);
    this.frame.note.textContent = text;
    this.frame.slots.status.toggleAttribute("data-covered", text !== "");
    if (!text) return;
    this.say(text);
    this.#noteTimer = setTimeout(() => this.tell(""), NOTE_MS);
  }

  destroy() {
    this.#resizes.disconnect();
    this.tell("");
    this.sprites.finish();
    for (const { plate } of this.frame.seats) plate.stop();
    this.frame.root.remove();
  }

  /** Lifting or moving a rack tile changes none of what this is given. */
  #layTable = onChange((/** @type {unknown[]} */ ..._inputs) => {
    const { shown } = this.#model;
    const melds = shown.variant === "yuzbir" ? meldsScene(this.#model, this.geometry) : null;
    if (melds) this.frame.melds.update(shown, melds, this.geometry.at.melds);
    this.#table = tableScene(
      this.#model,
      this.geometry,
      this.held,
      this.look,
      melds?.sprites ?? [],
    );
    showTable(this.frame, this.#model, this.look);
  });

  /** What every duration is multiplied by. */
  get #pace() {
    const { instant, speed } = this.#model.state;
    return instant || document.hidden || this.#calm.matches ? 0 : 1 / speed;
  }

  /** @param {Partial<Motion>} [motion] */
  async #drawTiles(motion) {
    const pace = this.#pace;
    if (!pace) this.sprites.finish();
    const tiles = [...rackScene(this.#model, this.geometry, this.held), ...this.#table];
    const motionEnds = this.sprites.draw(tiles, { pace, ...motion });
    this.#markBusy();
    await motionEnds;
    this.#markBusy();
  }

  #showWorth() {
    showButtons(this.frame.buttons, this.#model, this.held);
    showGrips(this.frame, this.#model, this.geometry, this.held);
  }

  #markBusy() {
    this.frame.root.toggleAttribute("data-busy", !!this.#model.pending || this.sprites.moving);
  }

  /** @returns {Target[]} */
  #locate() {
    return destinations(this.#model, this.held).map((destination) => {
      const { place, layOff } = destination;
      if (!layOff) return { ...destination, box: this.boxOf(place) };
      const boxes = this.#table
        .filter(({ zone, meld }) => zone === place && meld === layOff.index)
        .map(({ box }) => box);
      const box = { ...boxes[0], w: boxes[0].w * boxes.length };
      return { ...destination, box, edge: boxes[layOff.position] };
    });
  }
}
