/** Turns drags and taps into what the hand does. Mouse, finger and pen are alike. */

import { repeats } from "../double-tap.js";
import { areaOf } from "./choices.js";
import { centre, distance, slotAt, slotBox } from "./layout.js";
import { groupAround, place } from "./rack.js";
import { keyOf } from "./scene.js";
import { dropName, showAim } from "./signs.js";

/** @import { Hand } from "./hand.js" */
/** @import { Box, Held, Point } from "./types.js" */

/**
 * @typedef {object} Press
 * @property {number} id
 * @property {Point} start
 * @property {Point} corner The board's, in the window: asking at each move would force a layout.
 * @property {Box} box The first tile's, when it was pressed.
 * @property {Held} held
 * @property {boolean} [dragging]
 * @property {string} [aim] The slot or place that the tiles are over.
 * @property {Point} [rest] Where the pointer was when the wait to make room began.
 */

const MOUSE_SLOP = 4;
const TOUCH_SLOP = 9;
const GROUP_HOLD_MS = 500;
/** The rack makes room only where the pointer lingers, so a passing tile stirs nothing. */
const LINGER_MS = 90;
const LINGER_SLOTS = 0.25;

/** @param {Event} event @param {string} name The nearest `data-name` around the event's target. */
const dataAt = ({ target }, name) =>
  target instanceof Element ? target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) : null;

