// The buttons beside the status line: the calls, the hint, and the ways back into play.

import { el } from "../dom.js";
import { isMinded, isMyTurn, isSeated, possibleCalls } from "../game/choices.js";
import { gettext } from "../i18n.js";

/** @import { State } from "../game/types.js" */

/** @param {State} state */
const playsBotsAlone = ({ info, seat }) =>
  info.players.every((player, other) => other === seat || player?.isBot);

/**
 * @param {import("../board/board.js").Board} board
 * @param {import("./session.js").Session} session
 */
export function mountTurnButtons(board, session) {
  const { emitter, gameId, socket } = session;
  let hinting = false;

  /** @returns {Promise<void>} */
  async function showHint() {
    try {
      const { hint } = await import("../coach/hint.js");
      const state = await session.settled();
      if (!isMyTurn(state)) return;
      const { text, groups, ...glow } = await hint({ gameId, socket });
      // A draw made just before may have arrived only now, and would wipe the hint.
      if ((await session.settled()) !== state) return showHint();
      emitter.broadcast({ type: "advice", text });
      if (groups) board.arrange(groups);
      board.set({ hint: glow });
      hinting = true;
    } catch (error) {
      session.refuse(error instanceof Error ? error.message : String(error));
    }
  }

  /** @param {string} label @param {() => unknown} onclick */
  const button = (label, onclick, style = "is-primary") =>
    el("button", { class: `board-button ${style}`, hidden: true, onclick }, label);
  const question = gettext(
    "Declare for pairs? You can then open only pairs, and not opening costs 404.",
  );
  const declare = () => confirm(question) && session.act("okey_declare_pairs");
  const buttons = {
    gosterge: button(gettext("Show gösterge"), () => session.act("okey_has_gosterge")),
    sawOkey: button(gettext("I saw okey"), () => session.act("okey_i_saw_okey")),
    eightTashes: button(gettext("Eight of a number"), () => session.act("okey_i_have_8_tashes")),
    resume: button(gettext("Resume"), () => session.pause("resume")),
    takeBack: button(gettext("Take my seat back"), () => session.sit()),
    hint: button(gettext("Hint"), showHint, ""),
    declarePairs: button(gettext("Go for pairs"), declare, ""),
  };
  board.slots.actions.append(...Object.values(buttons));

  emitter.subscribe({
    render(/** @type {{state: State}} */ { state }) {
      const running = state.stage === "playing" || state.stage === "break";
      /** @type {Record<string, boolean | undefined>} */
      const offered = {
        ...possibleCalls(state),
        resume: running && state.paused && !state.pausedByAdmin && isSeated(state),
        takeBack: running && isMinded(state),
        hint: state.info.aids && isMyTurn(state) && playsBotsAlone(state),
      };
      for (const [name, element] of Object.entries(buttons)) element.hidden = !offered[name];
    },
    bookEvent() {
      if (hinting) board.set({ hint: null });
      hinting = false;
    },
  });
}
