// One rule in the editor: its name, and a card for each action.

import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { chooseAction } from "./chooser.js";
import {
  isUsed,
  moved,
  renumbered,
  sourcesFor,
  unusedActions,
  withAction,
  withOnlyIf,
  withTrigger,
} from "./flow.js";
import { paramInput } from "./param-input.js";

/**
 * @import { Action, Problem, Rule, Schema } from "../houserules/schema.js"
 * @typedef {object} Editing
 * @property {Schema} schema
 * @property {() => void} onValue a value changed in place
 * @property {(flow: Action[], focus: string) => void} onFlow the cards must be drawn again
 */

/**
 * @param {string} id
 * @param {string} symbol
 * @param {string} label
 * @param {false | (() => void)} onclick
 */
export const tool = (id, symbol, label, onclick) =>
  el(
    "button",
    {
      id,
      class: "quiet tool",
      "aria-label": label,
      title: label,
      disabled: !onclick,
      onclick: onclick || null,
    },
    symbol,
  );

/** @param {Action[]} flow @param {Editing} editing */
async function changeTrigger(flow, { schema, onFlow }) {
  const type = await chooseAction(schema, (offered) => offered.type === "trigger");
  if (type) onFlow(withTrigger(flow, type), "add-action");
}

/** @param {Action[]} flow @param {Editing} editing */
async function addAction(flow, { schema, onFlow }) {
  const type = await chooseAction(
    schema,
    (offered) => offered.type !== "trigger" && !offered.not_after.includes(flow[0].type),
  );
  if (!type) return;
  const [first] = Object.keys(schema.actions[type].params);
  onFlow(
    withAction(flow, type, schema),
    first ? `action-${flow.length + 1}-${first}` : "add-action",
  );
}

/** @param {Action[]} flow @param {number} index @param {Editing} editing */
function tools(flow, index, editing) {
  if (index === 0) {
    return [
      el(
        "button",
        { class: "small", onclick: () => changeTrigger(flow, editing) },
        gettext("Change"),
      ),
    ];
  }
  const move = (/** @type {string} */ way, /** @type {number} */ to) =>
    to > 0 &&
    to < flow.length &&
    (() => editing.onFlow(renumbered(moved(flow, index, to)), `${way}-${to}`));
  const remove = () => {
    const question = isUsed(flow, flow[index].id)
      ? gettext("Later actions use this one’s result, and will lose it. Remove it?")
      : gettext("Remove this action?");
    if (!confirm(question)) return;
    editing.onFlow(renumbered(flow.filter((_, other) => other !== index)), "add-action");
  };
  return [
    tool(`up-${index}`, "↑", gettext("Move up"), move("up", index - 1)),
    tool(`down-${index}`, "↓", gettext("Move down"), move("down", index + 1)),
    tool(`remove-${index}`, "✕", gettext("Remove this action"), remove),
  ];
}

/** @param {Action[]} flow @param {number} index @param {Editing} editing */
function card(flow, index, editing) {
  const { schema, onValue } = editing;
  const action = flow[index];
  const type = schema.actions[action.type];
  const inputs = Object.entries(type.params).map(([name, param]) => {
    /** @type {import("./param-input.js").Setter} */
    const set = (written) => {
      if (written === undefined) delete action.params[name];
      else action.params[name] = written;
      onValue();
    };
    const slot = { param, written: action.params[name], set, longestText: schema.limits.text };
    return paramInput(
      `action-${action.id}-${name}`,
      slot,
      sourcesFor(flow.slice(0, index), param, schema),
    );
  });
  return el(
    "li",
    { class: "card stack action-card", "data-kind": type.type },
    el(
      "div",
      { class: "action-head" },
      el("h2", {}, `${action.id} · ${type.title}`),
      tools(flow, index, editing),
    ),
    el("p", { class: "help" }, type.description),
    el("div", { class: "action-params" }, inputs),
    el("p", { class: "errorlist", id: `action-${action.id}-problem` }),
    unusedWarning(flow, action, editing),
  );
}

/** Hidden until `showUnused` finds it true. @param {Action[]} flow @param {Action} action @param {Editing} editing */
function unusedWarning(flow, action, { schema, onFlow }) {
  // The params change in place, so the new flow is made only when it is asked for.
  const onclick = () =>
    onFlow(withOnlyIf(flow, action, schema) ?? flow, `action-${action.id + 1}-condition`);
  return el(
    "div",
    { class: "notice warning stack", id: `action-${action.id}-unused`, tabindex: -1, hidden: true },
    el("p", {}, gettext("No later action uses this result, so it makes no difference yet.")),
    withOnlyIf(flow, action, schema) && el("button", { onclick }, gettext("Add “Only if” here")),
  );
}

/** @param {ParentNode} root @param {Action[]} flow @param {Schema} schema */
export function showUnused(root, flow, schema) {
  const unused = unusedActions(flow, schema);
  for (const action of flow) {
    const warning = root.querySelector(`#action-${action.id}-unused`);
    warning?.toggleAttribute("hidden", !unused.includes(action));
  }
}

/** @param {Rule} rule @param {Editing} editing */
export function actionCards({ flow }, editing) {
  const add = el(
    "button",
    {
      id: "add-action",
      class: "add-action large",
      disabled: flow.length >= editing.schema.limits.actions,
      onclick: () => (flow.length ? addAction : changeTrigger)(flow, editing),
    },
    flow.length ? gettext("Add an action") : gettext("Choose when the rule applies"),
  );
  const cards = flow.map((_, index) => card(flow, index, editing));
  return [cards.length > 0 && el("ol", { class: "stack action-cards" }, cards), add];
}

/**
 * Writes each problem under its param or its action.
 * @param {ParentNode} root
 * @param {Problem[]} problems of the rule that is shown
 */
export function showProblems(root, problems) {
  const texts = new Map(
    problems.map(({ action, param, text }) => [
      `action-${action}${param ? `-${param}` : ""}-problem`,
      text,
    ]),
  );
  for (const line of root.querySelectorAll(".action-card .errorlist")) {
    line.textContent = texts.get(line.id) ?? "";
    root
      .querySelector(`[aria-describedby="${line.id}"]`)
      ?.setAttribute("aria-invalid", String(texts.has(line.id)));
  }
}
