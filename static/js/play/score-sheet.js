// The count of a round, line by line, with the racks, the rounds so far and the standings.

import { tileRow } from "../board/tile.js";
import { el, fill, onChange } from "../dom.js";
import { ownerAt, SEATS } from "../game/state.js";
import { numberOf, okeyOf } from "../guide/melds.js";
import { format, gettext } from "../i18n.js";
import { createSheet, refill } from "./controls.js";
import {
  arithmeticOf,
  goalOf,
  matchHeadline,
  number,
  reasonOf,
  resultHeadline,
  signed,
} from "./score-words.js";

/** @import { Line, Result, State } from "../game/types.js" */

const ROUNDS_SHOWN = 5;

/** @param {string} tile */
const rank = (tile) => "rbglf".indexOf(tile[0]) * 20 + numberOf(tile);

/** @param {number | null} tableId @param {number} deal */
export const replayUrl = (tableId, deal) => `/t/${tableId}/${deal}/`;

/** A narrow column breaks "Guest1234" before its number. @param {string} name */
function breakableName(name) {
  const [, word, digits] = /^(.*?)(\d*)$/s.exec(name) ?? [];
  return el("bdi", {}, word, el("wbr"), digits);
}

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
  const groups = (won && state.winningGroups) || [
    [...result.racks[seat]].sort((a, b) => rank(a) - rank(b)),
  ];
  const okey = state.gosterge && okeyOf(state.gosterge);
  const lines = result.lines.filter((line) => line.seat === seat);
  return el(
    "section",
    { class: won ? "count is-winner" : "count", "data-count": seat },
    el(
      "h3",
      {},
      el("bdi", {}, ownerAt(state, seat)),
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
  /** @param {import("../game/types.js").PastRound} past */
  function roundRow({ deal, round, deltas }) {
    const title = format(gettext("Round %(round)s"), { round });
    // A new tab, since leaving this one would leave the game.
    const link = el(
      "a",
      { href: replayUrl(tableId, deal), target: "_blank", title: gettext("Replay") },
      title,
    );
    return row(tableId ? link : title, deltas.map(signed));
  }
  function showEarlier() {
    refill(rounds, history.map(roundRow));
  }
  const earlier = el(
    "button",
    { class: "quiet small", onclick: showEarlier },
    gettext("Earlier rounds"),
  );
  const rounds = el(
    "tbody",
    {},
    history.length > ROUNDS_SHOWN && el("tr", {}, el("td", { colspan: 5 }, earlier)),
    history.slice(-ROUNDS_SHOWN).map(roundRow),
  );
  const names = SEATS.map((seat) =>
    el(
      "th",
      { class: "number", scope: "col" },
      seat === state.seat && el("small", {}, gettext("You")),
      breakableName(ownerAt(state, seat)),
    ),
  );
  const columns = SEATS.map((seat) => el("col", { class: seat === state.seat && "is-mine" }));
  return el(
    "table",
    { class: "rounds" },
    el("colgroup", {}, el("col"), columns),
    el("thead", {}, el("tr", {}, el("td"), names)),
    rounds,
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

/** Penalties, and what house rules have done, before the round is counted. @param {State} state */
function roundSoFar(state) {
  /** @param {number} seat @param {string} reason @param {string} effect */
  const item = (seat, reason, effect) =>
    el("li", {}, el("span", {}, ownerAt(state, seat), el("small", {}, reason)), effect);
  const items = [
    ...state.penalties.map((line) => item(line.seat, reasonOf(line), signed(line.points))),
    ...(state.house ?? []).map(([kind, seat, value, label]) =>
      item(
        seat - 1,
        reasonOf({ reason: "house_points", label }),
        kind === "points" ? signed(value) : `× ${number(value)}`,
      ),
    ),
  ];
  const heading = el("h3", {}, gettext("So far this round"));
  return items.length > 0 && el("section", { class: "count" }, heading, el("ul", {}, items));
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
        : roundSoFar(state),
      !places && table,
      footnote(state),
    );
  });
  /** A closed sheet is left as it is, and costs the game nothing. */
  function update() {
    if (!sheet.dialog.open) return;
    draw(state.result, state.places, state.info, state.totals, state.penalties, state.house);
  }
  const follow = onChange((/** @type {number | null} */ counted) =>
    counted ? sheet.open() : sheet.close(),
  );

  emitter.subscribe({
    boardDeal: () => follow(null),
    render(event) {
      state = event.state;
      // The last round's count is shown together with the standings, which follow it at once.
      if (state.stage === "over" && !state.places) return;
      follow(state.result && state.deal);
      update();
    },
  });
  return {
    ...sheet,
    toggle() {
      sheet.toggle();
      update();
    },
  };
}
