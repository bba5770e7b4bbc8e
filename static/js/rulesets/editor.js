// A rule set being written: one rule shown at a time, checked and read back as it changes.

import { el, fill, find } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { ruleText } from "../houserules/names.js";
import { readBack } from "../houserules/read-back.js";
import { ruleWords } from "../houserules/rule-words.js";
import { actionCards, showProblems, showUnused, tool } from "./cards.js";
import { Draft } from "./draft.js";
import { moved, unusedActions } from "./flow.js";
import { labelSources } from "./param-input.js";
import { post } from "./server.js";
import { mountTrial } from "./trial.js";

/** @import { Action, Problem, Rule, Schema } from "../houserules/schema.js" */

const CHECK_AFTER_MS = 250;

export class Editor {
  #draft;
  #schema;
  #urls;
  #clearTrial;
  #shown = 0;
  #checkTimer = 0;
  /** @type {Problem[]} */
  #problems = [];
  /** @type {boolean[]} */
  #reveals = [];
  #panel = find("#rule", HTMLElement);

  /** @param {{name: string, rules: Rule[], version: string, schema: Schema, urls: Record<string, string>}} page */
  constructor({ name, rules, version, schema, urls }) {
    this.#draft = new Draft({ name, rules, version });
    find("#outdated", HTMLElement).hidden = this.#draft.version === version;
    find("#outdated button", HTMLElement).addEventListener("click", () => {
      this.#draft.forget();
      location.reload();
    });
    this.#schema = schema;
    this.#urls = urls;
    this.#clearTrial = mountTrial(find("#trial", HTMLFormElement), (query) =>
      this.#submit(`${urls.try}?${query}`),
    );
    const nameInput = find("#set-name", HTMLInputElement);
    nameInput.value = this.#draft.name;
    nameInput.addEventListener("input", () => {
      this.#draft.name = nameInput.value;
      this.#draft.keep();
    });
    find("#save", HTMLFormElement).addEventListener("submit", (event) => this.#save(event));
    this.#redraw();
  }

