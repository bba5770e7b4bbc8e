// The foot of a live table's score sheet: ready for the next round, or a rematch.

import { el, onChange } from "../dom.js";
import { offerFriendship } from "../friends/at-table.js";
import { dealFollows, isMinded, isSeated, isThere } from "../game/choices.js";
import { nameAt, SEATS } from "../game/state.js";
import { format, gettext } from "../i18n.js";
import { timeLeft } from "./board-view.js";
import { refill, wayOut } from "./controls.js";
import { replayUrl } from "./score-sheet.js";

/** @import { State } from "../game/types.js" */

/** @param {State} state */
const secondsLeft = ({ clock, paused }) => (clock ? Math.ceil(timeLeft(clock, paused) / 1000) : 0);

/** @param {State} state */
function votes(state) {
  const agreed = dealFollows(state) ? state.ready : state.rematch;
  return {
    agreed,
    awaited: SEATS.filter((seat) => !agreed.includes(seat) && isThere(state, seat)),
  };
}

/** @param {State} state */
function outlook(state) {
  const { stage, seat } = state;
  const { agreed, awaited } = votes(state);
  const values = {
    seconds: secondsLeft(state),
    names: awaited.map((other) => nameAt(state, other)).join(", "),
  };
  if (state.paused) return gettext("The game is paused.");
  const isReady = seat !== null && agreed.includes(seat);
  if (!state.info.turnTime && dealFollows(state))
    return isReady
      ? values.names && format(gettext("Waiting for %(names)s."), values)
      : gettext("The next round starts when everyone is ready.");
  if (!values.seconds || stage === "playing") return "";
  if (isReady)
    return values.names && format(gettext("Waiting for %(names)s (%(seconds)s s)"), values);
  if (stage === "break") return format(gettext("Next round in %(seconds)s s"), values);
  if (dealFollows(state)) return format(gettext("Next match in %(seconds)s s"), values);
  return seat === null ? "" : format(gettext("%(seconds)s s to ask for a rematch"), values);
}

/**
 * @param {HTMLElement} footer
 * @param {import("./session.js").Session} session
 */
export function mountBetweenRounds(footer, session) {
  const note = el("p", { class: "muted small" });

  /** @param {string} label @param {() => unknown} onclick */
  const primary = (label, onclick, disabled = false) =>
    el("button", { class: "primary", "data-key": "go", disabled, onclick }, label);

  /** @param {State} state */
  function nextStep(state) {
    const { stage, seat, ready, rematch } = state;
    if (seat === null) return null;
    if (dealFollows(state) && isMinded(state))
      return primary(gettext("Take my seat back"), () => session.sit());
    if (dealFollows(state))
      return primary(gettext("Ready"), () => session.act("okey_ready"), ready.includes(seat));
    if (stage !== "over" || !secondsLeft(state)) return null;
    return primary(gettext("Rematch"), askForRematch, rematch.includes(seat));
  }

  function askForRematch() {
    if (isMinded(session.state)) session.sit();
    return session.act("okey_rematch");
  }

  const friendsOffer = el("div", { class: "add-friends" });
  const addFriends = onChange((/** @type {number} */ table, /** @type {number} */ _deal) =>
    offerFriendship(friendsOffer, table),
  );

  const draw = onChange((/** @type {unknown[]} */ ..._parts) => {
    const { state } = session;
    const { info, deal, result, stage, rematchGame } = state;
    if (stage === "over" && state.seat !== null && info.tableId) addFriends(info.tableId, deal);
    refill(
      footer,
      result && [
        stage === "over" && friendsOffer,
        note,
        el(
          "a",
          { class: "button", href: replayUrl(info.tableId, deal), target: "_blank" },
          gettext("Replay"),
        ),
        stage === "over" && wayOut("button"),
        rematchGame
          ? el(
              "a",
              { class: "button primary", href: `/t/${rematchGame}/` },
              gettext("Go to the rematch"),
            )
          : nextStep(state),
      ],
    );
  });

  function update() {
    const { state } = session;
    const { agreed, awaited } = votes(state);
    // The deal is on its way, and closes the sheet.
    if (dealFollows(state) && !state.paused && agreed.length && !awaited.length) return;
    if (state.result) note.textContent = outlook(state);
    draw(
      state.result,
      state.stage,
      state.info,
      state.ready,
      state.rematch,
      state.rematchGame,
      state.result && !secondsLeft(state),
    );
  }

  session.emitter.subscribe({
    render: update,
    tick: () => session.state.result && update(),
    bookEvent({ event, state }) {
      const hasAsked = state.seat !== null && state.rematch.includes(state.seat);
      if (event.type === "okey_rematch_started" && isSeated(state) && hasAsked)
        location.assign(`/t/${event.game}/?sit`);
    },
  });
}
