// What a chat room shows: stored lines in their order, notes, and the player's unsent lines.

import { el, fill } from "../dom.js";
import { gettext } from "../i18n.js";
import { lineControl } from "../moderation/line-menu.js";

/** @typedef {{id: number, speaker: string, name: string, text: string, time: number}} Line */

const KEPT_LINES = 100;

export function createLog() {
  const [said, unsent] = [el("div"), el("div")];
  const attributes = { class: "chat-log", role: "log", tabindex: 0, "aria-label": gettext("Chat") };
  const element = el("div", attributes, said, unsent);
  /** @type {Set<number>} */
  const known = new Set();
  let lastId = 0;

  const scrollToEnd = () => void (element.scrollTop = element.scrollHeight);

  /** @param {HTMLElement} row @param {Element | null} [before] */
  function insert(row, before = null) {
    const following = element.scrollHeight - element.scrollTop - element.clientHeight < 40;
    said.insertBefore(row, before);
    if (said.childElementCount > KEPT_LINES) said.firstElementChild?.remove();
    if (following) scrollToEnd();
  }

  /** @param {string} text */
  const note = (text) => insert(el("p", { class: "chat-line system" }, text));

  /** @param {string} speaker @param {string} name */
  function rename(speaker, name) {
    const labels = said.querySelectorAll(`[data-speaker="${CSS.escape(speaker)}"] .chat-name`);
    for (const label of labels) if (label.textContent !== name) label.textContent = name;
  }

  /** @param {Line} line @param {boolean} own @returns {boolean} false if it was there already */
  function add(line, own) {
    rename(line.speaker, line.name);
    if (known.has(line.id)) return false;
    known.add(line.id);
    lastId = Math.max(lastId, line.id);
    const title = new Date(line.time).toLocaleString(document.documentElement.lang);
    const row = el(
      "p",
      { class: "chat-line", "data-line": line.id, "data-speaker": line.speaker, title },
      el("span", { class: "chat-name" }, line.name),
      line.text,
      !own && lineControl({ ...line, note }),
    );
    const isLater = (/** @type {Element} */ row) => Number(row.getAttribute("data-line")) > line.id;
    insert(row, [...said.children].find(isLater));
    return true;
  }

  /** @param {import("./unsent.js").UnsentLines} lines @param {string | undefined} name */
  function showUnsent(lines, name) {
    /** @param {string} label @param {() => void} onclick */
    const button = (label, onclick) => el("button", { class: "small", onclick }, label);
    const rows = lines.lines.map((line) =>
      el(
        "p",
        { class: `chat-line ${line.failed ? "failed" : "sending"}` },
        el("span", { class: "chat-name" }, name),
        line.text,
        el(
          "span",
          { class: "chat-state" },
          line.failed ? gettext("Not sent") : gettext("Sending…"),
          line.failed && button(gettext("Send again"), () => lines.send(line)),
          line.failed && button(gettext("Delete"), () => lines.drop(line)),
        ),
      ),
    );
    fill(unsent, rows);
    if (rows.length) scrollToEnd();
  }

  return { element, note, add, rename, showUnsent, scrollToEnd, lastId: () => lastId };
}
