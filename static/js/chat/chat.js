// A chat room: the lobby's, or a table's.

import { el, fill } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { isMuted, loadMuted } from "../moderation/line-menu.js";
import { atom } from "../net/bert.js";
import { properties } from "../net/terms.js";
import { createLog } from "./log.js";
import { phraseRow } from "./phrases.js";
import { UnsentLines } from "./unsent.js";

/** @typedef {import("./log.js").Line} Line */

const LONGEST_MESSAGE = 500;
const HISTORY_RETRY_MS = 3000;

/** @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined; // switched off or full: unsent lines then last only as long as the page
  }
}

/**
 * At a table, call `resume` each time the socket has joined it.
 * @param {HTMLElement} element
 * @param {import("../net/socket.js").GameSocket} socket
 * @param {"global" | number} room
 * @param {{onMessage?: (name: string, text: string) => void}} [options] hears the others' lines
 */
export function mountChat(element, socket, room, { onMessage } = {}) {
  const place = room === "global" ? atom(room) : room;
  const log = createLog();
  const input = el("input", {
    maxlength: LONGEST_MESSAGE,
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: gettext("Say something"),
    "aria-label": gettext("Your message"),
  });
  const form = el(
    "form",
    { class: "chat-form", onsubmit: submit },
    input,
    el("button", {}, gettext("Send")),
  );
  element.classList.add("chat");
  fill(element, log.element, phraseRow(room === "global", say), form);
  const mutesKnown = loadMuted();
  let isInRoom = false;
  let hasHistory = false;

  const storageKey = `unsent-chat-${room}`;
  const unsent = new UnsentLines(
    ({ text, ref }) => isInRoom && socket.send("chat", place, null, null, text, ref),
    () => {
      log.showUnsent(unsent, socket.me?.name);
      withStorage((tab) => tab.setItem(storageKey, JSON.stringify(unsent.lines)));
    },
    withStorage((tab) => JSON.parse(tab.getItem(storageKey) ?? "[]")),
  );

  /** @param {string} text */
  function say(text) {
    unsent.add(text, log.lastId());
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    if (input.value.trim()) say(input.value.trim());
    input.value = "";
  }

  /** @param {Line} line @returns {boolean} whether it is news from someone else */
  function show(line) {
    const own = line.speaker === socket.me?.id;
    if (isMuted(line.speaker) || !log.add(line, own)) return false;
    if (own) unsent.foundStored(line.id, line.text);
    return !own;
  }

  function resume() {
    isInRoom = socket.status === "online";
    unsent.connected();
    socket.send("chat_history", place, properties({ line_ids: true }));
  }

  /** @param {string | number} where @param {[number, string, string, string, number][]} rows */
  async function catchUp(where, rows) {
    await mutesKnown;
    if (where !== room) return;
    const lines = rows.map(([id, speaker, name, text, time]) => ({
      id,
      speaker,
      name,
      text,
      time,
    }));
    const missed = lines.filter(show).pop();
    if (missed && hasHistory) onMessage?.(missed.name, missed.text);
    hasHistory = true;
    log.showUnsent(unsent, socket.me?.name);
  }

  /**
   * A line without an id came before the history was asked for, and so will be in it.
   * @param {string | number} where @param {string} speaker @param {string} name
   * @param {string} text @param {number} [id] @param {number} [time]
   */
  async function hear(where, speaker, name, text, id, time = 0) {
    await mutesKnown;
    if (where !== room || isMuted(speaker)) return;
    if (id ? show({ id, speaker, name, text, time }) : !hasHistory) onMessage?.(name, text);
  }

  /**
   * @param {string | number} where @param {number} ref @param {number} id @param {number} time
   * @param {string} name the player's own, which another tab may have changed
   */
  function acknowledge(where, ref, id, time, name) {
    const line = where === room && unsent.acknowledged(ref);
    if (!line || !socket.me) return;
    log.add({ id, speaker: socket.me.id, name, text: line.text, time }, true);
    log.scrollToEnd();
  }

  /** @param {string} request @param {string} reason @param {string} text */
  function explain(request, reason, text) {
    if (request === "chat_history" && ["try_again", "rate_limited"].includes(reason)) {
      setTimeout(() => isInRoom && resume(), HISTORY_RETRY_MS);
    }
    const line = request === "chat" && unsent.refused(reason);
    if (!line) return;
    input.value ||= line.text;
    log.note(text);
  }

  function focus() {
    log.scrollToEnd();
    // A phone's keyboard would cover the ready phrases.
    if (!matchMedia("(pointer: coarse)").matches) input.focus();
  }

  socket.on("chat_event", hear);
  socket.on("chat_history", catchUp);
  socket.on("chat_ack", acknowledge);
  socket.on("error", explain);
  socket.on("online", log.rename);
  // Another tab may have muted or blocked someone meanwhile.
  document.addEventListener("visibilitychange", () => document.hidden || loadMuted());
  socket.on("announcement", (text) =>
    log.note(format(gettext("Announcement: %(text)s"), { text })),
  );
  socket.on("status", (status) => {
    isInRoom = false;
    unsent.disconnected();
    if (status === "online" && room === "global") resume();
  });

  return { note: log.note, rename: log.rename, hear, focus, resume };
}
