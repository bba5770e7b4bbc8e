// The queue on every page: that the player is waiting, the call to a match, and the way to its table.

import { callCard, callSlot, ring } from "../calls/area.js";
import { el, fill } from "../dom.js";
import { GAME_NAMES } from "../game/names.js";
import { format, gettext, ngettext } from "../i18n.js";

/**
 * @import { GameSocket } from "../net/socket.js"
 * @typedef {{game_type: string, rated: boolean, people: number, timeout: number}} Terms
 */

/** Only the tab in which Accept was pressed goes to the table by itself. */
const ACCEPTED_KEY = "okey.accepted";

const slot = callSlot();
/** Apart, because a tournament may call while the player is in the queue. */
const tableSlot = callSlot();
const title = document.title;
/** @type {WeakSet<GameSocket>} */
const known = new WeakSet();
let countdown = 0;

/** @param {HTMLElement | false} card */
function show(card) {
  clearInterval(countdown);
  document.title = title;
  fill(slot, card);
}

/** @param {string} label @param {() => unknown} onclick */
const button = (label, onclick, look = "") => el("button", { class: look, onclick }, label);

/** @param {Terms} terms */
function offerWords({ game_type: gameType, rated, people }) {
  const values = { game: GAME_NAMES[gameType], count: people - 1 };
  if (rated) return format(gettext("Four are here for a rated match of %(game)s!"), values);
  if (people === 1)
    return format(gettext("Nobody else has come yet. Play %(game)s unrated, with bots?"), values);
  const words = ngettext(
    "Play %(game)s unrated, with %(count)s other who is waiting and bots?",
    "Play %(game)s unrated, with %(count)s others who are waiting and a bot?",
    values.count,
  );
  return format(words, values);
}

/** @param {GameSocket} socket @param {number} offer @param {Terms} terms */
function showOffer(socket, offer, terms) {
  const endsAt = performance.now() + terms.timeout;
  const clock = el("span", { class: "badge", "aria-hidden": true });
  const tick = () =>
    fill(clock, String(Math.max(0, Math.ceil((endsAt - performance.now()) / 1000))));
  function accept() {
    sessionStorage.setItem(ACCEPTED_KEY, "yes");
    socket.send("accept_match", offer);
  }
  const no = terms.rated ? gettext("Not now") : gettext("Keep waiting");
  show(
    callCard(
      [offerWords(terms), " ", clock],
      button(no, () => socket.send("decline_match", offer)),
      button(gettext("Accept"), accept, "primary"),
    ),
  );
  tick();
  countdown = window.setInterval(tick, 500);
  document.title = `🔔 ${title}`;
  // They would cover the call. A form keeps what was typed.
  for (const dialog of document.querySelectorAll("dialog"))
    dialog.closest(".fill") || dialog.close();
  void ring(`offer ${offer}`);
}

/** @param {GameSocket} socket @param {number} table */
function showTable(socket, table) {
  const href = `/t/${table}/`;
  const hasAccepted = sessionStorage.getItem(ACCEPTED_KEY);
  sessionStorage.removeItem(ACCEPTED_KEY);
  // Having come, the player's other pages need not call them any more.
  if (location.pathname === href) return void socket.send("cancel_seek");
  const link = el("a", { class: "button primary", href }, gettext("Sit down"));
  const close = button(gettext("Close"), () => {
    document.title = title;
    fill(tableSlot);
  });
  show(false);
  fill(tableSlot, callCard(gettext("Your table is ready."), close, link));
  if (hasAccepted) return location.assign(href);
  document.title = `🔔 ${title}`;
  void ring(`table ${table}`);
}

/** @param {GameSocket} socket @param {{game_type: string, waiting: number}} seek */
function showWaiting(socket, { game_type: gameType, waiting }) {
  const words = gettext("You are in the queue for %(game)s: %(count)s waiting.");
  const cancel = button(gettext("Leave the queue"), () => socket.send("cancel_seek"), "small");
  // The lobby says so itself, and a board should not be covered.
  const isWanted = !document.querySelector("#rated, .scene");
  show(isWanted && callCard(format(words, { game: GAME_NAMES[gameType], count: waiting }), cancel));
}

/** @param {GameSocket} socket @param {string} reason */
function showEnding(socket, reason) {
  const words =
    reason === "gone"
      ? gettext("You were away, so you have left the queue.")
      : gettext("You missed the call, so you have left the queue.");
  const close = button(gettext("Close"), () => socket.send("cancel_seek"));
  if (reason === "cancelled") fill(tableSlot);
  show(reason !== "cancelled" && callCard(words, close));
}

/** @param {GameSocket} socket @param {string} name of the message @param {any[]} fields */
export function showSeek(socket, name, [first, second]) {
  // The server says again whatever still holds.
  if (!known.has(socket)) {
    known.add(socket);
    socket.on("session_attached", () => {
      show(false);
      fill(tableSlot);
    });
  }
  if (name === "table_ready") return showTable(socket, first);
  if (name === "match_accepted")
    return show(callCard(gettext("Waiting for the others to accept…")));
  sessionStorage.removeItem(ACCEPTED_KEY);
  /** @type {(props: [string, unknown][]) => any} */
  const read = Object.fromEntries;
  if (name === "match_found") showOffer(socket, first, read(second));
  else if (name === "seeking") showWaiting(socket, read(first));
  else showEnding(socket, first);
}
