// "The same as last time": this browser remembers the form of the last table made from it.

import { find } from "../dom.js";

const KEY = "okey.last-table";

/** @param {HTMLFormElement} form */
function controlsOf(form) {
  return [...form.querySelectorAll("input, select")].flatMap((control) => {
    if (control instanceof HTMLSelectElement) return { control, key: control.name, of: "value" };
    if (!(control instanceof HTMLInputElement)) return [];
    return ["checkbox", "radio"].includes(control.type)
      ? { control, key: `${control.name}=${control.value}`, of: "checked" }
      : { control, key: control.name, of: "value" };
  });
}

/** @returns {Record<string, unknown> | null} */
function remembered() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null; // storage is switched off
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {() => void} onRestored
 * @returns {() => void} offers the button if there was a last time
 */
export function mountLastTable(form, onRestored) {
  const button = find("#create-as-last", HTMLButtonElement, form);
  button.addEventListener("click", () => {
    const last = remembered() ?? {};
    form.reset();
    for (const { control, key, of } of controlsOf(form)) {
      if (key in last) Object.assign(control, { [of]: last[key] });
    }
    const rules = find("#create-house-rules", HTMLDetailsElement, form);
    rules.open = rules.querySelector(":checked") !== null;
    onRestored();
  });
  form.addEventListener("submit", () => {
    const values = controlsOf(form).map(({ control, key, of }) => [key, Reflect.get(control, of)]);
    try {
      localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(values)));
    } catch {
      // Storage is switched off.
    }
  });
  return () => (button.hidden = !remembered());
}
