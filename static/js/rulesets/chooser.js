// The dialog that offers actions by kind.

import { el } from "../dom.js";
import { gettext } from "../i18n.js";

/** @import { ActionType, Schema } from "../houserules/schema.js" */

/**
 * @param {Schema} schema
 * @param {(type: ActionType) => boolean} isOffered
 * @returns {Promise<string>} the action's type, or nothing if the dialog was dismissed
 */
export function chooseAction(schema, isOffered) {
  // A double tap would open a second one behind the first.
  if (document.querySelector(".action-chooser")) return Promise.resolve("");
  const offered = Object.entries(schema.actions).filter(([, type]) => isOffered(type));
  // What a rule does comes first: the many ways to work something out would push it off screen.
  const groups = Object.entries(schema.kinds)
    .reverse()
    .flatMap(([kind, heading]) => {
      const buttons = offered
        .filter(([, { type }]) => type === kind)
        .map(([value, { title, description }]) =>
          el(
            "button",
            { value, "data-kind": kind },
            title,
            el("span", { class: "help" }, description),
          ),
        );
      return buttons.length ? [el("h3", {}, heading), el("div", { class: "grid" }, buttons)] : [];
    });
  const head = el(
    "div",
    { class: "row spread" },
    el("h2", { id: "chooser-title" }, gettext("Choose an action")),
    el("button", { value: "", class: "quiet" }, gettext("Cancel")),
  );
  const form = el("form", { method: "dialog" }, head, groups);
  const dialog = el(
    "dialog",
    { class: "action-chooser", "aria-labelledby": "chooser-title" },
    form,
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    }),
  );
}
