/** Keeps one element for each tile. A tile is put in its final place, then shown arriving there. */

import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { centre } from "./layout.js";
import { showFace, tileName } from "./tile.js";

/** @import { Sprite } from "./scene.js" */
/** @import { Box, Tile } from "./types.js" */
/** @typedef {{sprite: Sprite, element: HTMLElement, box: Box, look?: string, flight?: {from: Box, part: Part, animation: Animation}, flip?: Animation, dragAxes?: Animation[]}} Drawn */

/**
 * @typedef {object} Motion
 * @property {number} pace Multiplies every duration; 0 is no motion.
 * @property {Box} [from] Where tiles that were not on view come from.
 * @property {Box} [to] Where tiles that leave the view go.
 * @property {number} [stagger] Milliseconds between arrivals.
 * @property {Trip[]} [unseen]
 *
 * @typedef {{from: Box, to: Box, tile?: Tile}} Trip A tile that only passes by, face down unless named.
 * @typedef {[number, number]} Part When a flight begins and ends, as shares of its animation.
 */

const SLIDE_MS = 150;
const FLIGHT_MS = 340;
const FLIP_MS = 240;
const LINGER_MS = 3000;
const REACH = 20000;
const EASING = "cubic-bezier(.333,1,.667,1)"; // as `seenAt` works it out

/** The transform that shows an element of size `size` in `box`. @param {Box} box */
function pose(box, size = box) {
  const { x, y } = centre(box);
  return `translate(${x - size.w / 2}px, ${y - size.h / 2}px) scale(${box.w / size.w})`;
}

/** Where a tile is seen at this moment. @param {Drawn} drawn @returns {Box} */
function seenAt({ box, flight }) {
  const time = flight?.animation.effect?.getComputedTiming().progress;
  if (!flight || time == null) return box;
  const [start, end] = flight.part;
  const progress = 1 - Math.min(1, Math.max(0, (end - time) / (end - start))) ** 3;
  const mix = (/** @type {keyof Box} */ k) => flight.from[k] + (box[k] - flight.from[k]) * progress;
  return { x: mix("x"), y: mix("y"), w: mix("w"), h: mix("h") };
}

/**
 * Staggered flights wait inside animations that all begin and end together: each separate
 * beginning or end would wake the main thread.
 * @param {number} flight @param {number} delay @param {number} lastDelay
 */
function slotIn(flight, delay, lastDelay) {
  const duration = lastDelay ? FLIGHT_MS + lastDelay : flight;
  return { duration, part: /** @type {Part} */ ([delay / duration, (delay + flight) / duration]) };
}

/** @param {Drawn} drawn @param {Sprite} sprite */
function paint(drawn, sprite) {
  const { element } = drawn;
  const { tile, face, marks, slot, box, layer = 2 } = sprite;
  const look = [tile, face, marks, box.w, layer].join();
  drawn.sprite = sprite;
  if (slot !== undefined && element.dataset.slot !== `${slot}`) element.dataset.slot = `${slot}`;
  if (look === drawn.look) return;
  drawn.look = look;
  if (element.dataset.tile !== tile || element.dataset.face !== face) showFace(element, tile, face);
  element.className = ["tile", ...marks].join(" is-");
  element.style.setProperty("--tile-width", `${box.w}px`);
  element.style.setProperty("--layer", `${layer}`);
  if (slot === undefined) return;
  const notes = {
    okey: gettext("okey"),
    islek: gettext("işlek"),
    taken: gettext("taken from the left"),
  };
  const said = Object.entries(notes).filter(([mark]) => marks.includes(mark));
  element.setAttribute("aria-label", [tileName(tile), ...said.map(([, note]) => note)].join(", "));
  element.setAttribute("aria-pressed", `${marks.includes("selected")}`);
}

export class Sprites {
  /** @type {Map<string, Drawn>} */
  #drawn = new Map();
  /** @type {Set<Animation>} */
  #running = new Set();
  /** Done all at once when a motion ends, since each would cost a repaint. @type {(() => unknown)[]} */
  #tidying = [];
  #rack;
  #table;

  /** @param {HTMLElement} rack Takes the rack's tiles, which are buttons. @param {HTMLElement} table */
  constructor(rack, table) {
    this.#rack = rack;
    this.#table = table;
  }

