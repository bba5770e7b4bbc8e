// What must not be missed: a lost connection, a pause, a closed door, an admin's announcement.

import { el, fill, onChange } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { timeLeft } from "./board-view.js";
import { wayOut } from "./controls.js";

/**
 * @param {HTMLElement} parent
 * @param {import("./session.js").Session} session
 */
export function mountBanner(parent, session) {
  const { socket, emitter } = session;
  const banner = el("div", { class: "banner", role: "alert", hidden: true });
  const countdown = el("span", { class: "number", "aria-hidden": true });
  let turnedAway = "";
  let lostSeat = "";
  let hadSeat = false;
  let announcement = "";
  let offline = false;
  parent.append(banner);

  function dismiss() {
    announcement = "";
    update();
  }

  const signIn = `/accounts/login/?next=${location.pathname}`;
  const extras = {
    none: null,
    offline: el("span", { class: "spinner" }),
    paused: countdown,
    signedOut: el("a", { class: "button small", href: signIn }, gettext("Sign in")),
    shut: wayOut("button small"),
    announcement: el("button", { class: "small", onclick: dismiss }, gettext("Close")),
  };

  /** @returns {[keyof typeof extras, string]} */
  function mostPressing() {
    const { stage, paused, pausedByAdmin } = session.state;
    if (socket.status === "signed_out") return ["signedOut", gettext("You have been signed out.")];
    if (turnedAway) return ["shut", turnedAway];
    if (offline) return ["offline", socket.refusal || gettext("Connection lost. Reconnecting…")];
    if (announcement)
      return ["announcement", format(gettext("Announcement: %(text)s"), { text: announcement })];
    if (stage === "closed") return ["shut", gettext("This table is closed.")];
    if (lostSeat) return ["shut", lostSeat];
    if (pausedByAdmin) return ["paused", gettext("An admin has paused the game.")];
    return paused ? ["paused", gettext("The game is paused.")] : ["none", ""];
  }

  const draw = onChange((/** @type {keyof typeof extras} */ kind, /** @type {string} */ text) => {
    banner.hidden = !text;
    parent.toggleAttribute("data-shown", !!text);
    banner.dataset.kind = kind;
    fill(banner, el("span", {}, text), extras[kind]);
  });

  function update() {
    const { pauseClock } = session.state;
    const clock = pauseClock ? new Date(timeLeft(pauseClock)).toISOString().slice(15, 19) : "";
    if (countdown.textContent !== clock) countdown.textContent = clock;
    draw(...mostPressing());
  }

  socket.on("status", (status) => {
    // Being attached again is not enough: the table is stale until its snapshot comes.
    offline ||= status === "reconnecting";
    update();
  });
  socket.on("announcement", (text) => {
    announcement = text;
    update();
  });
  emitter.subscribe({
    render: update,
    tick: update,
    bookEvent({ event }) {
      if (event.type !== "okey_player_removed" || event.player !== socket.me?.id) return;
      lostSeat =
        event.by === "host"
          ? gettext("The host has removed you from this table.")
          : gettext("An admin has removed you from this table.");
    },
    snapshot({ state }) {
      // Before the start, the waiting room offers a seat again.
      if (state.seat !== null) lostSeat = "";
      else if (hadSeat && state.stage !== "waiting")
        lostSeat ||= gettext("You no longer have a seat at this table.");
      hadSeat = state.seat !== null;
      offline = false;
      turnedAway = "";
    },
    turnedAway({ text }) {
      turnedAway = text;
      update();
    },
  });
}
