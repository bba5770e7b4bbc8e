import { el, fill, find, onChange, pageData } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { news } from "../scoresheets/news.js";
import { roundDialog } from "../scoresheets/round-dialog.js";
import { replaceSharedLinks } from "../scoresheets/shared-links.js";
import { Sync } from "../scoresheets/sync.js";
import { roundNumber, sheetTable } from "../scoresheets/table.js";

const { stateUrl = "", writeUrl } = find("#sheet", HTMLElement).dataset;
const drawIfChanged = onChange((/** @type {string} */ _state) => draw());
const sync = new Sync(pageData("sheet-state"), { state: stateUrl, write: writeUrl }, () =>
  drawIfChanged(JSON.stringify([sync.sheet, sync.unsent.get(), sync.trouble, sync.refusal])),
);
const dialog = roundDialog(find("#round", HTMLDialogElement), sync);
const writer = document.querySelector("#write-round");

function draw() {
  const rows = sync.rows();
  const { isOver, isLocked } = sync.sheet;
  const advice =
    writeUrl && !isLocked
      ? gettext("Tap a round to see its count or to correct it.")
      : gettext("Tap a round to see its count.");
  fill(find("#sheet-news", HTMLElement), news(sync));
  fill(
    find("#sheet-table", HTMLElement),
    sheetTable(sync.sheet, rows, dialog.show),
    rows.length > 0 && el("p", { class: "help" }, advice),
  );
  if (!writer) return;
  const number = roundNumber(rows, sync.nextRow());
  writer.textContent = format(gettext("Write round %(number)s"), { number });
  writer.toggleAttribute("hidden", isOver || isLocked || sync.trouble === "deleted");
}

replaceSharedLinks();
writer?.addEventListener("click", dialog.writeNext);
sync.draw();
sync.start();
