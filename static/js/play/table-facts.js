// A table's options and house rules in words: shown before anyone sits, and on request later.

import { el } from "../dom.js";
import { GAME_NAMES } from "../game/names.js";
import { differences, explainedDifferences } from "../game/options.js";
import { format, gettext, ngettext } from "../i18n.js";

/** @import { Info } from "../game/types.js" */

/** @param {Info} info */
function rating({ rated, players, prepared, houseRules, options, turnTime }) {
  if (rated) return gettext("Rated");
  const open = players.includes(null) && !players.some((player) => player?.isBot);
  return open && turnTime && options.rated !== false && !prepared && !houseRules.length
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
    info.turnTime &&
      format(gettext("%(seconds)s s a turn"), { seconds: Math.round(info.turnTime / 1000) }),
    ...differences(info.options, info.gameType),
    info.players.some((player) => !player || player.isBot) && level,
    rating(info),
  ].filter((words) => words && typeof words === "string");
}

/** @param {Info} info */
function switchMeanings({ options, gameType }) {
  const lines = explainedDifferences(options, gameType)
    .filter(({ sentence }) => sentence)
    .map(({ words, sentence }) => el("p", {}, el("strong", {}, `${words}. `), sentence));
  const summary = el("summary", {}, gettext("What these rules mean"));
  return lines.length ? el("details", { class: "small" }, summary, lines) : null;
}

const PREPARED = gettext("The deals at this table were prepared by its creator, not shuffled.");

/** @param {Info} info */
export function tableFacts(info) {
  const badges = optionWords(info).map((words) => el("li", { class: "badge" }, words));
  const facts = el(
    "div",
    { class: "table-facts" },
    el("ul", { class: "row" }, badges),
    switchMeanings(info),
    info.prepared && el("p", { class: "notice warning" }, PREPARED),
  );
  if (info.houseRules.length) {
    import("../houserules/at-table.js").then(({ describeRules }) =>
      facts.append(el("h3", {}, gettext("House rules")), describeRules(info.houseRules)),
    );
  }
  return facts;
}
