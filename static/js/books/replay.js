// A replay: the table, its controls, and the sheets about the round.

import { el, fill, find } from "../dom.js";
import { tableTitle } from "../game/names.js";
import { gettext } from "../i18n.js";
import { createSheet, iconButton } from "../play/controls.js";
import { mountHouseRules } from "../play/house-rules.js";
import { roundLabel } from "../play/round-label.js";
import { seenSeal } from "../play/seen-seals.js";
import { shareField } from "../play/share-field.js";
import { tableFacts } from "../play/table-facts.js";
import { Playback } from "./playback.js";
import { sealReport } from "./seal.js";
import { mountStage } from "./stage.js";
import { mountTransport } from "./transport.js";

/**
 * @import { Reading } from "./book-reader.js"
 * @typedef {{tableId: number, deal: number, bookUrl: string, earlier: string | null, later: string | null, seat: number}} Source
 */

/** @param {HTMLElement} felt @param {Reading} reading @param {Source | null} source */
function aboutSheet(felt, reading, source) {
  const sheet = createSheet(felt, "about-round");
  const start = reading.states[1];
  const { info, deal } = start;
  /** @param {string | null | undefined} href @param {string} label */
  const link = (href, label) => href && el("a", { class: "button", href }, label);
  sheet.title.textContent = `${tableTitle(info)} · ${roundLabel(start)}`;
  fill(
    sheet.body,
    tableFacts(info),
    source && shareField(location.origin + location.pathname, gettext("Link to this replay")),
    sealReport(reading, seenSeal(source?.tableId ?? info.tableId, deal)),
  );
  fill(
    sheet.footer,
    link(source?.earlier, gettext("Previous round")),
    link(source?.later, gettext("Next round")),
    link("/replay/", gettext("Open a book")),
    source &&
      el(
        "a",
        { class: "button primary", href: source.bookUrl, download: true },
        gettext("Download"),
      ),
  );
  return sheet;
}

/** @param {Playback} playback @param {Reading} reading @param {Source | null} source */
function reviewButton(playback, { book }, source) {
  const sheet = createSheet(find(".scene-side", HTMLElement), "review-panel");
  let mounted = false;
  sheet.title.textContent = gettext("Review");
  return iconButton("chart", gettext("Review"), async () => {
    sheet.toggle();
    if (mounted) return;
    mounted = true;
    const { mountReview } = await import("../coach/review.js");
    const { emitter } = playback;
    /** @param {number} index @param {number} [pov] */
    const seek = (index, pov = playback.pov) => {
      playback.pause();
      playback.view({ pov });
      playback.seek(index);
    };
    mountReview(sheet.body, {
      book,
      gameId: source?.tableId ?? null,
      deal: source?.deal ?? null,
      seek,
      emitter,
    });
    playback.view({});
  });
}

/**
 * @param {Reading} reading
 * @param {Source | null} source null for a book opened from a file
 */
export async function showReplay(reading, source) {
  const playback = new Playback();
  const { board, felt, scoreSheet } = mountStage(playback, source?.tableId ?? null);
  const { info } = reading.states[0];
  if (info.houseRules.length) await mountHouseRules(playback.emitter);
  playback.pov = source?.seat ?? 0;
  playback.load(reading.book.events, reading.states);
  mountTransport(
    board.slots.controls,
    playback,
    info.players.map((player) => player?.name ?? ""),
  );
  board.slots.end.append(
    reviewButton(playback, reading, source),
    iconButton("score", gettext("Score sheet"), scoreSheet.toggle),
    iconButton("menu", gettext("About this round"), aboutSheet(felt, reading, source).toggle),
  );
}
