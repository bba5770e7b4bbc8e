/** Keeps one element for each tile. A tile is put in its final place, then shown arriving there. */

import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { centre } from "./layout.js";
import { showFace, tileName } from "./tile.js";

/** @import { Sprite } from "./scene.js" */
/** @import { Box, Tile } from "./types.js" */
/** @typedef {{sprite: Sprite, element: HTMLElement, box: Box, look: string, flight?: {from: Box, animation: Animation}}} Drawn */

/**
 * @typedef {object} Motion
 * @property {number} pace Multiplies every duration; 0 is no motion.
 * @property {Box} [from] Where tiles that were not on view come from.
 * @property {Box} [to] Where tiles that leave the view go.
 * @property {number} [stagger] Milliseconds between arrivals.
 * @property {{from: Box, to: Box, tile?: Tile}[]} [unseen] Tiles that only pass by, face down unless named.
 */

const SLIDE_MS = 150;
const FLIGHT_MS = 340;
const FLIP_MS = 240;
const EASING = "cubic-bezier(.25,.7,.25,1)";

/** Shows an element of size `size` in `box`. @param {Box} box @param {Box} size */
function pose(box, size) {
  const { x, y } = centre(box);
  return { translate: `${x - size.w / 2}px ${y - size.h / 2}px`, scale: String(box.w / size.w) };
}

/** Where a tile is seen at this moment. @param {Drawn} drawn @returns {Box} */
function seenAt({ box, flight }) {
  const progress = flight?.animation.effect?.getComputedTiming().progress;
  if (!flight || progress == null) return box;
  const mix = (/** @type {keyof Box} */ k) => flight.from[k] + (box[k] - flight.from[k]) * progress;
  return { x: mix("x"), y: mix("y"), w: mix("w"), h: mix("h") };
}

/** @param {Sprite} sprite */
function label({ tile, marks }) {
  const notes = {
    okey: gettext("okey"),
    islek: gettext("işlek"),
    taken: gettext("taken from the left"),
  };
  const said = Object.entries(notes).filter(([mark]) => marks.includes(mark));
  return [tileName(tile), ...said.map(([, note]) => note)].join(", ");
}

export class Sprites {
  /** @type {Map<string, Drawn>} */
  #drawn = new Map();
  /** @type {Set<Animation>} */
  #running = new Set();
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

  /** Holds a dragged tile under the pointer. @param {string} key @param {Box} box */
  carry(key, box) {
    const drawn = this.#drawn.get(key);
    if (!drawn) return;
    drawn.flight?.animation.cancel();
    drawn.box = box;
    drawn.element.style.translate = `${box.x}px ${box.y}px`;
  }

