// A table's options and house rules in words: shown before anyone sits, and on request later.

import { el } from "../dom.js";
import { GAME_NAMES } from "../game/names.js";
import { differences } from "../game/options.js";
import { format, gettext, ngettext } from "../i18n.js";

/** @import { Info } from "../game/types.js" */

/** @param {Info} info */
function rating({ rated, players, prepared, houseRules }) {
  if (rated) return gettext("Rated");
  const open = players.includes(null) && !players.some((player) => player?.isBot);
  return open && !prepared && !houseRules.length
    ? gettext("Rated if all four have accounts")
    : gettext("Unrated");
}

/** @param {Info} info */
function optionWords(info) {
  const { rounds } = info;
  const level = {
    easy: gettext("Easy bots"),
    normal: gettext("Normal bots"),
    strong: gettext("Strong bots"),
  }[info.botLevel];
  return [
    info.name && !info.isLobbyGame && GAME_NAMES[info.gameType],
    rounds && format(ngettext("%(rounds)s round", "%(rounds)s rounds", rounds), { rounds }),
    format(gettext("%(seconds)s s a turn"), { seconds: Math.round(info.turnTime / 1000) }),
    ...differences(info.options, info.gameType),
    info.players.some((player) => !player || player.isBot) && level,
    rating(info),
  ].filter((words) => words && typeof words === "string");
}

const PREPARED = gettext("The deals at this table were prepared by its creator, not shuffled.");

/** @param {Info} info */
export function tableFacts(info) {
  const badges = optionWords(info).map((words) => el("li", { class: "badge" }, words));
  const facts = el(
    "div",
    { class: "table-facts" },
    el("ul", { class: "row" }, badges),
    info.prepared && el("p", { class: "notice warning" }, PREPARED),
  );
  if (info.houseRules.length) {
    import("../houserules/at-table.js").then(({ describeRules }) =>
      facts.append(el("h3", {}, gettext("House rules")), describeRules(info.houseRules)),
    );
  }
  return facts;
}
