// The sheet itself, and the reasons for one round's points.

import { el } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { arithmeticOf, number, reasonOf } from "../play/score-words.js";
import { hasChanak, SEATS } from "./types.js";

/** @import { Outcome, Row, Sheet } from "./types.js" */

/** @param {string} reason */
export const reasonWords = (reason) =>
  reason === "other" ? gettext("Other points") : reasonOf({ reason, label: "" });

/** A void round has the number of the one that is dealt in its place. @param {Row[]} rows @param {number} row */
export const roundNumber = (rows, row) =>
  1 + rows.filter((other) => other.row < row && other.facts && !other.facts.four_pairs).length;

/** @param {number} count */
export const roundTitle = (count) => format(gettext("Round %(number)s"), { number: count });

/** @param {Row} row */
function pointCells({ isUnsent, outcome, points }) {
  const remark = (/** @type {string} */ text) => [el("td", { colspan: 4, class: "remark" }, text)];
  if (isUnsent) return remark(gettext("Saved on this phone, waiting to be sent"));
  if (!outcome || !points) return remark(gettext("After the end of the match: not counted"));
  if (outcome.ending === "four_pairs")
    return remark(gettext("All four opened with pairs: the round is void."));
  return SEATS.map((seat) =>
    el(
      "td",
      {},
      seat === outcome.winner ? el("b", {}, number(points[seat])) : number(points[seat]),
    ),
  );
}

/** @param {Sheet} sheet @param {Row[]} rows @param {(row: Row) => void} open */
export function sheetTable(sheet, rows, open) {
  const { names, totals, places } = sheet;
  const lead = (/** @type {number} */ seat) =>
    places[seat] === 1 && places.some((place) => place > 1) ? "is-first" : null;
  const footer = (/** @type {string} */ label, /** @type {number[]} */ values) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      SEATS.map((seat) => el("td", { class: lead(seat) }, number(values[seat]))),
    );
  const line = (/** @type {Row} */ row) => {
    const count = roundNumber(rows, row.row);
    const button = { "aria-label": roundTitle(count) };
    return el(
      "tr",
      { onclick: () => open(row) },
      el("th", { scope: "row" }, el("button", button, count, row.revision > 1 && "*")),
      pointCells(row),
    );
  };
  const sides = SEATS.map((seat) => totals[seat] + totals[(seat + 2) % 4]);
  const heads = names.map((name) => el("th", { scope: "col" }, el("bdi", {}, name)));
  return el(
    "table",
    { class: "yazboz" },
    el("thead", {}, el("tr", {}, el("td"), heads)),
    el("tbody", {}, rows.filter((row) => row.facts).map(line)),
    el(
      "tfoot",
      {},
      footer(gettext("Total"), totals),
      sheet.rules.partners && footer(gettext("With partner"), sides),
    ),
  );
}

/** @param {Sheet} sheet */
export function standing(sheet) {
  if (!sheet.isOver) {
    return [
      sheet.rounds && format(gettext("%(played)s of %(rounds)s rounds played."), sheet),
      hasChanak(sheet) && format(gettext("The çanak holds %(chanak)s."), sheet),
    ]
      .filter(Boolean)
      .join(" ");
  }
  const first = sheet.names.filter((_, seat) => sheet.places[seat] === 1);
  if (first.length === SEATS.length) return gettext("The match is a draw.");
  const names = new Intl.ListFormat(document.documentElement.lang).format(first);
  return first.length === 1
    ? format(gettext("%(name)s wins the match."), { name: names })
    : format(gettext("%(names)s win the match."), { names });
}

/** @param {Sheet} sheet @param {Outcome} outcome */
export function reasonsTable({ names }, { lines }) {
  const rows = [...lines]
    .sort((a, b) => a.seat - b.seat)
    .map((line) => {
      const points = line.factors.reduce((product, [, times]) => product * times, line.base);
      const arithmetic = el("div", { class: "help" }, arithmeticOf(line, null));
      const name = el("strong", {}, el("bdi", {}, names[line.seat]));
      const reason = el("div", {}, reasonWords(line.reason));
      return el(
        "tr",
        {},
        el("th", { scope: "row" }, name, reason, arithmetic),
        el("td", { class: "number" }, number(points)),
      );
    });
  return el("table", { class: "reasons" }, el("tbody", {}, rows));
}
