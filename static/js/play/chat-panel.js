// The table's chat, in a drawer. While it is shut, new lines pass by as news.

import { onChange } from "../dom.js";
import { gettext } from "../i18n.js";
import { createSheet } from "./controls.js";
import { mountChat } from "../chat/chat.js";

const LONGEST_PREVIEW = 80;

/**
 * @param {HTMLElement} parent
 * @param {import("./session.js").Session} session
 * @param {HTMLElement} button marked while there are unread lines
 */
export function mountChatPanel(parent, { socket, gameId, emitter, state }, button) {
  const sheet = createSheet(parent, "table-chat");
  sheet.title.textContent = gettext("Chat");
  sheet.body.removeAttribute("tabindex");
  const chat = mountChat(sheet.body, socket, gameId, {
    onMessage(name, text) {
      if (sheet.dialog.open) return;
      button.dataset.unread = "";
      const letters = [...`${name}: ${text}`];
      if (letters.length > LONGEST_PREVIEW) letters.splice(LONGEST_PREVIEW, Infinity, "…");
      emitter.broadcast({ type: "news", text: letters.join("") });
    },
  });
  if (state.seat === null) chat.note(gettext("Players do not hear spectators during a round."));

  chat.resume();
  const rename = onChange((/** @type {typeof state.info} */ { players }) => {
    for (const player of players) if (player) chat.rename(player.id, player.name);
  });
  emitter.subscribe({ snapshot: chat.resume, render: ({ state }) => rename(state.info) });

  function toggle() {
    sheet.toggle();
    delete button.dataset.unread;
    chat.focus();
  }
  return { toggle, hear: chat.hear };
}
