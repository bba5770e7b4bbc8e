// The count of a round, line by line, with the racks, the rounds so far and the standings.

import { tileRow } from "../board/tile.js";
import { el, fill } from "../dom.js";
import { nameAt, SEATS } from "../game/state.js";
import { okeyOf } from "../guide/melds.js";
import { format, gettext } from "../i18n.js";
import { createSheet, onChange } from "./controls.js";
import {
  arithmeticOf,
  goalOf,
  matchHeadline,
  number,
  reasonOf,
  resultHeadline,
  signed,
} from "./score-words.js";

/** @import { Line, Result, State } from "../game/state.js" */

const byColourAndNumber = new Intl.Collator("en", { numeric: true }).compare;

/** @param {number | null} tableId @param {number} deal */
export const replayUrl = (tableId, deal) => `/t/${tableId}/${deal}/`;

/** @param {State} state @param {Line} line */
const lineRow = (state, line) =>
  el(
    "li",
    {},
    el("span", {}, reasonOf(line), el("small", {}, arithmeticOf(line, state.house))),
    el("span", { class: "number" }, signed(line.points)),
  );

/** @param {State} state @param {Result} result @param {number} seat */
function playerCount(state, result, seat) {
  const won = result.winner === seat;
  const groups = (won && state.winningGroups) || [[...result.racks[seat]].sort(byColourAndNumber)];
  const okey = state.gosterge && okeyOf(state.gosterge);
  const lines = result.lines.filter((line) => line.seat === seat);
  return el(
    "section",
    { class: won ? "count is-winner" : "count", "data-count": seat },
    el(
      "h3",
      {},
      el("bdi", {}, nameAt(state, seat)),
      el("small", {}, format(gettext("total %(points)s"), { points: number(state.totals[seat]) })),
      el("span", { class: "number" }, signed(result.deltas[seat])),
    ),
    el(
      "div",
      { class: "count-rack" },
      groups.map((tiles) => tileRow(tiles, { okey })),
    ),
    el(
      "ul",
      {},
      lines.length
        ? lines.map((line) => lineRow(state, line))
        : el("li", { class: "muted" }, gettext("No points this round")),
    ),
  );
}

/** @param {State} state @param {number | null} tableId */
function roundsTable(state, tableId) {
  const { info, totals, places, history } = state;
  /** @param {Node | string} title @param {(string | number)[]} cells */
  const row = (title, cells) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, title),
      cells.map((cell) => el("td", { class: "number" }, cell)),
    );
  const rounds = history.map(({ deal, round, deltas }) => {
    const title = format(gettext("Round %(round)s"), { round });
    // A new tab, since leaving this one would leave the game.
    const link = el(
      "a",
      { href: replayUrl(tableId, deal), target: "_blank", title: gettext("Replay") },
      title,
    );
    return row(tableId ? link : title, deltas.map(signed));
  });
  const names = SEATS.map((seat) =>
    el("th", { class: "number", scope: "col" }, nameAt(state, seat)),
  );
  return el(
    "table",
    { class: "rounds" },
    el("thead", {}, el("tr", {}, el("td"), names)),
    el("tbody", {}, rounds),
    el(
      "tfoot",
      {},
      row(gettext("Total"), totals.map(number)),
      info.partners &&
        row(
          gettext("With partner"),
          totals.map((total, seat) => number(total + totals[(seat + 2) % 4])),
        ),
      places &&
        row(
          gettext("Place"),
          places.map((place) => `${place}.`),
        ),
    ),
  );
}

/** @param {State} state */
function footnote({ info, chanak }) {
  const pot = format(gettext("The çanak holds %(points)s."), { points: chanak });
  return el(
    "p",
    { class: "muted small" },
    goalOf(info),
    " ",
    ["evenodd", "color"].includes(info.gameType) && pot,
  );
}

/** @param {State} state */
function penaltiesSoFar(state) {
  const named = state.penalties.map((line) =>
    el(
      "li",
      {},
      el("span", {}, nameAt(state, line.seat), el("small", {}, reasonOf(line))),
      signed(line.points),
    ),
  );
  return (
    named.length > 0 &&
    el(
      "section",
      { class: "count" },
      el("h3", {}, gettext("Penalties this round")),
      el("ul", {}, named),
    )
  );
}

/**
 * Opens by itself when a round has been counted, and closes at the next deal.
 * @param {HTMLElement} parent
 * @param {import("../game/emitter.js").Emitter} emitter
 * @param {(state: State) => number | null} tableIdOf for links to replays; null where there are none
 */
export function mountScoreSheet(parent, emitter, tableIdOf) {
  const sheet = createSheet(parent, "score-sheet");
  /** @type {State} */
  let state;

  const draw = onChange((/** @type {unknown[]} */ ..._parts) => {
    const { result, places } = state;
    const table = roundsTable(state, tableIdOf(state));
    sheet.title.textContent = places
      ? matchHeadline(state, places)
      : result
        ? resultHeadline(state, result)
        : gettext("Score sheet");
    fill(
      sheet.body,
      places && table,
      places && result && el("h3", {}, resultHeadline(state, result)),
      result
        ? el(
            "div",
            { class: "counts" },
            SEATS.map((seat) => playerCount(state, result, seat)),
          )
        : penaltiesSoFar(state),
      !places && table,
      footnote(state),
    );
  });
  const follow = onChange((/** @type {number | null} */ counted) =>
    counted ? sheet.open() : sheet.close(),
  );

  emitter.subscribe({
    render(event) {
      state = event.state;
      draw(state.result, state.places, state.info, state.totals, state.penalties);
      follow(state.result && state.deal);
    },
  });
  return sheet;
}
