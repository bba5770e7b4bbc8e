// The dialog in which a round is written, explained or corrected.

import { el, fill } from "../dom.js";
import { gettext } from "../i18n.js";
import { draftOf, emptyDraft, factsOf, unanswered } from "./draft.js";
import { questions } from "./questions.js";
import { stored } from "./stored.js";
import { reasonsTable, roundNumber, roundTitle } from "./table.js";

/** @import { Facts, Row } from "./types.js" */
/** @import { Draft } from "./draft.js" */

/** @param {HTMLDialogElement} dialog @param {import("./sync.js").Sync} sync */
export function roundDialog(dialog, sync) {
  // Penalties are noted as they happen, long before the round can be saved.
  const begun = stored(
    `yazboz draft ${sync.urls.write}`,
    /** @type {Record<number, Draft>} */ ({}),
  );
  const title = (/** @type {number} */ row) =>
    el("h2", { id: "round-title" }, roundTitle(roundNumber(sync.rows(), row)));
  const button = (/** @type {string} */ label, /** @type {() => void} */ onclick, kind = "") =>
    el("button", { type: "button", class: kind, onclick }, label);
  const close = () => button(gettext("Close"), () => dialog.close());

  /** @param {Row} row @param {Facts | null} facts */
  function save({ row, revision }, facts) {
    if (!dialog.open) return;
    dialog.close();
    sync.write({ row, revision: revision + 1, facts });
    if (!revision) begun.set({});
  }

  /** @param {Row} row @param {Draft} draft */
  function edit(row, draft) {
    const asked = el("div", { class: "stack" });
    const missing = el("p", { class: "notice error", role: "alert", hidden: true });
    const remember = () => row.revision || begun.set({ [row.row]: draft });
    function redraw(/** @type {Event} */ { target, type }) {
      if (!(target instanceof (type === "click" ? HTMLButtonElement : HTMLSelectElement))) return;
      const controls = () => [...asked.querySelectorAll("fieldset, fieldset button, .mark select")];
      const at = controls().indexOf(target);
      fill(asked, questions(sync.sheet, draft));
      const same = controls()[at];
      if (same instanceof HTMLElement) same.focus({ preventScroll: true });
      missing.hidden = true;
      remember();
    }
    function submit(/** @type {Event} */ event) {
      event.preventDefault();
      missing.textContent = unanswered(sync.sheet, draft);
      missing.hidden = !missing.textContent;
      if (missing.hidden) save(row, factsOf(sync.sheet, draft));
      else missing.scrollIntoView({ block: "center" });
    }
    asked.addEventListener("click", redraw);
    asked.addEventListener("change", redraw);
    asked.addEventListener("input", remember);
    fill(asked, questions(sync.sheet, draft));
    const saver = el("button", { class: "primary large" }, gettext("Save"));
    const actions = el("div", { class: "actions" }, close(), saver);
    fill(
      dialog,
      el("form", { class: "stack", onsubmit: submit }, title(row.row), missing, asked, actions),
    );
    if (!dialog.open) dialog.showModal();
  }

  return {
    writeNext() {
      const row = sync.nextRow();
      edit({ row, revision: 0, facts: null }, begun.get()[row] ?? emptyDraft());
    },
    /** @param {Row} row */
    show(row) {
      const { sheet } = sync;
      const { facts, outcome } = row;
      const strike = () => confirm(gettext("Delete this round?")) && save(row, null);
      const changes =
        facts && sync.urls.write && !sheet.isLocked
          ? [
              button(gettext("Delete"), strike, "danger"),
              button(gettext("Correct"), () => edit(row, draftOf(sheet, facts)), "primary"),
            ]
          : [];
      fill(
        dialog,
        title(row.row),
        outcome?.ending === "stock_out" && el("p", {}, gettext("The stock ran out: nobody wins.")),
        outcome && reasonsTable(sheet, outcome),
        row.revision > 1 && el("p", { class: "help" }, gettext("* This round has been corrected.")),
        el("div", { class: "actions" }, close(), changes),
      );
      dialog.showModal();
    },
  };
}
