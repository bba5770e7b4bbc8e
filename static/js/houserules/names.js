// A match keeps the presets' words in English, so that each player can read them in their own.

import { format, gettext } from "../i18n.js";

const PRESET_WORDS = new Map([
  ["Discarding the okey costs points", gettext("Discarding the okey costs points")],
  ["The discard that opens your neighbour", gettext("The discard that opens your neighbour")],
  ["Renkli: the gösterge’s colour multiplies", gettext("Renkli: the gösterge’s colour multiplies")],
  ["Open at 51", gettext("Open at 51")],
  ["Pass a tile to the right", gettext("Pass a tile to the right")],
  ["Which tile do you pass to the right?", gettext("Which tile do you pass to the right?")],
  ["The winner may double, if they dare", gettext("The winner may double, if they dare")],
  [
    "Double or nothing? If the next tile of the stock is red or black your score doubles; if not, it is lost.",
    gettext(
      "Double or nothing? If the next tile of the stock is red or black your score doubles; if not, it is lost.",
    ),
  ],
]);

/**
 * A rule's name or one of its texts. What a player wrote comes back as it is.
 * @param {string} text
 */
export function ruleText(text) {
  const [, number] = /^Rule (\d+)$/.exec(text) ?? [];
  return number ? format(gettext("Rule %(number)s"), { number }) : (PRESET_WORDS.get(text) ?? text);
}
