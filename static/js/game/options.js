// How a table differs from the default, in the words that its options were declared with.

import { pageData } from "../dom.js";
import { format } from "../i18n.js";

/**
 * @param {Record<string, unknown>} options by their names on the wire; a missing one is the default
 * @param {string} gameType
 */
export function explainedDifferences(options, gameType) {
  /** @type {[string, unknown, string[], string, string][]} */
  const declared = pageData("option-words");
  return declared
    .filter(([name, usual]) => (options[name] ?? usual) !== usual)
    .filter(([, , games]) => !games.length || games.includes(gameType))
    .map(([name, , , words, sentence]) => ({
      words: format(words, { value: options[name] }),
      sentence,
    }));
}

/** @param {Record<string, unknown>} options @param {string} gameType */
export const differences = (options, gameType) =>
  explainedDifferences(options, gameType).map(({ words }) => words);