  get moving() {
    return this.#running.size > 0;
  }

  /** @param {string} key */
  element(key) {
    return this.#drawn.get(key)?.element;
  }

  /**
   * Holds a dragged tile under the pointer by seeking two paused animations, a pixel to the
   * millisecond. Unlike a new style, that parses nothing and sorts no layers again.
   * @param {string} key @param {Box} box
   */
  carry(key, box) {
    const drawn = this.#drawn.get(key);
    if (!drawn) return;
    if (!drawn.dragAxes) {
      this.#move(drawn, box);
      const ends = [`${-REACH}px`, `${REACH}px`];
      const across = CSS.supports("translate: 0") ? "translate" : "left";
      const axes = [{ [across]: ends }, { transform: ends.map((y) => `translateY(${y})`) }];
      drawn.dragAxes = axes.map((axis) => drawn.element.animate(axis, 2 * REACH));
      for (const axis of drawn.dragAxes) axis.pause();
    }
    drawn.flip?.cancel();
    drawn.box = box;
    drawn.dragAxes[0].currentTime = REACH + box.x;
    drawn.dragAxes[1].currentTime = REACH + box.y;
  }

  finish() {
    for (const animation of this.#running) if (animation.playState !== "idle") animation.finish();
  }

  /**
   * Takes every tile away, while these pass by. They linger out of sight and go with the end of
   * the next motion, because an end of their own would cost repaints in the middle of it.
   * @param {Trip[]} unseen @param {number} pace @param {number} stagger
   */
  clear(unseen, pace, stagger) {
    for (const drawn of this.#drawn.values()) this.#remove(drawn);
    if (!pace) return;
    const last = stagger * (unseen.length - 1);
    unseen.forEach((trip, i) => {
      const animation = this.#pass(trip, pace, [stagger * i, last + LINGER_MS]);
      this.#tidying.push(() => this.#running.delete(animation) && animation.cancel());
    });
  }

  /** Resolves when the motion that it began is over. @param {Sprite[]} sprites @param {Motion} motion */
  async draw(sprites, { pace, from, to, stagger = 0, unseen = [] }) {
    const before = new Set(this.#running);
    const keys = new Set(sprites.map(({ key }) => key));
    const gone = [...this.#drawn.values()].filter(({ sprite }) => !keys.has(sprite.key));
    const arriving = sprites.filter(({ key }) => !this.#drawn.has(key)).length;
    const last = stagger * (Math.max(arriving, unseen.length, 1) - 1);
    let arrivals = 0;
    for (const sprite of sprites) {
      const old = this.#drawn.get(sprite.key);
      if (old?.sprite === sprite) continue;
      const twin = old ? -1 : gone.findIndex((left) => left.sprite.tile === sprite.tile);
      const source = old ?? (twin < 0 ? undefined : gone.splice(twin, 1)[0]);
      const turned = old?.sprite.tile === "" && sprite.tile !== "";
      const drawn = old ?? this.#add(sprite);
      const { x, y, w } = drawn.box;
      const { box, marks } = sprite;
      const astray = drawn.dragAxes || box.x !== x || box.y !== y || box.w !== w;
      if (!old || (astray && !marks.includes("dragged"))) {
        const start = source ? seenAt(source) : from;
        this.#move(drawn, box);
        if (pace && start)
          this.#fly(drawn, start, pace, old ? [0, 0] : [stagger * arrivals++, last]);
      }
      paint(drawn, sprite);
      if (source && !old) this.#remove(source);
      if (pace && turned) this.#flip(drawn, pace);
    }
    for (const drawn of gone) {
      if (pace && to)
        this.#pass({ tile: drawn.sprite.tile, from: seenAt(drawn), to }, pace, [0, 0]);
      this.#remove(drawn);
    }
    if (pace) unseen.forEach((trip, i) => this.#pass(trip, pace, [stagger * i, last]));

    const begun = [...this.#running].filter((animation) => !before.has(animation));
    const tidying = this.#tidying.splice(0);
    await Promise.allSettled(begun.map(({ finished }) => finished));
    for (const animation of begun) this.#running.delete(animation);
    for (const tidy of tidying) tidy();
  }

  /** @param {Sprite} sprite @returns {Drawn} */
  #add(sprite) {
    const { key, zone, box, meld } = sprite;
    const racked = zone === "rack";
    const data = { "data-zone": zone, "data-meld": meld };
    const element = racked
      ? el("button", { ...data, tabindex: -1, "data-key": key })
      : el("span", data);
    (racked ? this.#rack : this.#table).append(element);
    const drawn = { sprite, element, box };
    this.#drawn.set(key, drawn);
    return drawn;
  }

  /** @param {Drawn} drawn */
  #remove({ sprite, element, flight, dragAxes }) {
    flight?.animation.cancel();
    dragAxes?.forEach((axis) => axis.cancel());
    element.remove();
    this.#drawn.delete(sprite.key);
  }

  /** @param {Drawn} drawn @param {Box} box */
  #move(drawn, box) {
    drawn.flight?.animation.cancel();
    drawn.flip?.cancel();
    drawn.dragAxes?.forEach((axis) => axis.cancel());
    drawn.dragAxes = undefined;
    drawn.box = box;
    drawn.element.style.transform = pose(box);
  }

  /** @param {HTMLElement} element @param {PropertyIndexedKeyframes} frames @param {KeyframeAnimationOptions} timing */
  #animate(element, frames, timing) {
    const animation = element.animate(frames, { fill: "backwards", ...timing });
    this.#running.add(animation);
    return animation;
  }

  /** @param {Drawn} drawn @param {Box} from @param {number} pace @param {[number, number]} delays */
  #fly(drawn, from, pace, delays) {
    const { element, box } = drawn;
    const far = Math.hypot(from.x - box.x, from.y - box.y) > box.w * 2.5;
    const { duration, part } = slotIn(far ? FLIGHT_MS : SLIDE_MS, ...delays);
    const [start, end] = [pose(from, box), pose(box)];
    const frames = delays[1]
      ? { transform: [start, start, end, end], offset: [0, ...part, 1], easing: EASING }
      : { transform: [start, end], easing: EASING };
    const animation = this.#animate(element, frames, { duration: duration * pace });
    drawn.flight = { from, part, animation };
    // A dealt rack is on top already, and lowering it would style each tile again.
    if (!far || (delays[1] && drawn.sprite.zone === "rack")) return;
    element.dataset.flying = "";
    this.#tidying.push(() => delete element.dataset.flying);
  }

  /** Turns a tile up, once it has landed. @param {Drawn} drawn @param {number} pace */
  #flip(drawn, pace) {
    const { element, flight, box } = drawn;
    const { endTime, localTime } = flight?.animation.effect?.getComputedTiming() ?? {};
    const delay = localTime == null ? 0 : Math.max(0, Number(endTime) - Number(localTime));
    const timing = { duration: FLIP_MS * pace, delay };
    const back = el("span", { class: "tile is-cover", "data-tile": "" }, el("i"));
    element.append(back);
    const turn = [1, 0, 1].map((width) => `${pose(box)} scaleX(${width})`);
    drawn.flip = this.#animate(element, { transform: turn }, { ...timing, fill: "none" });
    this.#animate(
      back,
      { transform: ["none", "scale(0)"] },
      { ...timing, easing: "steps(2, jump-none)" },
    );
    this.#tidying.push(() => back.remove());
  }

  /** Flies a tile that will not stay on view. @param {Trip} trip @param {number} pace @param {[number, number]} delays */
  #pass({ tile = "", from, to }, pace, delays) {
    const element = el("span", { class: "tile is-passing", "data-flying": true });
    showFace(element, tile);
    element.style.setProperty("--tile-width", `${from.w}px`);
    this.#table.append(element);
    const { duration, part } = slotIn(FLIGHT_MS, ...delays);
    const [start, end] = [pose(from), pose(to, from)];
    const gone = pose({ ...centre(to), w: 0, h: 0 }, from);
    const transform = [start, start, end, gone, gone];
    const frames = { transform, offset: [0, ...part, part[1], 1], easing: "ease-in-out" };
    this.#tidying.push(() => element.remove());
    return this.#animate(element, frames, { duration: duration * pace, fill: "both" });
  }
}
