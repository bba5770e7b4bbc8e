// The table page, for players and spectators.

import { showCalls } from "../calls/calls.js";
import { fill, find, pageData } from "../dom.js";
import { countDoubleTapsOnce } from "../double-tap.js";
import { guide } from "../guide/guide.js";
import { gettext } from "../i18n.js";
import { mountBanner } from "../play/banner.js";
import { mountBetweenRounds } from "../play/between-rounds.js";
import { mountBoard } from "../play/board-view.js";
import { iconButton, lobbyLink } from "../play/controls.js";
import { mountDiscardWarning } from "../play/discard-warning.js";
import { mountFirstGame } from "../play/first-game.js";
import { canGoOut } from "../play/going-out.js";
import { mountNews } from "../play/news.js";
import { mountRoundLabel } from "../play/round-label.js";
import { mountScoreSheet } from "../play/score-sheet.js";
import { fullScreenButton, keepScreenAwake } from "../play/screen.js";
import { rememberSeal } from "../play/seen-seals.js";
import { Session } from "../play/session.js";
import { mountSound } from "../play/sound.js";
import { mountStatus } from "../play/status.js";
import { mountTurnButtons } from "../play/turn-buttons.js";
import { mountTurnCues } from "../play/turn-cues.js";

const TICK_MS = 500;

const { gameId, wantsSeat, tableId } = pageData("table-data");
// A reload or a copied address must not take a seat by itself.
history.replaceState(null, "", location.pathname);

const session = new Session(gameId, wantsSeat, tableId);
const { emitter, socket } = session;
const felt = find(".scene-felt", HTMLElement);
const isMeant = mountDiscardWarning(felt, session);
const board = mountBoard(find("#board", HTMLElement), emitter, {
  guide,
  onMove: async (move, table) => (await isMeant(move, table)) && session.play(move),
});
const scoreSheet = mountScoreSheet(felt, emitter, (state) => state.info.tableId);
const sound = mountSound(emitter);

/**
 * For the parts that a game can do without: each is downloaded when it is first wanted.
 * @template Part
 * @param {() => Promise<Part>} load
 */
function onDemand(load) {
  /** @type {Promise<Part> | undefined} */
  let part;
  return () => (part ??= load());
}

const waitingRoom = onDemand(async () =>
  (await import("../play/waiting-room.js")).mountWaitingRoom(felt, session),
);
const menu = onDemand(async () =>
  (await import("../play/table-menu.js")).mountTableMenu(felt, session, sound),
);
const chat = onDemand(async () => {
  const { mountChatPanel } = await import("../play/chat-panel.js");
  stopKeepingChat();
  return mountChatPanel(find(".scene-side", HTMLElement), session, chatButton);
});
/** @type {() => void} */
const stopKeepingChat = socket.on("chat_event", async (where, id, name, text) =>
  (await chat()).hear(where, id, name, text),
);
/** @type {HTMLElement} */
const chatButton = iconButton("chat", gettext("Chat"), async () => (await chat()).toggle());

mountStatus(board.slots.status, emitter, () => canGoOut(board.getState()));
mountTurnButtons(board, session);
mountTurnCues(session);
showCalls(socket);
mountBetweenRounds(scoreSheet.footer, session);
mountBanner(find(".scene-banner", HTMLElement), session);
mountFirstGame(board.slots.tip, emitter);
keepScreenAwake(session);
countDoubleTapsOnce();
mountNews(felt, emitter);
board.slots.start.append(lobbyLink(), mountRoundLabel(emitter));
fill(
  board.slots.end,
  fullScreenButton(),
  chatButton,
  iconButton("score", gettext("Score sheet"), () => session.state.deal && scoreSheet.toggle()),
  iconButton("menu", gettext("Table menu"), async () => (await menu()).toggle()),
);

emitter.subscribe({
  snapshot({ state }) {
    rememberSeal(state);
  },
  render({ state }) {
    if (state.stage === "waiting" && (state.info.players.includes(null) || state.away.length))
      waitingRoom();
  },
  boardDeal: ({ state }) => rememberSeal(state),
});
setInterval(() => emitter.broadcast({ type: "tick" }), TICK_MS);
