// The coach's advice in sentences.

import { parseMove } from "../board/notation.js";
import { tileName } from "../board/tile.js";
import { format, gettext, ngettext } from "../i18n.js";

/**
 * A move and where it leaves the rack, as `games.coach.hint.Hint`.
 * @typedef {object} Advice
 * @property {string | null} move
 * @property {string | null} discard
 * @property {boolean} eight_tashes
 * @property {"win" | "open" | "go_out"} goal
 * @property {number} needs
 * @property {boolean} in_pairs
 * @property {string[]} outs
 * @property {number} live_outs
 * @property {number} unseen
 */

/** What to do. @param {Advice} advice */
export function moveWords({ move, discard, eight_tashes }) {
  if (!move) return eight_tashes ? gettext("Announce your eight of a number.") : "";
  const { type, tile, at } = parseMove(move);
  const swap = gettext("Swap %(tile)s for the okey.");
  const finish = gettext("Finish by discarding %(tile)s.");
  const sentence = {
    dm: gettext("Draw from the stock."),
    dl: gettext("Take the tile on the left."),
    lt: gettext("Put the tile back."),
    co: gettext("Collect this turn's tiles."),
    ss: gettext("Show the gösterge."),
    dd: gettext("Discard %(tile)s."),
    os: gettext("Lay down runs and sets."),
    op: gettext("Lay down pairs."),
    dos: at === "p" ? swap : gettext("Lay off %(tile)s."),
    dop: swap,
    dds: finish,
    ddp: finish,
  }[type];
  return format(sentence, { tile: tileName(tile ?? discard ?? "") });
}

/** @param {Advice} advice */
function distanceWords({ goal, needs, in_pairs }) {
  if (goal === "go_out") return ngettext("%(count)s tile left", "%(count)s tiles left", needs);
  if (goal === "win") {
    if (!needs) return gettext("A winning rack");
    return in_pairs
      ? ngettext("%(count)s pair from winning", "%(count)s pairs from winning", needs)
      : ngettext("%(count)s tile from winning", "%(count)s tiles from winning", needs);
  }
  if (!needs) return gettext("Enough to open");
  return in_pairs
    ? ngettext("%(count)s pair from opening", "%(count)s pairs from opening", needs)
    : ngettext("%(count)s point from opening", "%(count)s points from opening", needs);
}

/** Why: how the rack stands. Nothing for a move that is its own reason. @param {Advice} advice */
export function reasonWords(advice) {
  const { move, needs, live_outs } = advice;
  if (move && !["dm", "dl", "dd"].includes(parseMove(move).type)) return "";
  const distance = format(distanceWords(advice), { count: needs });
  if (!needs) return advice.goal === "go_out" ? gettext("That wins the round.") : `${distance}.`;
  const sentence = ngettext(
    "%(distance)s; %(count)s live out.",
    "%(distance)s; %(count)s live outs.",
    live_outs,
  );
  return format(sentence, { distance, count: live_outs });
}
