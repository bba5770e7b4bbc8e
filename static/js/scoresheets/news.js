// What stands above the sheet: how the match stands, or what keeps a round from being counted.

import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { roundNumber, roundTitle, standing } from "./table.js";

/** @import { Sync } from "./sync.js" */

/** @param {string} kind @param {string} text */
const notice = (kind, text) => el("p", { class: `notice ${kind}` }, text);

/** @param {Sync} sync @param {NonNullable<Sync["refusal"]>} refusal */
function question(sync, { change, text, isConflict }) {
  const button = (/** @type {string} */ label, /** @type {"drop" | "replace" | "add"} */ choice) =>
    el("button", { onclick: () => sync.settle(choice) }, label);
  const theirs = sync.sheet.rows.find(({ row }) => row === change.row)?.points;
  return el(
    "div",
    { class: "notice warning stack" },
    el("p", {}, `${roundTitle(roundNumber(sync.rows(), change.row))}: ${text}`),
    isConflict &&
      theirs &&
      el("p", {}, sync.sheet.names.map((name, seat) => `${name} ${theirs[seat]}`).join(" · ")),
    button(isConflict ? gettext("Keep theirs") : gettext("Give up my entry"), "drop"),
    isConflict && button(gettext("Use mine instead"), "replace"),
    isConflict && change.revision === 1 && button(gettext("Mine is another round: add it"), "add"),
  );
}

/** @param {Sync} sync */
export function news(sync) {
  const { sheet, trouble, refusal } = sync;
  if (trouble === "deleted") return [notice("error", gettext("The sheet is deleted."))];
  const offline = sync.urls.write
    ? gettext("No connection. Keep writing: the rounds are sent and counted when it is back.")
    : gettext("No connection. The scores may be out of date.");
  return [
    trouble === "offline" && notice("warning", offline),
    refusal && question(sync, refusal),
    standing(sheet) && notice(sheet.isOver ? "success" : "", standing(sheet)),
    sheet.isLocked && notice("", gettext("This sheet is closed. Ask the organiser to correct it.")),
  ];
}
