// One viewer's connection to one table: events go into the queue, intents into the outbox.

import { isMinded } from "../game/choices.js";
import { Emitter } from "../game/emitter.js";
import { bookEventHandlerMap } from "../game/handlers.js";
import { BookQueue } from "../game/queue.js";
import { reduce } from "../game/reducer.js";
import { emptyTable } from "../game/state.js";
import { gettext } from "../i18n.js";
import { atom } from "../net/bert.js";
import { Outbox } from "../net/outbox.js";
import { retryDelay } from "../net/retry.js";
import { GameSocket, Refusal } from "../net/socket.js";
import { piece, properties } from "../net/terms.js";
import { mountHouseRules } from "./house-rules.js";

/**
 * @import { Move } from "../board/types.js"
 * @import { State } from "../game/types.js"
 * @typedef {Record<string, import("../net/bert.js").Term>} Props
 */

const ENDS = { l: "left", r: "right", p: "replace" };
const FRAME_OVERDUE_MS = 100;

/** @param {Move} move @returns {[string, Props?]} */
function actionFor({ type, tile = "", groups = [], rows = [], index = 0, at = "p" }) {
  /** @param {(string | null)[][]} lists */
  const pieces = (lists) => lists.map((tiles) => tiles.map((it) => (it ? piece(it) : null)));
  switch (type) {
    case "dm":
    case "dl":
      return ["okey_take", { pile: type === "dl" ? 1 : 0 }];
    case "dd":
      return ["okey_discard", { tile: piece(tile) }];
    case "dds":
    case "ddp":
      return ["okey_reveal", { discarded: piece(tile), hand: pieces(rows) }];
    case "os":
    case "op":
      return [type === "os" ? "okey_open_series" : "okey_open_pairs", { groups: pieces(groups) }];
    case "dos":
      return ["okey_drop_series", { tile: piece(tile), group: index, at: atom(ENDS[at]) }];
    case "dop":
      return ["okey_drop_pairs", { tile: piece(tile), group: index }];
    case "lt":
      return ["okey_leave_taken"];
    case "co":
      return ["okey_collect_open"];
    case "ss":
      return ["okey_has_gosterge"];
  }
}

/** A move's events come as several messages. Played just before a frame, they are painted once. */
const nextFrame = () =>
  new Promise((resolve) => {
    if (document.hidden) return resolve(null);
    requestAnimationFrame(resolve);
    setTimeout(resolve, FRAME_OVERDUE_MS); // the tab may be hidden meanwhile
  });

/** Changes whenever a tile moves. @param {State} state */
const position = ({ deal, stock, rackSizes, discards, yuzbir }) =>
  JSON.stringify([deal, stock, rackSizes, discards, yuzbir]);

