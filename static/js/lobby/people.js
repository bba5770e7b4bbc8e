// The head of the lobby: who is waiting for what, and one button to play with them.

import { el, fill, onChange } from "../dom.js";
import { GAME_NAMES } from "../game/names.js";
import { format, gettext } from "../i18n.js";
import { quickest } from "./quickest.js";

const SENTENCES = {
  waiting: gettext("Waiting to play %(game)s"),
  queue: gettext("Waiting for a rated match of %(game)s"),
  playing: gettext("Playing %(game)s, with room for you"),
};

/**
 * @param {HTMLElement} card
 * @param {import("../net/socket.js").GameSocket} socket
 * @param {ReturnType<typeof import("../matchmaking/rated.js").mountRated>} rated
 */
export function mountPeople(card, socket, rated) {
  /** @type {any[]} */
  let tables = [];
  /** @type {any[]} */
  let queues = [];
  /** @type {string | null} */
  let ownSeek = null;

  const draw = onChange((/** @type {string} */ json) => {
    /** @type {import("./quickest.js").Chance | null} */
    const chance = JSON.parse(json);
    if (!chance) {
      const words = gettext("Nobody else is waiting. Start a game, and others can join you.");
      return fill(card, el("p", { class: "muted" }, words));
    }
    const { kind, game, names, href } = chance;
    const label = gettext("Play with them");
    fill(
      card,
      el(
        "p",
        {},
        el("strong", { class: "truncate" }, names.join(", ")),
        el("span", { class: "muted small" }, format(SENTENCES[kind], { game: GAME_NAMES[game] })),
      ),
      href
        ? el("a", { class: "button primary", href }, label)
        : el("button", { class: "primary", onclick: () => rated.seek(game) }, label),
    );
  });

  function update() {
    const open = queues.filter((queue) => rated.mayBeRated && queue.game_type !== ownSeek);
    draw(JSON.stringify(quickest(tables, open) ?? null));
  }

  socket.on("game_list", (items) => {
    tables = items.map(Object.fromEntries);
    update();
  });
  socket.on("queue_list", (items) => {
    queues = items.map(Object.fromEntries);
    update();
  });
  rated.onOwnSeek((game) => {
    ownSeek = game;
    update();
  });
}
