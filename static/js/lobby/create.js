// The dialog that creates a table.

import { find } from "../dom.js";
import { atom } from "../net/bert.js";
import { sitAtNewTable } from "./new-table.js";

/** @typedef {import("../net/bert.js").Term} Term */

/** @param {string} seconds */
const milliseconds = (seconds) => Math.round(Number(seconds) * 1000);

/** @type {Record<string, (text: string) => Term>} how each option that is no checkbox is read */
const READERS = {
  rounds: Number,
  speed: atom,
  table_name: String,
  bots: Number,
  bot_level: atom,
  bot_delay: milliseconds,
  turn_timeout: milliseconds,
  deals: (text) => text.split("\n").filter((line) => line.trim()),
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
    const applies = part.getAttribute("data-games")?.split(" ").includes(game);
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
  for (const [name, read] of Object.entries(READERS)) {
    const text = String(data.get(name) ?? "").trim();
    if (text) options[name] = read(text);
  }
  for (const box of form.querySelectorAll("[type=checkbox]:enabled:not([name=house_rules])")) {
    if (box instanceof HTMLInputElement) options[box.name] = box.checked;
  }
  options.house_rules = data.getAll("house_rules").map(String);
  return options;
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
  form.addEventListener("change", () => showWhatApplies(form));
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
    showWhatApplies(form);
    dialog.showModal();
  };
}
