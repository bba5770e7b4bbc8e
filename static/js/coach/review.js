// The replay's review: the race to win, luck against skill, and the moves that lost ground.

import { parseMove } from "../board/notation.js";
import { tileRow } from "../board/tile.js";
import { el, fill, svg } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { createChart } from "./chart.js";
import { moveWords, reasonWords } from "./words.js";

/**
 * @import { Advice } from "./words.js"
 * @typedef {{index: number, distance: number, opened: boolean}} Standing
 * @typedef {{index: number, turn: number, played: Advice, better: Advice, penalised: boolean, timed_out: boolean, missed_win: boolean}} Slip
 * @typedef {{standings: Standing[], slips: Slip[], decisions: number, draws: number, outs_drawn: number, outs_expected: number}} SeatReview
 * @typedef {{yuzbir: boolean, okey: string, seats: SeatReview[], house_rules: boolean}} Review
 */

const STYLESHEET = new URL("../../css/review.css", import.meta.url).href;

/** @param {number} value */
const oneDecimal = (value) =>
  value.toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });

/** @param {number} gameId @param {number} deal @returns {Promise<Review>} */
async function fetchReview(gameId, deal) {
  const response = await fetch(`/t/${gameId}/${deal}/review.json`).catch(() => null);
  if (response?.ok) return response.json();
  const refusal = await response?.json().catch(() => null);
  throw new Error(refusal?.error ?? gettext("The review could not be loaded."));
}

/** @param {string} label @param {Advice} advice @param {string} okey */
function moveRow(label, advice, okey) {
  const { tile = advice.discard, groups = [] } = parseMove(advice.move ?? "dm");
  const shown = tile ? [[tile]] : groups;
  return el(
    "span",
    { class: "review-move" },
    el("b", {}, label),
    el(
      "span",
      {},
      shown.map((tiles) =>
        el("span", { "aria-hidden": Boolean(tile) }, tileRow(tiles, { okey }), " "),
      ),
      moveWords(advice),
    ),
    el("span", { class: "review-reason muted" }, reasonWords(advice)),
  );
}

/** @param {Slip} slip @param {string} okey @param {(index: number, seat?: number) => void} seek */
function slipItem({ index, turn, played, better, penalised, timed_out, missed_win }, okey, seek) {
  const button = el(
    "button",
    { class: "review-slip", "data-index": index, onclick: () => seek(index) },
    el(
      "span",
      { class: "row" },
      el("b", {}, format(gettext("Turn %(number)s"), { number: turn })),
      missed_win && el("span", { class: "badge error" }, gettext("Missed the best finish")),
      penalised && el("span", { class: "badge error" }, gettext("Penalty")),
      timed_out && el("span", { class: "badge" }, gettext("Out of time")),
    ),
    moveRow(gettext("Played"), played, okey),
    moveRow(gettext("Better"), better, okey),
  );
  return el("li", {}, button);
}

/** @param {SeatReview} review @param {number} seat @param {string} name @param {() => void} choose */
function seatRow({ slips, decisions, draws, outs_drawn, outs_expected }, seat, name, choose) {
  const swatch = svg(
    "svg",
    {
      class: "review-seat is-chosen",
      "data-review-seat": seat,
      viewBox: "0 0 24 6",
      "aria-hidden": true,
    },
    svg("polyline", { points: "0,3 24,3" }),
  );
  const button = el(
    "button",
    { class: "quiet", onclick: choose },
    swatch,
    el("span", { class: "truncate" }, name),
  );
  const row = el(
    "tr",
    {},
    el("th", { scope: "row" }, button),
    el("td", { class: "number" }, draws ? `${outs_drawn} / ${oneDecimal(outs_expected)}` : "–"),
    el("td", { class: "number" }, decisions ? `${decisions - slips.length} / ${decisions}` : "–"),
  );
  return { row, button };
}

/**
 * @param {HTMLElement} element
 * @param {Review} review
 * @param {{names: string[], last: number, seek: (index: number, seat?: number) => void}} replay
 */
