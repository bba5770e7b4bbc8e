// The one line that says what the viewer can do.

import { tileName } from "../board/tile.js";
import { isMinded, isMyTurn, offeredTile } from "../game/choices.js";
import { nameAt } from "../game/state.js";
import { format, gettext } from "../i18n.js";
import { resultHeadline } from "./score-words.js";

/** @import { State } from "../game/types.js" */

const REFUSAL_SHOWN_MS = 6000;

/** @param {State} state */
function instruction(state) {
  const { yuzbir, seat } = state;
  if (state.mustTake) {
    const tile = offeredTile(state);
    if (!tile) return gettext("Your turn: draw from the stock.");
    return format(gettext("Your turn: draw from the stock, or take the %(tile)s."), {
      tile: tileName(tile),
    });
  }
  if (!yuzbir || seat === null) return gettext("Discard a tile, or finish.");
  if (yuzbir.owed) return gettext("Play the tile you took to the table, or put it back.");
  if (yuzbir.openings[seat]) return gettext("Lay what you can, then discard.");
  if (yuzbir.declared.includes(seat))
    return format(gettext("Open with %(pairs)s pairs, or discard."), yuzbir.thresholds[seat]);
  return format(
    gettext("Open with %(series)s points or %(pairs)s pairs, or discard."),
    yuzbir.thresholds[seat],
  );
}

/** @param {State} state @param {number} seat */
const isAway = ({ info, away, seat: mine }, seat) =>
  seat !== mine && away.some((id) => id === info.players[seat]?.id);

/** @param {State} state */
export function statusOf(state) {
  if (state.stage === "closed") return gettext("This table is closed.");
  if (state.stage === "waiting") return gettext("Waiting for players.");
  if (state.stage === "over") return gettext("The match is over.");
  if (state.paused) return gettext("The game is paused.");
  if (isMinded(state)) return gettext("A bot is playing for you.");
  if (state.prompt) return gettext("A house rule has a question for you.");
  const awaited = state.asking?.seat ?? (state.result ? null : state.turn);
  if (awaited !== null && !state.info.turnTime && isAway(state, awaited)) {
    const sentence = gettext("%(name)s is not here. After 3 minutes, a bot plays for them.");
    return format(sentence, { name: nameAt(state, awaited) });
  }
  if (state.asking) {
    return format(gettext("%(name)s is answering a house rule."), {
      name: nameAt(state, state.asking.seat),
    });
  }
  if (state.result) return resultHeadline(state, state.result);
  if (isMyTurn(state)) return instruction(state);
  if (state.turn === null) return gettext("Dealing…");
  return format(gettext("%(name)s is playing."), { name: nameAt(state, state.turn) });
}

/**
 * @param {HTMLElement} line
 * @param {import("../game/emitter.js").Emitter} emitter
 * @param {() => boolean} [canGoOut]
 */
export function mountStatus(line, emitter, canGoOut = () => false) {
  let standing = { text: "", tone: "" };
  /** @type {typeof standing | null} a refusal or a hint, until the situation changes */
  let remark = null;
  let timer = 0;

  function draw() {
    const { text, tone } = remark ?? standing;
    if (line.textContent !== text) line.textContent = text;
    line.dataset.tone = tone;
  }

  /** @param {typeof remark} next */
  function setRemark(next) {
    clearTimeout(timer);
    remark = next;
    draw();
  }

  /** @param {{state: State}} event */
  function render({ state }) {
    const wins = isMyTurn(state) && canGoOut();
    const text = `${wins ? gettext("You can go out!") : ""} ${statusOf(state)}`.trim();
    if (text === standing.text) return;
    standing = { text, tone: isMyTurn(state) ? "turn" : "" };
    setRemark(null);
  }

  emitter.subscribe({
    render,
    boardDeal: render,
    refused({ text }) {
      setRemark({ text, tone: "error" });
      timer = setTimeout(setRemark, REFUSAL_SHOWN_MS, null);
    },
    advice: ({ text }) => setRemark({ text, tone: "turn" }),
    boardMove: () => setRemark(null),
  });
  draw();
}
