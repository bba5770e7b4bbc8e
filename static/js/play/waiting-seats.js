// The four seats of a waiting table, with what the viewer may do about each.

import { el } from "../dom.js";
import { isThere } from "../game/choices.js";
import { SEATS } from "../game/state.js";
import { format, gettext } from "../i18n.js";

/**
 * @import { State } from "../game/types.js"
 * @import { Session } from "./session.js"
 */

/** The seat of the table's maker, while they are there. @param {State} state */
export const hostSeat = (state) =>
  SEATS.find((seat) => isThere(state, seat) && state.info.players[seat]?.id === state.info.host);

/** @param {number} seat */
export const across = (seat) => (seat + 2) % 4;

/** @param {State} state */
export const peopleSeats = ({ info }) =>
  SEATS.filter((seat) => info.players[seat] && !info.players[seat].isBot);

/** @param {State} state @param {number} seat @param {Session} session */
function offers(state, seat, session) {
  const { info, seat: mine } = state;
  const player = info.players[seat];
  /** @type {[string, () => unknown][]} */
  const offered = [];
  if (seat === mine || info.reserved) return offered;
  const sit = () => session.sit(seat);
  if (!player) offered.push([mine === null ? gettext("Sit here") : gettext("Move here"), sit]);
  // A bot gives way, so that partners can be chosen.
  else if (player.isBot && info.partners && mine !== null)
    offered.push([gettext("Move here"), sit]);
  if (!player || player.isBot || mine === null) return offered;

  const free = () => session.act("okey_free_seat", { seat: seat + 1 });
  /** @param {number} other */
  const swap = (other) => () =>
    session.act("okey_swap_seats", { seat: seat + 1, other: other + 1 });
  const isHost = hostSeat(state) === mine;
  if (isHost && info.partners && seat !== across(mine))
    offered.push([gettext("Make my partner"), swap(across(mine))]);
  else if (isHost) offered.push([gettext("Move along"), swap((seat + 1) % 4)]);
  if (!isThere(state, seat)) offered.push([gettext("Free the seat"), free]);
  else if (isHost) {
    const question = format(gettext("Remove %(name)s from the table?"), { name: player.name });
    offered.push([gettext("Remove from the table"), () => confirm(question) && free()]);
  }
  return offered;
}

/** @param {State} state @param {number} seat @param {Session} session */
export function seatCard(state, seat, session) {
  const { players, partners, host } = state.info;
  const player = players[seat];
  const title = partners
    ? format(gettext("Seat %(seat)s, team %(team)s"), { seat: seat + 1, team: "AB"[seat % 2] })
    : format(gettext("Seat %(seat)s"), { seat: seat + 1 });
  /** @param {string} text */
  const badge = (text, look = "") => el("span", { class: `badge ${look}` }, text);
  return el(
    "li",
    { class: seat === state.seat ? "is-mine" : player ? "" : "is-empty" },
    el("span", { class: "muted small", id: `seat-${seat}` }, title),
    player &&
      el(
        "strong",
        {},
        el("bdi", {}, player.name),
        player.isBot && badge(gettext("bot")),
        player.id === host && badge(gettext("host")),
        state.away.includes(player.id) && badge(gettext("not here"), "warning"),
      ),
    offers(state, seat, session).map(([label, onclick], index) =>
      el(
        "button",
        {
          class: "small",
          "data-key": `${seat}-${index}`,
          "aria-describedby": `seat-${seat}`,
          onclick,
        },
        label,
      ),
    ),
  );
}
