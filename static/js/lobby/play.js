// The buttons that start a game at once: a lobby game, 101 of another kind, or a table with bots.

import { find } from "../dom.js";
import { atom } from "../net/bert.js";
import { sitAtNewTable } from "./new-table.js";
import { keepWish, takeWish } from "./wish.js";

/** @import { GameSocket } from "../net/socket.js" */

/** The buttons that stand for 101 with this option on. */
const KINDS_OF_101 = ["pairs", "katlamali"];

/**
 * @param {HTMLFormElement} form
 * @param {GameSocket | null} socket null while signed out
 * @param {boolean} resume the visitor has just been made a guest in order to play
 */
export function mountPlay(form, socket, resume) {
  /**
   * @param {string} game the value of the button
   * @param {string} level of the bots, or empty for any opponents
   */
  async function play(game, level) {
    const lobbyGame = level ? null : form.dataset[game];
    const isKind = KINDS_OF_101.includes(game);
    const options = {
      game_type: atom(game === "standard" ? game : "yuzbir"),
      ...(isKind && { [game]: true }),
    };
    if (!socket || socket.status === "signed_out") {
      if (!lobbyGame) keepWish(game, level);
      find("[name=next]", HTMLInputElement, form).value = lobbyGame ?? `${location.pathname}#play`;
      form.submit();
    } else if (lobbyGame) {
      location.assign(lobbyGame);
    } else if (isKind && !level) {
      await sitAtNewTable(form, socket, { ...options, late_entry: true }, "find_game");
    } else {
      // Nobody is kept waiting at a table of bots, so it has no clock.
      const bots = { bots: 3, bot_level: atom(level || "normal"), private: true, turn_timeout: 0 };
      await sitAtNewTable(form, socket, { ...options, ...bots });
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const game = event.submitter?.getAttribute("value") ?? "standard";
    void play(game, find("[name=level]", HTMLSelectElement, form).value);
  });

  const { game, level } = takeWish();
  if (socket && resume && game) void play(game, level);
}
