// Calls a player who is looking elsewhere: the tab's title, and a warning before time runs out.

import { isMyTurn } from "../game/choices.js";
import { gettext } from "../i18n.js";
import { timeLeft } from "./board-view.js";

const HURRY_MS = 5000;

/** @param {import("./session.js").Session} session */
export function mountTurnCues(session) {
  const { emitter } = session;
  const title = document.title;
  /** @type {import("../game/types.js").Clock | null} */
  let warned = null;

  emitter.subscribe({
    render({ state }) {
      const next = isMyTurn(state) || state.prompt ? `● ${gettext("Your turn")} · ${title}` : title;
      if (document.title !== next) document.title = next;
    },
    tick() {
      const { clock } = session.state;
      if (!clock || clock === warned || !isMyTurn(session.state) || timeLeft(clock) > HURRY_MS)
        return;
      warned = clock;
      emitter.broadcast({ type: "sound", name: "hurry" });
    },
  });
}
