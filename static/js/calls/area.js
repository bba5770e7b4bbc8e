// The corner of every signed-in page in which calls show: invitations, and calls to a table.

import { el } from "../dom.js";

const RUNG_KEY = "okey.rung";

/** @type {HTMLElement | undefined} */
let area;

/** A part of the area for one feature's cards. */
export function callSlot() {
  area ??= document.body.appendChild(el("div", { class: "calls", "aria-live": "polite" }));
  return area.appendChild(el("div"));
}

/** @param {import("../dom.js").Child | import("../dom.js").Child[]} text @param {HTMLElement[]} buttons */
export function callCard(text, ...buttons) {
  return el("div", { class: "card" }, el("p", {}, text), el("div", { class: "row" }, buttons));
}

/** Sounds once for a call, though the next page shows it again. @param {string} call */
export async function ring(call) {
  if (sessionStorage.getItem(RUNG_KEY) === call) return;
  sessionStorage.setItem(RUNG_KEY, call);
  (await import("../play/sound.js")).playSound("call");
}
