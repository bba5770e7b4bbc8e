/** Players' names where there is little room for them. */

import { el } from "../dom.js";
import { format, gettext } from "../i18n.js";

/** @import { State } from "./types.js" */

const KEPT_ENDING = 4;

/** @param {State} state @param {number} seat */
export const nameOf = ({ players }, seat) =>
  players[seat]?.name ?? format(gettext("Seat %(number)s"), { number: seat + 1 });

/**
 * One letter, in Turkish case: "ilknur" gives İ. Guests all begin alike, so a name that ends in
 * a number and shares its initial gives the last two digits.
 * @param {State} state @param {number} seat
 */
export function initialOf({ players }, seat) {
  const initials = players.map((player) =>
    /\S/u.exec(player?.name.replace(/^\(.*?\)/, "") ?? "")?.[0].toLocaleUpperCase("tr"),
  );
  const shared = initials.some((initial, other) => other !== seat && initial === initials[seat]);
  return (shared && /\d\d$/.exec(players[seat]?.name ?? "")?.[0]) || (initials[seat] ?? "");
}

/**
 * A name that may be cut short. If another at the table begins alike, it loses its middle: it is
 * the end that tells Guest1234 from Guest5678.
 * @param {State} state @param {number} seat @param {string} [name]
 */
export function clippedName(state, seat, name = nameOf(state, seat)) {
  const letters = [...name];
  const start = letters.slice(0, KEPT_ENDING).join("");
  const alike = state.players.some((other, at) => at !== seat && other?.name.startsWith(start));
  // A guest's mark may come first.
  const ending = (alike || name.startsWith("(")) && letters.length > KEPT_ENDING ? letters.splice(-KEPT_ENDING) : [];
  return el(
    "bdi",
    { class: "clipped-name", title: name },
    el("span", {}, letters.join("")),
    el("span", {}, ending.join("")),
  );
}
