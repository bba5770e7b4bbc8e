/** Turns keys into what the hand does. */

import { format, gettext } from "../i18n.js";
import { columnsOf, groupAround, piecesOf, place } from "./rack.js";

/** @import { Hand } from "./hand.js" */
/** @import { Piece } from "./types.js" */

/** @type {Record<string, string>} */
const ACTIONS = {
  x: "discard",
  f: "finish",
  o: "open",
  l: "lay-off",
  b: "leave",
  c: "collect",
  r: "sort-runs",
  p: "sort-pairs",
};
/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

/** @param {Hand} hand @param {AbortSignal} signal */
export function listenToKeys(hand, signal) {
  const { model, view } = hand;

  /** @param {Piece[]} pieces @param {[number, number]} arrow */
  function carry(pieces, [across, down]) {
    const columns = columnsOf(model.slots);
    const slot = model.slots.indexOf(pieces[0]) + across + down * columns;
    if (slot < 0 || slot >= model.slots.length) return;
    model.rearrange(place(model.slots, pieces, slot));
    hand.select(pieces);
    const at = model.slots.indexOf(pieces[0]);
    const where = { row: Math.floor(at / columns) + 1, slot: (at % columns) + 1 };
    view.say(format(gettext("Row %(row)s, slot %(slot)s"), where));
  }

  /** @param {Piece | undefined} from @param {[number, number]} arrow */
  function walk(from, [across, down]) {
    const { slots } = model;
    const pieces = piecesOf(slots);
    if (from && across) {
      view.cursor = slots.indexOf(
        pieces[(pieces.indexOf(from) + across + pieces.length) % pieces.length],
      );
    } else if (from) view.cursor = slots.indexOf(from) + down * columnsOf(slots);
    view.moveTabStop(true);
  }

  /** @param {KeyboardEvent} event */
  function keydown(event) {
    const { target } = event;
    const typing =
      target instanceof Element &&
      target.closest("input, textarea, select, dialog, [contenteditable]");
    if (typing || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const key = event.key?.toLowerCase();
    if (key === "escape" && view.enlarged) hand.toggleEnlarged();
    if (key === "escape" && (view.held || view.look !== null)) hand.select([]);
    if (!model.state.playing || view.held?.dragged) return;
    const focused = view.pieceAt(target);
    if (
      key in ARROWS &&
      (target === document.body || event.composedPath().includes(view.frame.root))
    ) {
      if (view.held) carry(view.held.pieces, ARROWS[key]);
      else walk(focused, ARROWS[key]);
    } else if (event.repeat) return;
    else if (key === "d" || key === "t") {
      const before = piecesOf(model.slots);
      hand.draw(key === "d" ? "stock" : "left");
      const drawn = model.slots.findIndex((piece) => piece && !before.includes(piece));
      if (drawn >= 0) view.cursor = drawn;
      view.moveTabStop(true);
    } else if (key === "g" && focused) hand.select(groupAround(model.slots, focused));
    else if (key in ACTIONS) hand.act(ACTIONS[key], focused);
    else return;
    event.preventDefault();
  }

  document.addEventListener("keydown", keydown, { signal });
}
