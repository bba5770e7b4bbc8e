// A chat room: the lobby's, or a table's.

import { el, fill } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { isMuted, lineControl, loadMuted } from "../moderation/line-menu.js";
import { atom } from "../net/bert.js";

const LONGEST_MESSAGE = 500;
const KEPT_LINES = 100;

/**
 * @param {HTMLElement} element
 * @param {import("../net/socket.js").GameSocket} socket
 * @param {"global" | number} room
 * @param {{onMessage?: (name: string, text: string) => void}} [options] hears the others' lines
 */
export function mountChat(element, socket, room, { onMessage } = {}) {
  const log = el("div", {
    class: "chat-log",
    role: "log",
    tabindex: 0,
    "aria-label": gettext("Chat"),
  });
  const input = el("input", {
    maxlength: LONGEST_MESSAGE,
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: gettext("Say something"),
    "aria-label": gettext("Your message"),
  });
  const form = el(
    "form",
    { class: "chat-form", onsubmit: send },
    input,
    el("button", {}, gettext("Send")),
  );
  element.classList.add("chat");
  fill(element, log, form);
  const mutesKnown = loadMuted();

  // The server sends nothing back for an accepted line, so a refusal is about the last one sent.
  /** @type {{line: HTMLElement, text: string} | null} */
  let lastSent = null;

  /** @param {HTMLElement} line */
  function append(line) {
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    log.append(line);
    if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
    if (following) log.scrollTop = log.scrollHeight;
    return line;
  }

  /** @param {string} text */
  const note = (text) => void append(el("p", { class: "chat-line system" }, text));

  /** @param {SubmitEvent} event */
  function send(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    if (!socket.send("chat", room === "global" ? atom(room) : room, null, null, text)) {
      return note(gettext("There is no connection. Try again."));
    }
    const name = el("span", { class: "chat-name" }, socket.me?.name);
    lastSent = { text, line: append(el("p", { class: "chat-line" }, name, text)) };
    log.scrollTop = log.scrollHeight;
    input.value = "";
  }

  /** @param {string | number} where @param {string} id @param {string} name @param {string} text */
  async function hear(where, id, name, text) {
    await mutesKnown;
    if (where !== room || isMuted(id)) return;
    const speaker = el("span", { class: "chat-name" }, name);
    const control = lineControl({ id, name, text, note });
    append(el("p", { class: "chat-line", "data-speaker": id }, speaker, text, control));
    onMessage?.(name, text);
  }

  function focus() {
    log.scrollTop = log.scrollHeight;
    input.focus();
  }

  const stops = [
    socket.on("chat_event", hear),
    socket.on("announcement", (text) => note(format(gettext("Announcement: %(text)s"), { text }))),
    socket.on("error", (request, _reason, text) => {
      if (request !== "chat") return;
      lastSent?.line.remove();
      input.value ||= lastSent?.text ?? "";
      lastSent = null;
      note(text);
    }),
  ];

  return { note, hear, focus, destroy: () => stops.forEach((stop) => stop()) };
}
