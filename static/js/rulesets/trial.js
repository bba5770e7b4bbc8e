// "Try it": asks the server for some rounds of bots, and shows what the rules made of them.

import { el, fill, find } from "../dom.js";
import { format, gettext, ngettext } from "../i18n.js";
import { ruleText } from "../houserules/names.js";
import { number } from "../houserules/read-back.js";

/**
 * @typedef {{name: string, fired: number, asked: number, points: number[], runs: number, stopped: Record<string, number>}} Tally
 * @typedef {{rounds: number, rules: Tally[], with_rules: number[], without_rules: number[]}} Report
 */

/** @param {string} heading @param {number[]} points */
const row = (heading, points) =>
  el(
    "tr",
    {},
    el("th", { scope: "row" }, heading),
    points.map((value) => el("td", { class: "number" }, number(value))),
  );

/** @param {Tally} tally */
function whyNever({ runs, stopped }) {
  if (!runs) return gettext("Its first step never happened. Players open only in 101.");
  const stops = Object.entries(stopped);
  if (stops.reduce((sum, [, count]) => sum + count, 0) < runs)
    return gettext("It ran to its end, but nothing in it changed the game or showed anything.");
  const sentence = gettext(
    "It started %(count)s times, and “Only if” (action %(actions)s) stopped it each time. The rule may still be right: bots avoid mistakes such as discarding an okey.",
  );
  return format(sentence, { count: runs, actions: stops.map(([id]) => id).join(", ") });
}

/** @param {Tally} tally */
function howOften(tally) {
  const { name, fired, asked } = tally;
  const times = ngettext(
    "%(rule)s fired %(count)s time.",
    "%(rule)s fired %(count)s times.",
    fired,
  );
  const questions = ngettext(
    "It asked %(count)s question.",
    "It asked %(count)s questions.",
    asked,
  );
  return el(
    "li",
    {},
    format(times, { rule: `“${ruleText(name)}”`, count: fired }),
    asked > 0 && ` ${format(questions, { count: asked })}`,
    !fired && ` ${whyNever(tally)}`,
  );
}

/** @param {Report} report */
function reportView({ rounds, rules, with_rules: withRules, without_rules: withoutRules }) {
  const seats = [1, 2, 3, 4].map((seat) => el("th", { scope: "col", class: "number" }, seat));
  const table = el(
    "table",
    { class: "small" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, gettext("Points by seat")), seats)),
    el(
      "tbody",
      {},
      row(gettext("Without your rules"), withoutRules),
      row(gettext("With your rules"), withRules),
      rules.map(({ name, points }) =>
        row(format(gettext("Of which from “%(rule)s”"), { rule: ruleText(name) }), points),
      ),
    ),
  );
  return [
    el(
      "p",
      {},
      format(ngettext("In %(count)s round:", "In %(count)s rounds:", rounds), { count: rounds }),
    ),
    el("ul", {}, rules.map(howOften)),
    el("div", { class: "table-wrap" }, table),
  ];
}

/**
 * @param {HTMLFormElement} form
 * @param {(query: string) => Promise<any>} run gives a report, or its `problems`
 * @returns {() => void} clears a report that no longer describes the rules
 */
export function mountTrial(form, run) {
  const output = find("#trial-report", HTMLElement, form);
  const button = find("button", HTMLButtonElement, form);
  let edits = 0;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const query = new URLSearchParams(
      [...new FormData(form)].map(([name, value]) => [name, String(value)]),
    );
    const editsBefore = edits;
    button.disabled = true;
    fill(output, el("p", { class: "muted" }, gettext("The bots are playing…")));
    const answer = await run(String(query));
    button.disabled = false;
    if (edits !== editsBefore) return;
    const [problem] = answer.problems;
    if (!problem) return fill(output, reportView(answer));
    fill(
      output,
      el(
        "p",
        { class: "notice error" },
        problem.rule === null ? problem.text : gettext("Fix what is marked first."),
      ),
    );
  });
  return () => {
    edits += 1;
    fill(output);
  };
}
