// The table's chat, in a drawer. While it is shut, new lines pass by as news.

import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { mountChat } from "../net/chat.js";
import { createSheet, iconButton } from "./controls.js";

const LONGEST_PREVIEW = 80;

/**
 * @param {HTMLElement} parent
 * @param {import("./session.js").Session} session
 * @returns {HTMLElement} the button that opens it
 */
export function mountChatPanel(parent, { socket, gameId, emitter }) {
  const sheet = createSheet(parent, "table-chat");
  const button = iconButton("chat", gettext("Chat"), () => {
    sheet.toggle();
    delete button.dataset.unread;
    find(".chat-log", HTMLElement, sheet.body).lastElementChild?.scrollIntoView();
    find(".chat-form input", HTMLElement, sheet.body).focus();
  });
  sheet.title.textContent = gettext("Chat");
  sheet.body.removeAttribute("tabindex");
  mountChat(sheet.body, socket, gameId, {
    onMessage(name, text) {
      if (sheet.dialog.open) return;
      button.dataset.unread = "";
      const letters = [...text];
      const preview =
        letters.length > LONGEST_PREVIEW ? `${letters.slice(0, LONGEST_PREVIEW).join("")}…` : text;
      emitter.broadcast({ type: "news", text: `${name}: ${preview}` });
    },
  });
  return button;
}
