// Four tips for a first game on this browser. Each is shown when it applies, and then never again.

import { el, fill } from "../dom.js";
import { isInPlay, isMyTurn, isSeated } from "../game/choices.js";
import { gettext } from "../i18n.js";
import { storedFlag } from "./stored-flag.js";

/** @import { State } from "../game/types.js" */

/** A tip that was only glimpsed, while quick bots played, comes again. */
const READ_MS = 2500;

/** The tips that fit this part of a turn, by name, the first one first. @param {State} state @returns {[string, string][]} */
function tipsFor(state) {
  if (!isSeated(state) || !isInPlay(state) || state.turn === null) return [];
  if (isMyTurn(state) && state.yuzbir?.owed) return [];
  if (isMyTurn(state) && state.mustTake)
    return [["draw", gettext("Tap the face-down tiles, or take the tile on your left.")]];
  /** @type {[string, string]} */
  const goal = state.yuzbir
    ? ["open", gettext("When your groups are worth enough, press Open.")]
    : ["finish", gettext("When 14 tiles lie in runs and sets, press Finish.")];
  if (isMyTurn(state)) return [["discard", gettext("Tap a tile twice to discard it.")]];
  if (state.away.length) return []; // the status line may be saying who is waited for
  return [["arrange", gettext("Drag tiles into runs and sets, with gaps between.")], goal];
}

/**
 * @param {HTMLElement} slot
 * @param {import("../game/emitter.js").Emitter} emitter
 */
export function mountFirstGame(slot, emitter) {
  /** @type {Record<string, ReturnType<typeof storedFlag>>} */
  const flags = {};
  const seen = (/** @type {string} */ name) => (flags[name] ??= storedFlag(`okey.tip.${name}`));
  let shown = { name: "", since: 0, phase: "" };

  emitter.subscribe({
    render(/** @type {{state: State}} */ { state }) {
      const tips = tipsFor(state);
      const phase = tips[0]?.[0] ?? "";
      if (phase === shown.phase) return;
      const followed = shown.name === "draw" || shown.name === "discard";
      if (shown.name && (followed || performance.now() - shown.since > READ_MS))
        seen(shown.name).set(true);
      const [name = "", text] = tips.find(([tip]) => !seen(tip).get()) ?? [];
      shown = { name, since: performance.now(), phase };
      fill(slot, text && el("p", { "data-tip": name }, text));
    },
    // The status line has something to say.
    refused: () => fill(slot),
    advice: () => fill(slot),
  });
}
