/** Players' names where there is little room for them. */

import { el } from "../dom.js";
import { format, gettext } from "../i18n.js";

/** @import { State } from "./types.js" */

const KEPT_LETTERS = 4;
/** The narrowest plate may show no more of a name. */
const SURE_LETTERS = 2;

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

/** @param {string} name @param {string} other */
function sharedLetters(name, other) {
  const [ours, theirs] = [name, other].map((text) => [...text.toLocaleLowerCase("tr")]);
  const parting = ours.findIndex((letter, at) => letter !== theirs[at]);
  return parting < 0 ? ours.length : parting;
}

/**
 * A name in three parts, of which the second is never cut. It holds the letters that tell the name
 * from the one most like it: the end of Guest1234, or the middle of "Aysel (guest)".
 * @param {string} name @param {string[]} others
 */
export function partsOf(name, others) {
  const letters = [...name];
  const shared = Math.max(0, ...others.map((other) => sharedLetters(name, other)));
  // A guest's mark may come first.
  if (shared < SURE_LETTERS && !name.startsWith("(")) return [name, "", ""];
  const parting = shared < SURE_LETTERS ? letters.length : shared;
  const space = letters.indexOf(" ", parting + 1);
  const end = Math.min(space < 0 ? letters.length : space, parting + KEPT_LETTERS);
  const start = Math.max(0, end - KEPT_LETTERS);
  const parts = [letters.slice(0, start), letters.slice(start, end), letters.slice(end)];
  return parts.map((part) => part.join(""));
}

/** A name that may be cut short. @param {State} state @param {number} seat @param {string} [name] */
export function clippedName(state, seat, name = nameOf(state, seat)) {
  const others = state.players.flatMap((other, at) => (other && at !== seat ? [other.name] : []));
  const parts = partsOf(name, others).map((part) => el("span", {}, part));
  return el("bdi", { class: "clipped-name", title: name }, parts);
}