  get #rule() {
    return this.#draft.rules[this.#shown];
  }

  /** @param {string} [focus] the id of what should have the keyboard afterwards */
  #redraw(focus = "") {
    const editing = {
      schema: this.#schema,
      onValue: () => this.#changed(),
      onFlow: (/** @type {Action[]} */ flow, /** @type {string} */ next) => {
        this.#rule.flow = flow;
        this.#problems = [];
        this.#redraw(next);
      },
    };
    fill(this.#panel, this.#ruleHead(), actionCards(this.#rule, editing));
    this.#changed();
    if (focus) document.getElementById(focus)?.focus();
  }

  #ruleHead() {
    const { rules } = this.#draft;
    const input = el("input", {
      id: "rule-name",
      value: this.#rule.name,
      maxlength: this.#schema.limits.name,
      autocomplete: "off",
    });
    input.addEventListener("input", () => {
      this.#rule.name = input.value;
      this.#changed();
    });
    const move = (/** @type {string} */ id, /** @type {number} */ to) =>
      to in rules && (() => this.#setRules(moved(rules, this.#shown, to), to, id));
    const remove = () => {
      if (this.#rule.flow.length && !confirm(gettext("Remove this rule and its actions?"))) return;
      this.#setRules(
        rules.filter((rule) => rule !== this.#rule),
        Math.max(0, this.#shown - 1),
      );
    };
    return el(
      "div",
      { class: "rule-head" },
      el(
        "div",
        { class: "field" },
        el("label", { for: "rule-name" }, gettext("Name of this rule on the score sheet")),
        input,
      ),
      rules.length > 1 && [
        tool("earlier", "←", gettext("Run this rule earlier"), move("earlier", this.#shown - 1)),
        tool("later", "→", gettext("Run this rule later"), move("later", this.#shown + 1)),
        tool("remove-rule", "✕", gettext("Remove this rule"), remove),
      ],
    );
  }

  /** @param {Rule[]} rules @param {number} shown */
  #setRules(rules, shown, focus = "rule-name") {
    this.#draft.rules = rules;
    this.#shown = shown;
    this.#problems = [];
    this.#reveals = [];
    this.#redraw(focus);
  }

  #changed() {
    if (this.#draft.keep()) this.#clearTrial();
    labelSources(this.#panel, readBack(this.#rule.flow, this.#schema).phrases);
    this.#showVerdict();
    clearTimeout(this.#checkTimer);
    this.#checkTimer = setTimeout(() => this.#check(), CHECK_AFTER_MS);
  }

  async #check() {
    const sent = JSON.stringify(this.#draft.rules);
    const { problems, reveals = [] } = await post(this.#urls.check, { rules: this.#draft.rules });
    if (sent !== JSON.stringify(this.#draft.rules)) return;
    // A rule that has only just been added is not a mistake yet.
    this.#problems = problems.filter(
      ({ rule }) => rule === null || this.#draft.rules[rule].flow.length,
    );
    this.#reveals = reveals;
    this.#showVerdict();
  }

  /** Shows the rule at fault if the server refuses. @param {string} url */
  async #submit(url) {
    const answer = await post(url, this.#draft);
    const [first] = answer.problems;
    if (first && first.rule !== null && first.rule in this.#draft.rules) {
      this.#shown = first.rule;
      this.#problems = answer.problems;
      this.#redraw(`action-${first.action}-${first.param}`);
      clearTimeout(this.#checkTimer);
    }
    return answer;
  }

  /** @param {SubmitEvent} event */
  async #save(event) {
    event.preventDefault();
    const button = find("#save button", HTMLButtonElement);
    if (button.disabled || !this.#acceptsUnused()) return;
    button.disabled = true;
    const sent = JSON.stringify(this.#draft);
    const { problems, url } = await this.#submit(
      `${this.#urls.save}?version=${this.#draft.version}`,
    );
    if (url) {
      // What was typed while the answer was on its way stays a draft, and leaving asks first.
      if (sent === JSON.stringify(this.#draft)) this.#draft.forget();
      else button.disabled = false;
      return location.replace(url);
    }
    button.disabled = false;
    clearTimeout(this.#checkTimer);
    this.#problems = problems;
    this.#showVerdict();
  }

  /** A result that nothing uses is nearly always a missing "Only if". */
  #acceptsUnused() {
    const unused = this.#draft.rules.map(({ flow }) => unusedActions(flow, this.#schema));
    const rule = unused.findIndex((actions) => actions.length);
    if (rule < 0 || this.#problems.length) return true;
    const [{ id, type }] = unused[rule];
    const question = gettext(
      "Nothing uses the result of “%(action)s”, so the rule acts whatever that result is. Save it anyway?",
    );
    if (confirm(format(question, { action: this.#schema.actions[type].title }))) return true;
    this.#shown = rule;
    this.#redraw(`action-${id}-unused`);
    return false;
  }

  #showVerdict() {
    const here = this.#problems.filter(({ rule }) => rule === null || rule === this.#shown);
    showProblems(this.#panel, here);
    showUnused(this.#panel, this.#rule.flow, this.#schema);
    const general = here.filter(({ action }) => action === null);
    fill(
      find("#set-problems", HTMLElement),
      general.map(({ text }) => el("p", { class: "notice error" }, text)),
    );
    const { flow } = this.#rule;
    const words = flow.length
      ? ruleWords({ name: "", flow, reveals: this.#reveals[this.#shown] }, this.#schema)
      : el("p", { class: "muted" }, gettext("Your rule will be read back here as you build it."));
    fill(find("#read-back", HTMLElement), words);
    this.#showTabs();
  }

  #showTabs() {
    const { rules } = this.#draft;
    const tabs = rules.map(({ name }, index) => {
      const onclick = () => {
        this.#shown = index;
        this.#redraw();
      };
      const faulty = this.#problems.some(({ rule }) => rule === index);
      return el(
        "button",
        {
          id: `tab-${index}`,
          class: faulty ? "has-problems" : null,
          "aria-pressed": index === this.#shown,
          onclick,
        },
        ruleText(name.trim()) || format(gettext("Rule %(number)s"), { number: index + 1 }),
      );
    });
    const onclick = () =>
      this.#setRules([...this.#draft.rules, { name: "", flow: [] }], this.#draft.rules.length);
    const add = el(
      "button",
      {
        id: "add-rule",
        disabled: rules.length >= this.#schema.limits.rules,
        onclick,
      },
      "+ ",
      gettext("Add a rule"),
    );
    const list = find("#rule-tabs", HTMLElement);
    const drawn = [...tabs, add];
    // Replacing a button between press and release would lose the click.
    if (
      drawn.length === list.childElementCount &&
      drawn.every((tab, index) => tab.isEqualNode(list.children[index]))
    )
      return;
    const focused = list.contains(document.activeElement) && document.activeElement?.id;
    fill(list, drawn);
    if (focused) document.getElementById(focused)?.focus();
  }
}