export class Session {
  socket = new GameSocket({ roster: false });
  emitter = new Emitter();
  #queue = new BookQueue({
    state: emptyTable(),
    reduce,
    handlers: bookEventHandlerMap,
    emitter: this.emitter,
    gather: nextFrame,
    onError: (error) => this.#outOfStep(error),
  });
  #outbox;
  /** @type {Map<string, Promise<boolean>>} */
  #unanswered = new Map();
  /** The state in which Pause or Resume was pressed, until it is answered. @type {State | null} */
  #pausedAt = null;
  #wantsSeat;
  #tableId;
  #awaitsSnapshot = false;
  #hasHouseRules = false;
  #attempts = 0;

  /**
   * @param {number} gameId
   * @param {boolean} wantsSeat whether to join, or only to look
   * @param {number} tableId which to watch: the lobby game has several
   */
  constructor(gameId, wantsSeat, tableId) {
    this.gameId = gameId;
    this.#tableId = tableId;
    this.#wantsSeat = wantsSeat;
    this.#outbox = new Outbox(this.socket, gameId);
    this.socket.on("session_attached", () => this.#enter());
    this.socket.on("game_event", (game, type, props) => {
      if (game !== gameId) return;
      if (type === "okey_game_info") this.#prepareFor(Object.fromEntries(props).house_rules);
      this.#queue.playBookEvents([
        { ...Object.fromEntries(props), type, received: performance.now() },
      ]);
    });
    this.socket.on("error", (request, reason, text) => {
      if (request === "join_game" || request === "watch_game")
        this.#turnedAway(request, reason, text);
      else if (request === "pause_game") this.refuse(text);
    });
    this.socket.on("game_left", () => {
      const text = gettext("The game has started, and this table allows no spectators.");
      if (this.state.seat === null) this.emitter.broadcast({ type: "turnedAway", text });
    });
    this.emitter.subscribe({
      snapshot: ({ state }) => {
        this.#awaitsSnapshot = false;
        this.#attempts = 0;
        this.#wantsSeat = state.seat !== null;
        this.#outbox.resume();
      },
    });
  }

  get state() {
    return this.#queue.state;
  }

  /** The state, once every event that has arrived has been shown. */
  async settled() {
    await this.#queue.playBookEvents([]);
    return this.state;
  }

  /** Takes a seat, changes it, or takes it back from a bot. @param {number} [seat] */
  sit(seat) {
    const choice = seat === undefined ? [] : [properties({ seat: seat + 1 })];
    this.socket.send("join_game", this.gameId, ...choice);
  }

  async leave(destination = "/") {
    const holdsSeat = this.state.seat !== null && this.state.stage !== "closed";
    const left = holdsSeat && this.socket.request("leave_game", [this.gameId], "game_left");
    if (await this.#granted(Promise.resolve(left))) location.assign(destination);
  }

  /** @param {"pause" | "resume"} action */
  pause(action) {
    if (this.#pausedAt === this.state) return;
    this.#pausedAt = this.state;
    if (isMinded(this.state)) this.sit();
    this.socket.send("pause_game", null, this.gameId, atom(action));
  }

  /**
   * @param {string} action
   * @param {Props} [props]
   * @returns {Promise<boolean>} whether the server took it
   */
  act(action, props) {
    const madeAt = position(this.state);
    // A button pressed again, because the answer is slow, gets the first press's answer.
    const key = JSON.stringify([action, props, madeAt]);
    const answer =
      this.#unanswered.get(key) ??
      this.#granted(
        this.#outbox.submit(action, props, () => position(this.state) !== madeAt),
      ).finally(() => this.#unanswered.delete(key));
    this.#unanswered.set(key, answer);
    return answer;
  }

  /** @param {Move} move */
  async play(move) {
    const taken = await this.act(...actionFor(move));
    const isOpening = move.type === "os" || move.type === "op";
    if (!taken || !isOpening || !this.state.info.options.wrong_opening_penalty) return taken;
    // Such a table acknowledges a wrong opening, and leaves the tiles where they were.
    const state = await this.settled();
    if (state.seat === null || state.yuzbir?.openings[state.seat]) return true;
    this.refuse(gettext("That does not open. The tiles stay on your rack."));
    return false;
  }

  /** @param {string} text */
  refuse(text) {
    this.#pausedAt = null;
    this.emitter.broadcast({ type: "refused", text });
    this.emitter.broadcast({ type: "sound", name: "refused" });
  }

  /** @param {Promise<unknown>} answer */
  async #granted(answer) {
    try {
      await answer;
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.reason !== "stale") this.refuse(error.message);
      return false;
    }
  }

  /** Events wait until the house rules' scripts are there to hear them. @param {unknown[]} rules */
  async #prepareFor(rules) {
    if (!rules.length || this.#hasHouseRules) return;
    this.#hasHouseRules = true;
    this.#queue.pause();
    try {
      await mountHouseRules(this.emitter, (prompt, choice) =>
        this.act("okey_answer", { prompt, choice }),
      );
    } finally {
      this.#queue.resume();
    }
  }

  #enter() {
    this.#awaitsSnapshot = true;
    if (this.#wantsSeat) this.socket.send("join_game", this.gameId);
    else this.socket.send("watch_game", this.state.info.tableId ?? this.#tableId);
  }

  /** @param {string} request @param {string} reason @param {string} text */
  #turnedAway(request, reason, text) {
    if (!this.#awaitsSnapshot) return this.refuse(text);
    if (reason === "try_again" || reason === "rate_limited") {
      setTimeout(() => this.#enter(), retryDelay(this.#attempts++, Math.random()));
    } else if (request === "join_game" && reason === "table_full") {
      this.#wantsSeat = false;
      this.#enter();
    } else this.emitter.broadcast({ type: "turnedAway", text });
  }

  /** A state that could not be reduced is replaced by the server's. @param {unknown} error */
  #outOfStep(error) {
    reportError(error);
    if (!this.#awaitsSnapshot) this.#enter();
  }
}
