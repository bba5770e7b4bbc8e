// The lobby's card for rated matches: a row for each game's queue.

import { SEEK_NEWS } from "../calls/calls.js";
import { fill, find } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { firstConnection } from "../lobby/new-table.js";
import { atom } from "../net/bert.js";
import { properties } from "../net/terms.js";

/** @typedef {{game_type: string, waiting: number, names: string[]}} Queue */

/**
 * @param {HTMLElement} card
 * @param {import("../net/socket.js").GameSocket} socket
 */
export function mountRated(card, socket) {
  const alert = find("[role=alert]", HTMLElement, card);
  const rows = [...card.querySelectorAll("li")];
  /** The game for which the player is queueing. @type {string | null} */
  let own = null;
  /** @type {(game: string | null) => void} */
  let onChange = () => {};

  /** @param {string} text */
  function say(text) {
    fill(alert, text);
    alert.hidden = !text;
  }

  /** @param {string} game */
  async function seek(game) {
    say("");
    await firstConnection(socket);
    if (socket.status === "signed_out") location.assign("/accounts/login/");
    else if (!socket.send("seek", properties({ game_type: atom(game) })))
      say(gettext("There is no connection. Try again."));
  }

  /** @param {string | null} game */
  function setOwn(game) {
    own = game;
    find("[role=status]", HTMLElement, card).hidden = !own;
    for (const row of rows) {
      const button = row.querySelector("button");
      const isOwn = row.dataset.game === own;
      button?.classList.toggle("primary", !isOwn);
      if (button) fill(button, isOwn ? gettext("Leave the queue") : gettext("Find a match"));
    }
    onChange(own);
  }

  for (const row of rows) {
    const game = row.dataset.game ?? "";
    const press = () => (own === game ? socket.send("cancel_seek") : seek(game));
    row.querySelector("button")?.addEventListener("click", press);
  }
  for (const name of SEEK_NEWS)
    socket.on(name, (...fields) => {
      const props = fields.find(Array.isArray);
      setOwn(props ? Object.fromEntries(props).game_type : null);
    });
  socket.on("session_attached", () => setOwn(null));
  socket.on("error", (request, _reason, text) => request === "seek" && say(text));
  socket.on("queue_list", (/** @type {[string, unknown][][]} */ items) => {
    for (const item of items) {
      const queue = /** @type {Queue} */ (Object.fromEntries(item));
      const names = queue.names.join(", ");
      fill(
        find(`[data-game=${queue.game_type}] .muted`, HTMLElement, card),
        names ? format(gettext("Waiting: %(names)s"), { names }) : gettext("Nobody is waiting."),
      );
    }
  });
  return {
    seek,
    mayBeRated: Boolean(card.querySelector("button")),
    /** @param {(game: string | null) => void} listener */
    onOwnSeek: (listener) => (onChange = listener),
  };
}