function showReview(element, { yuzbir, okey, seats, house_rules }, { names, last, seek }) {
  const title = yuzbir ? gettext("Tiles that fit no meld") : gettext("Tiles from winning");
  const chart = createChart(seats, { last, label: title, seek });
  const slipList = el("section", { class: "review-slips" });
  const rows = seats.map((each, seat) => seatRow(each, seat, names[seat], () => choose(seat)));

  /** @param {number} chosen */
  function choose(chosen) {
    const { slips } = seats[chosen];
    chart.emphasise(chosen);
    rows.forEach(({ button }, seat) =>
      button.setAttribute("aria-pressed", String(seat === chosen)),
    );
    fill(
      slipList,
      el("h3", {}, format(gettext("Where %(name)s lost ground"), { name: names[chosen] })),
      slips.length
        ? el(
            "ol",
            {},
            slips.map((slip) => slipItem(slip, okey, (index) => seek(index, chosen))),
          )
        : el(
            "p",
            { class: "muted" },
            gettext("No take or discard lost ground, and no finish was missed."),
          ),
      yuzbir &&
        el(
          "p",
          { class: "muted small" },
          gettext("The choice of melds to lay is judged only where it cost a finish."),
        ),
    );
  }

  const headings = [gettext("Player"), gettext("Luck"), gettext("Skill")];
  const key = yuzbir
    ? gettext("Dots mark lost ground, and squares openings. Tap the chart to go there.")
    : gettext("Dots mark lost ground. Tap the chart to go there.");
  fill(
    element,
    house_rules &&
      el(
        "p",
        { class: "notice warning" },
        gettext("House rules were in play. The review does not weigh their points or questions."),
      ),
    el("section", {}, el("h3", {}, title), chart.element, el("p", { class: "muted small" }, key)),
    el(
      "section",
      {},
      el(
        "table",
        { class: "review-players" },
        el(
          "thead",
          {},
          el(
            "tr",
            {},
            headings.map((text, at) => el("th", { class: at ? "number" : null }, text)),
          ),
        ),
        el(
          "tbody",
          {},
          rows.map(({ row }) => row),
        ),
      ),
      el(
        "p",
        { class: "muted small" },
        gettext(
          "Luck is helpful tiles drawn / expected. Skill is takes and discards that lost no ground / all that were judged, going by what the player could see.",
        ),
      ),
    ),
    slipList,
  );
  return { choose, moveCursor: chart.moveCursor };
}

/**
 * @param {HTMLElement} element
 * @param {object} replay
 * @param {{events: unknown[]}} replay.book
 * @param {number | null} replay.gameId null for a book opened from a file
 * @param {number | null} replay.deal
 * @param {(index: number, seat?: number) => void} replay.seek
 * @param {import("../game/emitter.js").Emitter} replay.emitter
 */
export function mountReview(element, { book, gameId, deal, seek, emitter }) {
  if (gameId === null || deal === null) {
    fill(
      element,
      el("p", { class: "empty" }, gettext("Only rounds played on this site can be reviewed.")),
    );
    return;
  }
  /** @type {string[]} */
  let names = [];
  let position = { index: 0, seat: 0 };
  /** @type {ReturnType<typeof showReview> | null} */
  let panel = null;

  document.head.append(el("link", { rel: "stylesheet", href: STYLESHEET }));
  emitter.subscribe({
    render(/** @type {{state: import("../game/types.js").State}} */ { state }) {
      names = state.info.players.map((player) => player?.name ?? "");
    },
    position(/** @type {typeof position} */ now) {
      if (now.seat !== position.seat) panel?.choose(now.seat);
      panel?.moveCursor(now.index);
      position = now;
    },
  });

  const load = async () => {
    fill(element, el("p", { class: "empty", role: "status" }, gettext("Reviewing the round…")));
    try {
      const review = await fetchReview(gameId, deal);
      panel = showReview(element, review, { names, last: book.events.length - 1, seek });
      panel.choose(position.seat);
      panel.moveCursor(position.index);
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      const again = el("button", { onclick: load }, gettext("Try again"));
      fill(element, el("p", { class: "notice error", role: "alert" }, reason), again);
    }
  };
  load();
}
