// The control beside someone else's chat line: mute the speaker, or report the line.

import { el } from "../dom.js";
import { format, gettext } from "../i18n.js";

/** @typedef {import("../chat/log.js").Line & {note: (text: string) => void}} Line */

/** @type {Set<string>} */
const muted = new Set();

/** @param {string} id */
export const isMuted = (id) => muted.has(id);

/** Fetches whom the player has muted. Chat works without it, so a failure is let pass. */
export async function loadMuted() {
  const state = await fetchState().catch(() => null);
  if (!state) return;
  muted.clear();
  state.muted.forEach(hide);
}

/** @param {Line} line */
export function lineControl(line) {
  const label = format(gettext("Mute or report %(name)s"), { name: line.name });
  return el(
    "button",
    {
      type: "button",
      class: "quiet chat-control",
      title: label,
      "aria-label": label,
      onclick: () => offerChoices(line),
    },
    "⋯",
  );
}

/** @param {Line} line */
function offerChoices(line) {
  const dialog = el("dialog", { "aria-label": line.name });
  dialog.addEventListener("close", () => dialog.remove());
  const choices = el(
    "form",
    { method: "dialog", class: "actions" },
    el("button", { class: "quiet" }, gettext("Cancel")),
    el("button", { onclick: () => mute(line) }, gettext("Mute")),
    el("button", { class: "danger", onclick: () => report(line) }, gettext("Report")),
  );
  dialog.append(el("h2", {}, line.name), el("p", {}, line.text), choices);
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {Line} line */
async function mute(line) {
  if (!(await post("/chat/mute/", line))) return;
  hide(line.speaker);
  const done = gettext("%(name)s is muted. You can undo this in your settings.");
  line.note(format(done, { name: line.name }));
}

/** @param {Line} line */
async function report(line) {
  if (await post("/chat/report/", line)) line.note(gettext("Reported. An admin will look at it."));
}

/** @param {string} id */
function hide(id) {
  muted.add(id);
  for (const line of document.querySelectorAll(`[data-speaker="${CSS.escape(id)}"]`)) line.remove();
}

/** @returns {Promise<{muted: string[], csrf: string}>} */
async function fetchState() {
  return (await fetch("/chat/mutes/")).json();
}

/**
 * Says why in the chat when it fails.
 * @param {string} url
 * @param {Line} line
 */
async function post(url, { id, speaker, note }) {
  try {
    const headers = { "X-CSRFToken": (await fetchState()).csrf };
    const body = new URLSearchParams({ speaker, line: String(id) });
    const { error } = await (await fetch(url, { method: "POST", headers, body })).json();
    if (error) note(error);
    return !error;
  } catch {
    note(gettext("There is no connection. Try again."));
    return false;
  }
}
