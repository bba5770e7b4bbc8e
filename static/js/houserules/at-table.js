// What a table or a replay loads once it knows that it has house rules.

import { el, fill } from "../dom.js";
import { nameAt } from "../game/state.js";
import { gettext } from "../i18n.js";
import { announcement } from "./announcements.js";
import { mountPrompt } from "./prompt.js";
import { ruleWords } from "./rule-words.js";

/** @import { Schema } from "./schema.js" */

const STYLES = new URL("../../css/house-rules.css", import.meta.url).href;
document.head.append(el("link", { rel: "stylesheet", href: STYLES }));

/** @type {Promise<Schema> | undefined} */
let schema;

async function fetchSchema() {
  const response = await fetch("/house-rules/schema.json");
  if (!response.ok) throw new Error(`The schema could not be fetched: ${response.status}`);
  return response.json();
}

/**
 * The names and the warnings show at once; the words follow the schema.
 * @param {[name: string, flow: string, reveals: boolean][]} rules as in `okey_game_info`
 */
export function describeRules(rules) {
  const list = el(
    "div",
    {},
    rules.map(([name, , reveals]) => ruleWords({ name, flow: [], reveals }, null)),
  );
  (schema ??= fetchSchema())
    .then((known) =>
      fill(
        list,
        rules.map(([name, flow, reveals]) =>
          ruleWords({ name, flow: JSON.parse(flow), reveals }, known),
        ),
      ),
    )
    .catch(() => {
      schema = undefined;
      list.append(
        el(
          "p",
          { class: "notice error" },
          gettext("The rules could not be read. Reload the page."),
        ),
      );
    });
  return list;
}

/**
 * @param {object} table
 * @param {import("../game/emitter.js").Emitter} table.emitter
 * @param {(text: string) => void} table.say
 * @param {(prompt: number, choice: number) => Promise<unknown>} [table.answer] absent in a replay
 */
export function mountHouseRules({ emitter, answer, say }) {
  const showPrompt = answer && mountPrompt(answer);
  emitter.subscribe({
    bookEvent({ event, state }) {
      const text = announcement(event, (seat) => nameAt(state, seat - 1));
      if (text) say(text);
    },
    render: ({ state }) => showPrompt?.(state),
  });
}