  finish() {
    for (const animation of this.#running) animation.finish();
  }

  /** @param {Sprite[]} sprites @param {Motion} motion Resolves when the motion it began is over. */
  draw(sprites, { pace, from, to, stagger = 0, unseen = [] }) {
    const before = new Set(this.#running);
    const keys = new Set(sprites.map(({ key }) => key));
    const gone = [...this.#drawn.values()].filter(({ sprite }) => !keys.has(sprite.key));
    let arrivals = 0;
    for (const sprite of sprites) {
      const old = this.#drawn.get(sprite.key);
      const twin = old ? -1 : gone.findIndex((left) => left.sprite.tile === sprite.tile);
      const source = old ?? (twin < 0 ? undefined : gone.splice(twin, 1)[0]);
      const start = source ? seenAt(source) : from;
      const turned = old?.sprite.tile === "" && sprite.tile !== "";
      if (source && !old) this.#remove(source);
      const drawn = old ?? this.#add(sprite);
      const was = drawn.box;
      this.#paint(drawn, sprite);
      const { x, y, w } = drawn.box;
      if (!old || was.x !== x || was.y !== y || was.w !== w) {
        drawn.flight?.animation.cancel();
        if (pace && start) this.#fly(drawn, start, pace, old ? 0 : stagger * arrivals++);
      }
      if (pace && turned) this.#flip(drawn, pace);
    }
    for (const drawn of gone) {
      if (pace && to) this.#pass(drawn.sprite.tile, seenAt(drawn), to, pace, 0);
      this.#remove(drawn);
    }
    if (pace)
      unseen.forEach((trip, i) =>
        this.#pass(trip.tile ?? "", trip.from, trip.to, pace, stagger * i),
      );
    const begun = [...this.#running].filter((animation) => !before.has(animation));
    return Promise.allSettled(begun.map(({ finished }) => finished));
  }

  /** @param {Sprite} sprite */
  #add(sprite) {
    const racked = sprite.zone === "rack";
    const element = racked
      ? el("button", { type: "button", tabindex: -1, "data-key": sprite.key })
      : el("span");
    (racked ? this.#rack : this.#table).append(element);
    /** @type {Drawn} */
    const drawn = { sprite, element, box: sprite.box, look: "" };
    this.#drawn.set(sprite.key, drawn);
    return drawn;
  }

  /** @param {Drawn} drawn */
  #remove({ sprite, element, flight }) {
    flight?.animation.cancel();
    element.remove();
    this.#drawn.delete(sprite.key);
  }

  /** @param {Drawn} drawn @param {Sprite} sprite */
  #paint(drawn, sprite) {
    const { element } = drawn;
    const { tile, zone, marks, slot, meld, layer } = sprite;
    drawn.sprite = sprite;
    if (!marks.includes("dragged")) drawn.box = sprite.box;
    const { x, y, w } = drawn.box;
    const look = [tile, marks, slot, x, y, w].join();
    if (look === drawn.look) return;
    drawn.look = look;
    if (element.dataset.tile !== tile) showFace(element, tile);
    element.className = ["tile", ...marks].join(" is-");
    element.dataset.zone = zone;
    if (meld !== undefined) element.dataset.meld = String(meld);
    if (slot !== undefined) {
      element.dataset.slot = String(slot);
      element.setAttribute("aria-label", label(sprite));
      element.setAttribute("aria-pressed", String(marks.includes("selected")));
    }
    element.style.cssText = `--tile-width:${w}px;translate:${x}px ${y}px;--layer:${layer ?? 2}`;
  }

  /** @param {HTMLElement} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing @param {() => void} [done] */
  #animate(element, frames, timing, done) {
    const animation = element.animate(frames, { easing: EASING, fill: "backwards", ...timing });
    this.#running.add(animation);
    const end = () => {
      this.#running.delete(animation);
      done?.();
    };
    animation.finished.then(end, end);
    return animation;
  }

  /** @param {Drawn} drawn @param {Box} from @param {number} pace @param {number} delay */
  #fly(drawn, from, pace, delay) {
    const { element, box } = drawn;
    const far = Math.hypot(from.x - box.x, from.y - box.y) > box.w * 2.5;
    const timing = { duration: (far ? FLIGHT_MS : SLIDE_MS) * pace, delay: delay * pace };
    element.toggleAttribute("data-flying", far);
    const animation = this.#animate(element, [pose(from, box), pose(box, box)], timing, () => {
      if (drawn.flight?.animation === animation) element.removeAttribute("data-flying");
    });
    drawn.flight = { from, animation };
  }

  /** Turns a tile up, once it has landed. @param {Drawn} drawn @param {number} pace */
  #flip({ element, flight }, pace) {
    const { endTime = 0, localTime } = flight?.animation.effect?.getComputedTiming() ?? {};
    const delay = localTime == null ? 0 : Math.max(0, Number(endTime) - Number(localTime) - 100);
    const timing = { duration: FLIP_MS * pace, delay, easing: "linear" };
    const back = el("span", { class: "tile is-cover", "data-tile": "" });
    element.append(back);
    const widths = (/** @type {number[]} */ ...steps) =>
      steps.map((x) => ({ transform: `scaleX(${x})` }));
    this.#animate(element, widths(1, 0, 1), timing);
    this.#animate(back, widths(1, 0), { ...timing, easing: "steps(2, jump-none)" }, () =>
      back.remove(),
    );
  }

  /** Flies a tile that will not stay on view. @param {Tile} tile @param {Box} from @param {Box} to @param {number} pace @param {number} delay */
  #pass(tile, from, to, pace, delay) {
    const element = el("span", { class: "tile", "data-flying": true });
    showFace(element, tile);
    element.style.setProperty("--tile-width", `${from.w}px`);
    this.#table.append(element);
    const timing = { duration: FLIGHT_MS * pace, delay: delay * pace, easing: "ease-in-out" };
    this.#animate(element, [pose(from, from), pose(to, from)], timing, () => element.remove());
  }
}
