// The table that a replay and the stories play on.

import { find } from "../dom.js";
import { countDoubleTapsOnce } from "../double-tap.js";
import { guide } from "../guide/guide.js";
import { mountBoard } from "../play/board-view.js";
import { lobbyLink } from "../play/controls.js";
import { mountNews } from "../play/news.js";
import { mountRoundLabel } from "../play/round-label.js";
import { mountScoreSheet } from "../play/score-sheet.js";
import { mountStatus } from "../play/status.js";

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
  countDoubleTapsOnce();
  board.slots.start.append(lobbyLink(), mountRoundLabel(emitter));
  return { board, felt, scoreSheet };
}
