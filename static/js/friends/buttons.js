// The parts that the lists of people are made of.

import { el } from "../dom.js";
import { post } from "./lists.js";

/**
 * A button that does something once, and says beside itself why it could not.
 * @param {string} label
 * @param {string} verb
 * @param {Record<string, string>} fields
 * @param {{look?: string, question?: string, done?: (answer: any) => void}} [options]
 */
export function actionButton(label, verb, fields, { look = "", question, done } = {}) {
  const problem = el("p", { class: "errorlist", role: "alert" });
  const button = el("button", { type: "button", class: look, onclick }, label);

  async function onclick() {
    if (question && !confirm(question)) return;
    button.disabled = true;
    problem.remove();
    const answer = await post(verb, fields);
    button.disabled = false;
    problem.textContent = answer.error ?? "";
    if (answer.error) button.parentElement?.append(problem);
    else done?.(answer);
  }
  return button;
}

/**
 * @param {import("./lists.js").Person & {online?: boolean, doing?: string}} person
 * @param {import("../dom.js").Child[]} buttons
 */
export function personRow({ name, url, online, doing }, ...buttons) {
  const words = el(
    "a",
    { href: url, class: online ? "is-online" : null },
    el("strong", {}, name),
    doing && el("span", { class: "muted small" }, doing),
  );
  return el("li", {}, words, el("div", { class: "row" }, buttons));
}
