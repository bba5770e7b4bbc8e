// The table that a replay and the stories play on.

import { find } from "../dom.js";
import { guide } from "../guide/guide.js";
import { mountBoard } from "../table/board-view.js";
import { lobbyLink } from "../table/controls.js";
import { mountNews } from "../table/news.js";
import { mountRoundLabel } from "../table/round-label.js";
import { mountScoreSheet } from "../table/score-sheet.js";
import { mountStatus } from "../table/status.js";

/**
 * @param {import("./playback.js").Playback} playback
 * @param {number | null} tableId null if the book does not come from this site
 */
export function mountStage(playback, tableId) {
  const { emitter } = playback;
  const felt = find(".scene-felt", HTMLElement);
  const board = mountBoard(find("#board", HTMLElement), emitter, { guide }, () => playback);
  const scoreSheet = mountScoreSheet(felt, emitter, () => tableId);
  mountStatus(board.slots.status, emitter);
  mountNews(felt, emitter);
  board.slots.start.append(lobbyLink(), mountRoundLabel(emitter));
  return { board, felt, scoreSheet };
}
