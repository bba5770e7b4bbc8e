// What the game types are called.

import { gettext, pgettext } from "../i18n.js";

/** @type {Record<string, string>} */
export const GAME_NAMES = {
  standard: gettext("Classic Okey"),
  traditional: gettext("Coffee-house"),
  countdown: gettext("Countdown"),
  evenodd: gettext("Odd and even"),
  color: pgettext("game type", "Colour"),
  yuzbir: gettext("101 Okey"),
};

/** The server names the lobby game in English. @param {string} name @param {string} gameType */
export const tableTitle = (name, gameType) =>
  name === "I'm filling lucky" ? gettext("I'm filling lucky") : name || GAME_NAMES[gameType];
