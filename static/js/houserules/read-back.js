// A flow in plain words. What an action only works out is said where it is used.

import { tileName } from "../board/tile.js";
import { typedTiles } from "../coach/typed-tiles.js";
import { format, gettext } from "../i18n.js";
import { ruleText } from "./names.js";
import { referenceIn, referenceTo } from "./schema.js";

/** @import { Action, ActionType, Param, Schema, Written } from "./schema.js" */

// A longer phrase gets a line of its own, or reusing results could double the text at each step.
const LONGEST_PHRASE = 160;
const NESTED_BRACKETS = /\([^)]*\(/;
const MISSING = "…";

/** @param {number} value */
export const number = (value) => String(value).replace("-", "−");

/**
 * @param {Action[]} flow it may be unfinished
 * @param {Schema} schema
 * @returns {{lines: string[], phrases: Map<string, string>}} the trigger's line comes first, and
 *   the others count as steps from 1; `phrases` words each output, by reference
 */
export function readBack(flow, schema) {
  /** @type {string[]} */
  const lines = [];
  const phrases = new Map();
  for (const action of flow) {
    if (!Object.hasOwn(schema.actions, action.type)) {
      lines.push(MISSING);
      continue;
    }
    const type = schema.actions[action.type];
    const say = (/** @type {string} */ text, whole = true) =>
      inWords(text, action, type, phrases, whole);
    if (type.sentence) lines.push(say(type.sentence));
    const isRepeated = flow.some((other) => other !== action && other.type === action.type);
    for (const [output, text] of Object.entries(type.phrases)) {
      let phrase = say(text, !type.sentence);
      if (phrase.length > LONGEST_PHRASE || NESTED_BRACKETS.test(phrase)) {
        const what = text.startsWith("(") ? phrase.slice(1, -1) : phrase;
        lines.push(format(gettext("Work out %(what)s."), { what }));
        phrase = format(gettext("the result of step %(step)s"), { step: lines.length - 1 });
      } else if (type.sentence && isRepeated) {
        phrase = format(gettext("%(what)s (step %(step)s)"), {
          what: phrase,
          step: lines.length - 1,
        });
      }
      phrases.set(referenceTo(action.id, output), phrase);
    }
  }
  return { lines, phrases };
}

/**
 * @param {string} text
 * @param {Action} action
 * @param {ActionType} type
 * @param {Map<string, string>} phrases
 * @param {boolean} whole whether this text stands for the action, and so follows its options
 */
function inWords(text, { params: given }, type, phrases, whole) {
  const params = Object.entries(type.params);
  const words = Object.fromEntries(
    params.map(([name, param]) => [name, valueInWords(given[name], param, phrases)]),
  );
  if (!whole) return format(text, words);
  const chosen = params.flatMap(([name, param]) =>
    param.options.filter(({ value }) => value === given[name]),
  );
  let said = format(chosen.find((option) => option.phrase)?.phrase ?? text, words);
  for (const [name, param] of params) {
    if (param.clause && name in given)
      said = format(clauseFor(param, given[name], words[name]), { ...words, it: said });
  }
  return said;
}

/** @param {Param} param @param {Written} written @param {string} inWords */
function clauseFor({ type, clause, clause_if_false: ifFalse }, written, inWords) {
  if (type !== "boolean" || written === true) return clause;
  if (written === false) return ifFalse;
  const values = { then: clause, otherwise: ifFalse, condition: inWords };
  return format(gettext("(%(then)s if %(condition)s, otherwise %(otherwise)s)"), values);
}

/** @param {Written | undefined} written @param {Param} param @param {Map<string, string>} phrases */
function valueInWords(written, param, phrases) {
  if (written === undefined) return MISSING;
  if (referenceIn(written)) return phrases.get(String(written)) ?? MISSING;
  if (typeof written === "number") return number(written);
  if (typeof written === "boolean") return written ? gettext("true") : gettext("false");
  if (Array.isArray(written)) {
    return (
      written.map((seat) => format(gettext("seat %(seat)s"), { seat })).join(", ") ||
      gettext("nobody")
    );
  }
  if (param.options.length)
    return param.options.find(({ value }) => value === written)?.label ?? MISSING;
  if (param.type === "text") return `“${ruleText(written)}”`;
  return typedTiles(written)?.map(tileName).join(", ") || MISSING;
}
