// What the game types are called.

import { format, gettext, pgettext } from "../i18n.js";

/** @type {Record<string, string>} */
export const GAME_NAMES = {
  standard: gettext("Classic Okey"),
  traditional: gettext("Coffee-house"),
  countdown: gettext("Countdown"),
  evenodd: gettext("Odd and even"),
  color: pgettext("game type", "Colour"),
  yuzbir: gettext("101 Okey"),
};

/** @param {{name: string, gameType: string, isLobbyGame: boolean}} table */
export function tableTitle({ name, gameType, isLobbyGame }) {
  const game = GAME_NAMES[gameType];
  return isLobbyGame ? format(gettext("Open table: %(game)s"), { game }) : name || game;
}
