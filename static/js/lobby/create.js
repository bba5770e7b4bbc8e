// The dialog that creates a table.

import { find } from "../dom.js";
import { differences } from "../game/options.js";
import { gettext } from "../i18n.js";
import { atom } from "../net/bert.js";
import { mountClockChoice, NO_CLOCK } from "./create-clock.js";
import { mountLastTable } from "./create-last.js";
import { mountPresets } from "./create-presets.js";
import { sitAtNewTable } from "./new-table.js";

/** @typedef {import("../net/bert.js").Term} Term */

/** @type {Record<string, (text: string, unit: number) => Term>} by a control's `data-type` */
const READERS = {
  number: (text, unit) => Math.round(Number(text) * unit),
  choice: (text) => atom(text),
  text: (text) => text,
  lines: (text) => text.split("\n").filter((line) => line.trim()),
};

/** @param {HTMLFormElement} form */
function gameType(form) {
  const isYuzbir = find("[name=variant][value=yuzbir]", HTMLInputElement, form).checked;
  return isYuzbir ? "yuzbir" : find("[name=game_type]", HTMLSelectElement, form).value;
}

/**
 * Disabling a hidden part keeps it out of validation and out of the request.
 * @param {HTMLFormElement} form
 */
function showWhatApplies(form) {
  const game = gameType(form);
  for (const part of form.querySelectorAll("[data-games]")) {
    const needs = part.getAttribute("data-needs")?.split(" ") ?? [];
    const applies =
      part.getAttribute("data-games")?.split(" ").includes(game) &&
      needs.every((name) => form.querySelector(`[name=${name}]:checked`));
    part.toggleAttribute("hidden", !applies);
    if (part instanceof HTMLFieldSetElement) part.disabled = !applies;
  }
}

/**
 * An empty field is left to the server's default.
 * @param {HTMLFormElement} form
 */
function readOptions(form) {
  const data = new FormData(form);
  /** @type {Record<string, Term>} */
  const options = { game_type: atom(gameType(form)) };
  for (const control of form.querySelectorAll("[data-type]:enabled")) {
    const name = control.getAttribute("name") ?? "";
    const type = control.getAttribute("data-type") ?? "";
    const text = String(data.get(name) ?? "").trim();
    if (type === "flag") options[name] = data.has(name);
    else if (name === "speed" && text === NO_CLOCK) options.turn_timeout = 0;
    else if (text)
      options[name] = READERS[type](text, Number(control.getAttribute("data-unit") ?? 1));
  }
  options.house_rules = data.getAll("house_rules").map(String);
  return options;
}

/** The chosen switches in words, since they are folded away. @param {HTMLFormElement} form */
function describeSwitches(form) {
  const isSwitch = (/** @type {string} */ name) =>
    form.querySelector(`#create-switches [name=${name}]`);
  const chosen = Object.entries(readOptions(form)).filter(([name]) => isSwitch(name));
  find("#create-differences", HTMLElement, form).textContent =
    differences(Object.fromEntries(chosen), gameType(form)).join(" · ") ||
    gettext("No rule is changed.");
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {import("../net/socket.js").GameSocket} socket
 * @returns {() => void} opens the dialog
 */
export function mountCreate(dialog, socket) {
  const form = find("form", HTMLFormElement, dialog);
  // A link to a rule set ticks it, and the set may be for 101 alone.
  if (form.querySelector("[data-games=yuzbir] [name=house_rules]:checked")) {
    find("[name=variant][value=yuzbir]", HTMLInputElement, form).checked = true;
  }
  const tickPreset = mountPresets(form);
  function update() {
    showWhatApplies(form);
    tickPreset();
    describeSwitches(form);
  }
  const offerLastTable = mountLastTable(form, update);
  mountClockChoice(form);
  form.addEventListener("change", update);
  // The browser cannot point at a wrong value inside a closed section.
  form.addEventListener(
    "invalid",
    ({ target }) =>
      target instanceof Element && target.closest("details")?.setAttribute("open", ""),
    true,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void sitAtNewTable(form, socket, readOptions(form));
  });
  find("#cancel-create", HTMLButtonElement, form).addEventListener("click", () => dialog.close());
  return () => {
    update();
    offerLastTable();
    dialog.showModal();
  };
}