/** @param {Hand} hand @param {AbortSignal} signal */
export function listenToPointer(hand, signal) {
  const { model, view } = hand;
  const { root } = view.frame;
  /** @type {Press | null} */
  let press = null;
  let holdTimer = 0;
  let dragged = false;
  /** The tap that selected a tile. @type {MouseEvent | undefined} */
  let selecting;

  /** @param {PointerEvent} event @returns {Pick<Held, "pieces" | "from"> | null} */
  function pressed(event) {
    const from = dataAt(event, "place");
    if (from === "stock" || from === "left") {
      const piece = hand.drawable(from);
      return piece ? { pieces: [piece], from } : null;
    }
    const grip = dataAt(event, "grip");
    const piece = grip ? model.slots[Number(grip)] : view.pieceAt(event.target);
    if (!piece) return null;
    return {
      pieces: grip || event.shiftKey ? groupAround(model.slots, piece) : [piece],
      from: "rack",
    };
  }

  /** @param {Held} held */
  function firstBox({ from, pieces }) {
    const { layout, at } = view.geometry;
    const box = slotBox(layout, at.rack, model.slots.indexOf(pieces[0]));
    if (from === "rack") return box;
    const { x, y } = centre(from === "stock" ? at.stock : view.boxOf(from));
    return { ...box, x: x - box.w / 2, y: y - box.h / 2 };
  }

  /** @param {PointerEvent} event */
  function down(event) {
    if (!event.isPrimary || event.button) return;
    cancel();
    dragged = false;
    const found = model.state.playing && pressed(event);
    if (!found) return;
    const held = { ...found, dragged: true };
    const start = view.pointOf(event);
    const corner = { x: event.clientX - start.x, y: event.clientY - start.y };
    const begun = (press = { id: event.pointerId, start, corner, box: firstBox(held), held });
    if (event.pointerType !== "touch" || held.from !== "rack") return;
    holdTimer = setTimeout(() => {
      held.pieces = groupAround(model.slots, held.pieces[0]);
      begun.box = firstBox(held);
      if (held.pieces.length > 1) lift(begun, start);
    }, GROUP_HOLD_MS);
  }

  /** @param {Press} current @param {Point} point */
  function lift(current, point) {
    clearTimeout(holdTimer);
    current.dragging = dragged = true;
    root.setPointerCapture(current.id);
    view.held = current.held;
    view.look = null;
    hand.recheck();
    view.render();
    follow(current, point);
  }

  /** Moves the held tiles, and shows where they would land. @param {Press} current @param {Point} point */
  function follow(current, point, dropping = false) {
    const { held } = view;
    if (!held?.dragged) return;
    const { layout, at } = view.geometry;
    const { box, start } = current;
    const first = { ...box, x: box.x + point.x - start.x, y: box.y + point.y - start.y };
    held.pieces.forEach((piece, i) =>
      view.sprites.carry(keyOf(piece), { ...first, x: first.x + i * layout.unit }),
    );
    view.point = point;
    const target = view.targetAt(point);
    const onRack = !target && distance(point, at.rack) < layout.unit * 0.6;
    const { slot, after } = slotAt(layout, at.rack, { x: centre(first).x, y: point.y });
    const aim = onRack ? `${slot} ${after}` : String(target && view.targets.indexOf(target));
    const room = () => (onRack ? place(model.slots, held.pieces, slot, after) : undefined);
    if (dropping) {
      held.preview = room();
      return;
    }
    const { rest = start } = current;
    const passing =
      onRack && Math.hypot(point.x - rest.x, point.y - rest.y) > layout.unit * LINGER_SLOTS;
    const forgotten = !holdTimer && onRack !== !!held.preview;
    if (aim !== current.aim) showAim(view.frame, target);
    else if (!passing && !forgotten) return;
    current.aim = aim;
    current.rest = point;
    clearTimeout(holdTimer);
    holdTimer = setTimeout(() => {
      holdTimer = 0;
      if (view.held === held) view.makeRoom(room());
    }, LINGER_MS);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (press?.id !== event.pointerId) return;
    const point = { x: event.clientX - press.corner.x, y: event.clientY - press.corner.y };
    const slop = event.pointerType === "mouse" ? MOUSE_SLOP : TOUCH_SLOP;
    if (press.dragging) follow(press, point);
    else if (!event.buttons) cancel();
    else if (distance(point, { ...press.start, w: 0, h: 0 }) > slop) lift(press, point);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (press?.id !== event.pointerId) return;
    const point = view.pointOf(event);
    if (press.dragging) follow(press, point, true);
    const { held } = view;
    if (press.dragging && held?.dragged) {
      const target = view.targetAt(point);
      const places = /** @type {const} */ (["discard", "finish", "melds"]);
      const missed = places.find((to) => !distance(point, view.boxOf(to)));
      // A drawn tile that is let go short of the rack was still meant to be drawn.
      const pulled = held.preview || point.y - press.start.y > press.box.h;
      if (held.from !== "rack") {
        if (pulled) hand.draw(held.from, held.preview);
      } else if (target) hand.send(target);
      else if (held.preview) hand.rearrange(held.preview);
      else if (missed) hand.decline(missed);
    }
    cancel();
  }

  function cancel() {
    clearTimeout(holdTimer);
    press = view.point = null;
    if (view.held?.dragged) hand.select([]);
  }

  /** Taps, and Enter or Space on a button. @param {MouseEvent} event */
  function click(event) {
    if (dragged && event.detail) return;
    const [to, pile, look, drop, grip, action] = [
      "place",
      "pile",
      "look",
      "drop",
      "grip",
      "action",
    ].map((name) => dataAt(event, name));
    const inPage = Object.values(view.frame.slots).some((slot) =>
      event.composedPath().includes(slot),
    );
    if (inPage) return;
    const { held, targets, geometry } = view;
    const piece = grip ? model.slots[Number(grip)] : view.pieceAt(event.target);
    const point = view.pointOf(event);
    const named = targets.find(({ place: at, layOff: on }) =>
      on ? drop === dropName(on) : areaOf(at) === to,
    );
    const target = (!drop && event.detail && view.targetAt(point)) || named;

    // The first tap lifted the tile, so the second may land just under it.
    const twice = repeats(event, selecting) && (grip || !piece || held?.pieces[0] === piece);
    selecting = event.detail && piece && !grip && !held ? event : undefined;

    if (twice && held && model.state.turn === model.state.pov) hand.act("discard");
    else if (action) hand.act(action);
    else if (look) hand.look(Number(look));
    else if ((piece || to === "rack") && model.state.playing) {
      if (held && !(piece && held.pieces.includes(piece))) {
        const slot = piece
          ? model.slots.indexOf(piece)
          : slotAt(geometry.layout, geometry.at.rack, point).slot;
        hand.rearrange(place(model.slots, held.pieces, slot));
      } else if (!piece || (held && !grip)) hand.select([]);
      else hand.select(grip ? groupAround(model.slots, piece) : [piece]);
    } else if (target) hand.send(target);
    else if (to === "stock" || (to === "left" && hand.drawable(to))) hand.draw(to);
    else if (held && to && to !== "left") hand.decline(to);
    else if (pile) hand.look(Number(pile));
    else if (to === "melds" && model.staged.length) hand.act("collect");
    else if (to === "melds") hand.toggleEnlarged();
    else hand.select([]);
  }

  root.addEventListener("pointerdown", down, { signal });
  root.addEventListener("pointermove", move, { signal });
  root.addEventListener("pointerup", up, { signal });
  root.addEventListener("pointercancel", (event) => press?.id === event.pointerId && cancel(), {
    signal,
  });
  root.addEventListener("lostpointercapture", (event) => event.target === root && cancel(), {
    signal,
  });
  root.addEventListener("contextmenu", (event) => press && event.preventDefault(), { signal });
  // A flick would otherwise start an unseen fling, and Chromium spends the next tap on stopping it.
  root.addEventListener("touchmove", (event) => press?.dragging && event.preventDefault(), {
    signal,
    passive: false,
  });
  root.addEventListener("click", click, { signal });
  signal.addEventListener("abort", () => clearTimeout(holdTimer));
}
