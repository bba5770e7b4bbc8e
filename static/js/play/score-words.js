// The score sheet's numbers, in words.

import { ownerAt, SEATS } from "../game/state.js";
import { ruleText } from "../houserules/names.js";
import { format, gettext } from "../i18n.js";

/** @import { Line, Result, State } from "../game/types.js" */

/** @type {Record<string, string>} */
const REASONS = {
  gosterge: gettext("Showed the gösterge"),
  win: gettext("Won the round"),
  colour_win: gettext("Won with one colour"),
  eight_tashes: gettext("Eight of a number"),
  chanak: gettext("Share of the çanak"),
  opponent_gosterge: gettext("An opponent showed the gösterge"),
  opponent_win: gettext("An opponent won"),
  rack: gettext("Value of the tiles left"),
  not_opened: gettext("Did not open"),
  held_okey: gettext("Left with an okey"),
  partner_won: gettext("Partner won, so the rack is forgiven"),
  okey_discarded: gettext("Discarded an okey"),
  islek_discarded: gettext("Discarded an işlek tile"),
  left_taken: gettext("Put a taken tile back"),
  collected: gettext("Collected tiles from the table"),
  declared_not_opened: gettext("Declared for pairs and did not open"),
  opening_bonus: gettext("Opened big"),
  fed_opening: gettext("Gave the tile for an opening"),
  okey_taken: gettext("Lost an okey from the table"),
  wrong_opening: gettext("Opened wrongly"),
};

/** @type {Record<string, string>} */
const FACTORS = {
  okey_finish: gettext("finish with an okey"),
  pairs_finish: gettext("finish with pairs"),
  even_gosterge: gettext("even gösterge"),
  red_or_black_gosterge: gettext("red or black gösterge"),
  elden: gettext("elden: finish in one turn"),
  opened_pairs: gettext("opened with pairs"),
};

/** With a real minus sign. @param {number} points */
export const number = (points) => String(points).replace("-", "−");

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : number(points));

/** @param {Record<string, string>} words @param {string} key */
const wordsFor = (words, key) => (Object.hasOwn(words, key) ? words[key] : key);

/** @param {Pick<Line, "reason" | "label">} line */
export const reasonOf = ({ reason, label }) =>
  reason.startsWith("house_")
    ? format(gettext("House rule: %(rule)s"), { rule: ruleText(label) })
    : wordsFor(REASONS, reason);

/**
 * How the points came about, such as "47 × 2 (opened with pairs)".
 * @param {Line} line
 * @param {State["house"]} house
 */
export function arithmeticOf({ seat, reason, label, base, factors }, house) {
  const ledger = reason === "house_multiplier" ? house : null;
  const multiplied = ledger?.find(
    (row) => row[0] === "multiplied" && row[1] === seat + 1 && row[3] === label,
  );
  if (multiplied) {
    return format(gettext("The difference made by counting the round × %(times)s"), {
      times: number(multiplied[2]),
    });
  }
  const steps = factors.map(([name, times]) => `× ${number(times)} (${wordsFor(FACTORS, name)})`);
  return steps.length ? [number(base), ...steps].join(" ") : "";
}

/** @param {State} state @param {Result} result */
export function resultHeadline(state, { reason, winner }) {
  if (reason === "four_pairs") return gettext("All four opened with pairs: the round is void.");
  if (winner === null) return gettext("The stock ran out: nobody wins.");
  if (winner === state.seat) return gettext("You win the round!");
  return format(gettext("%(name)s wins the round."), { name: ownerAt(state, winner) });
}

/** @param {State} state @param {number[]} places */
export function matchHeadline(state, places) {
  const first = SEATS.filter((seat) => places[seat] === 1);
  if (first.length === SEATS.length) return gettext("The match is a draw.");
  if (first.length === 1 && first[0] === state.seat) return gettext("You win the match!");
  const names = new Intl.ListFormat(document.documentElement.lang).format(
    first.map((seat) => ownerAt(state, seat)),
  );
  if (first.length === 1) return format(gettext("%(name)s wins the match."), { name: names });
  return format(gettext("%(names)s win the match."), { names });
}

/** @param {State["info"]} info */
export function goalOf({ gameType, options }) {
  return (
    {
      yuzbir: gettext("The lowest total wins."),
      countdown: gettext("The match ends when someone reaches 10. The highest total wins."),
      traditional: format(
        gettext("All start at %(points)s, and the match ends at 0. The highest total wins."),
        { points: options.start_points ?? 20 },
      ),
    }[gameType] ?? gettext("The highest total wins.")
  );
}
