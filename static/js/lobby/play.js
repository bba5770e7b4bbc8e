// "Play now": the lobby game, or a new table with three bots.

import { find } from "../dom.js";
import { atom } from "../net/bert.js";
import { sitAtNewTable } from "./new-table.js";

const WISH_KEY = "okey.play";

/**
 * @param {HTMLFormElement} form
 * @param {import("../net/socket.js").GameSocket | null} socket null while signed out
 * @param {boolean} resume the visitor has just been made a guest in order to play
 */
export function mountPlay(form, socket, resume) {
  /**
   * @param {string} game
   * @param {string} level of the bots, or empty for any opponents
   */
  function play(game, level) {
    const lobbyGame = level ? null : form.dataset[game];
    if (!socket || socket.status === "signed_out") {
      // Kept in the tab and not in the address, so that no link can open tables in someone's name.
      sessionStorage.setItem(WISH_KEY, lobbyGame ? "" : `${game} ${level}`);
      find("[name=next]", HTMLInputElement, form).value = lobbyGame ?? `${location.pathname}#play`;
      form.submit();
    } else if (lobbyGame) {
      location.assign(lobbyGame);
    } else {
      // Nobody is kept waiting at a table of bots, so it has no clock.
      const bots = { bots: 3, bot_level: atom(level || "normal"), private: true, turn_timeout: 0 };
      void sitAtNewTable(form, socket, { game_type: atom(game), ...bots });
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const game = event.submitter?.getAttribute("value") ?? "standard";
    play(game, find("[name=level]", HTMLSelectElement, form).value);
  });

  const [game, level = ""] = sessionStorage.getItem(WISH_KEY)?.split(" ") ?? [];
  sessionStorage.removeItem(WISH_KEY);
  if (socket && resume && game) play(game, level);
}
