/** The Okey table. It takes a state and emits intents; it knows no socket and judges no rule. */

import { Hand } from "./hand.js";
import { parseMove } from "./notation.js";
import { listenToKeys } from "./keys.js";
import { listenToPointer } from "./pointer.js";
import { leftOf, Model } from "./model.js";
import { describe } from "./signs.js";
import { View } from "./view.js";

/** @import { Motion } from "./sprites.js" */
/** @import { Move, MoveType, Options, Tile } from "./types.js" */

const DEAL_STAGGER_MS = 28;
const LAY_STAGGER_MS = 18;

export class Board {
  #model = new Model();
  #listening = new AbortController();
  #view;
  #hand;
  #dealBegun = false;
  /** Where the page puts its status line and its own buttons. */
  slots;

  /** @param {HTMLElement} container @param {Options} [options] */
  constructor(container, options = {}) {
    const { signal } = this.#listening;
    this.#view = new View(container, this.#model);
    this.#hand = new Hand(this.#model, this.#view);
    this.slots = this.#view.frame.slots;
    listenToPointer(this.#hand, signal);
    listenToKeys(this.#hand, signal);
    // Animations do not end in a hidden tab, and someone may be waiting for them.
    document.addEventListener("visibilitychange", () => this.#view.sprites.finish(), { signal });
    this.#update(options, () => ({ pace: 0 }));
  }

  /** @param {Options} options */
  set(options) {
    const { round, pov } = this.#model.state;
    const another = (options.round ?? round) !== round || (options.pov ?? pov) !== pov;
    return this.#update(options, () => (another || options.fen ? { pace: 0 } : {}));
  }

  /**
   * Clears the table and sends the hidden racks on their way. It costs little, so a page can show
   * it a frame before `deal`, which sorts and paints the rest.
   */
  beginDeal() {
    this.#dealBegun = true;
    this.#view.clear(this.#unseenDeal(), DEAL_STAGGER_MS);
  }

  /** Like `set`, but the tiles fly out from the stock. @param {Options} options */
  deal(options) {
    const begun = this.#dealBegun;
    this.#dealBegun = false;
    if (!begun) this.#view.clear([], 0);
    return this.#update(options, () => {
      const shown = this.#model.state.racks.filter(Boolean).length;
      const stagger = DEAL_STAGGER_MS / Math.max(1, shown);
      return {
        from: this.#view.geometry.at.stock,
        stagger,
        unseen: begun ? [] : this.#unseenDeal(),
      };
    });
  }

  /**
   * Shows a move that the server has made, by any seat.
   * @param {Move | string} made An object, notation, or a bare type with `piece`.
   * @param {Tile | null} [piece]
   * @param {Options} [after] The state after the move; without it the board moves the tiles itself.
   */
  apiMove(made, piece, after) {
    const model = this.#model;
    const view = this.#view;
    const { turn, pov, discards, racks, gosterge } = model.state;
    const given =
      typeof made !== "string"
        ? made
        : made === "dd"
          ? { type: /** @type {MoveType} */ (made) }
          : parseMove(made);
    const seat = given.seat ?? turn ?? pov;
    const taken = given.type === "dl" ? discards[leftOf(seat)].at(-1) : undefined;
    const move = { ...given, seat, tile: piece ?? given.tile ?? taken };
    model.apply(move, after);
    view.say(describe(move, model.state));
    return this.#show(() => {
      const hand = view.handOf(seat);
      const { stock } = view.geometry.at;
      if (move.type === "ss")
        return { unseen: [{ from: hand, to: view.geometry.at.gosterge, tile: gosterge ?? "" }] };
      if (move.type === "dm")
        return { from: stock, unseen: racks[seat] ? [] : [{ from: stock, to: hand }] };
      if (move.type === "dl") return { from: view.geometry.piles[leftOf(seat)], to: hand };
      // Where discards are hidden, the tile that is covered leaves the view, but goes nowhere.
      if (move.type.startsWith("dd") || (move.type === "lt" && after))
        return { from: hand, stagger: LAY_STAGGER_MS };
      return { from: hand, to: hand, stagger: LAY_STAGGER_MS };
    });
  }

  /** Turns up the placeholder that a draw from the stock left in the rack. @param {Tile} piece */
  apiDrawMiddleEnd(piece) {
    const { racks, pov } = this.#model.state;
    if (!racks[pov]?.includes("")) return this.apiMove({ type: "dm", seat: pov }, piece);
    const named = racks.map((rack, seat) =>
      seat === pov && rack ? rack.map((tile) => tile || piece) : rack,
    );
    return this.set({ racks: named });
  }

  /** Slides the viewer's unanswered move back. */
  refuse() {
    return this.#listening.signal.aborted ? Promise.resolve() : this.#hand.refuse();
  }

  /** Racks the tiles as these groups, with the others after them. @param {Tile[][]} groups */
  arrange(groups) {
    this.#model.arrange(groups);
    return this.#show(() => ({}));
  }

  /** @param {string} text Read out by screen readers. */
  announce(text) {
    this.#view.say(text);
  }

  /** The table as last told, without the viewer's unanswered move. */
  getState() {
    return this.#model.state;
  }

  getPieceGroups() {
    return this.#model.groups();
  }

  /** The position as shown, or "" before the deal. */
  getFen() {
    return this.#model.fen();
  }

  destroy() {
    this.#listening.abort();
    this.#model.pending = null;
    this.#view.destroy();
  }

  /** Three face-down tiles for each hidden rack. */
  #unseenDeal() {
    const from = this.#view.geometry.at.stock;
    const hidden = [0, 1, 2, 3].filter((seat) => !this.#model.state.racks[seat]);
    const trips = hidden.map((seat) => ({ from, to: this.#view.handOf(seat) }));
    return [...trips, ...trips, ...trips];
  }

  /** @param {Options} options @param {() => Partial<Motion>} motion */
  #update(options, motion) {
    const before = this.#model.state;
    this.#model.set(options);
    const { turn, pov, playing, round } = this.#model.state;
    if (turn !== before.turn) this.#view.tell("");
    // The rack must not stay covered while its owner's time runs.
    const called = playing && turn === pov && turn !== before.turn;
    if (called || round !== before.round) this.#view.enlarged = false;
    return this.#show(motion);
  }

  /** @param {() => Partial<Motion>} motion Asked for once the frame is measured. */
  async #show(motion) {
    if (this.#listening.signal.aborted) return;
    this.#hand.recheck();
    this.#view.measure();
    const motionEnds = this.#view.render(motion());
    this.#hand.goOnLayingOff();
    await motionEnds;
  }
}
