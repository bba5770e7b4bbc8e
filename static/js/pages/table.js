// The table page, for players and spectators.

import { find, pageData } from "../dom.js";
import { guide } from "../guide/guide.js";
import { gettext } from "../i18n.js";
import { mountBanner } from "../table/banner.js";
import { mountBetweenRounds } from "../table/between-rounds.js";
import { mountBoard } from "../table/board-view.js";
import { mountChatPanel } from "../table/chat-panel.js";
import { iconButton, lobbyLink } from "../table/controls.js";
import { mountNews } from "../table/news.js";
import { mountScoreSheet } from "../table/score-sheet.js";
import { rememberSeal } from "../table/seen-seals.js";
import { Session } from "../table/session.js";
import { mountSound } from "../table/sound.js";
import { mountStatus } from "../table/status.js";
import { mountRoundLabel, PREPARED } from "../table/table-facts.js";
import { mountTableMenu } from "../table/table-menu.js";
import { mountTurnButtons } from "../table/turn-buttons.js";
import { mountTurnCues } from "../table/turn-cues.js";
import { mountWaitingRoom } from "../table/waiting-room.js";

const TICK_MS = 500;

const { gameId, wantsSeat } = pageData("table-data");
// A reload or a copied address must not take a seat by itself.
history.replaceState(null, "", location.pathname);

const session = new Session(gameId, wantsSeat);
const { emitter } = session;
const felt = find(".scene-felt", HTMLElement);
const board = mountBoard(find("#board", HTMLElement), emitter, {
  guide,
  onMove: (move) => session.play(move),
});
const scoreSheet = mountScoreSheet(felt, emitter, (state) => state.info.tableId);

mountStatus(board.slots.status, emitter);
mountTurnButtons(board, session);
mountTurnCues(session);
mountWaitingRoom(felt, session);
mountBetweenRounds(scoreSheet.footer, session);
mountBanner(felt, session);
mountNews(felt, emitter);
board.slots.start.append(lobbyLink(), mountRoundLabel(emitter));
board.slots.end.append(
  mountChatPanel(find(".scene-side", HTMLElement), session),
  iconButton("score", gettext("Score sheet"), () => session.state.deal && scoreSheet.toggle()),
  mountTableMenu(felt, session, mountSound(emitter)),
);

emitter.subscribe({
  snapshot: ({ state }) => rememberSeal(state),
  boardDeal({ state }) {
    rememberSeal(state);
    if (state.info.prepared) emitter.broadcast({ type: "news", text: PREPARED });
  },
});
setInterval(() => emitter.broadcast({ type: "tick" }), TICK_MS);
