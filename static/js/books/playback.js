// Plays a stored book through the same queue, handlers and components as a live table.

import { Emitter } from "../game/emitter.js";
import { bookEventHandlerMap } from "../game/handlers.js";
import { BookQueue } from "../game/queue.js";
import { reduce } from "../game/reducer.js";
import { emptyTable } from "../game/state.js";

/**
 * @import { BookEvent } from "../game/queue.js"
 * @import { State } from "../game/types.js"
 */

/** A deal is three events; a replay starts after them. */
export const FIRST_TURN = 2;
const REST_MS = 550;
/** Events that show nothing of their own: stepping passes over them. */
const QUIET = new Set(["okey_game_info", "okey_next_turn", "okey_clock", "okey_rule_answered"]);

export class Playback {
  emitter = new Emitter();
  /** @type {BookEvent[]} */
  events = [];
  speed = 1;
  pov = 0;
  showAll = true;
  /** @type {State[]} */
  #states = [];
  #queue = new BookQueue({
    state: emptyTable(),
    reduce,
    handlers: bookEventHandlerMap,
    emitter: this.emitter,
    rest: (event) => (QUIET.has(event.type) ? 0 : REST_MS / this.speed),
  });

  constructor() {
    this.#queue.pause();
    this.emitter.subscribe({ render: () => this.#report() });
    // A hidden tab plays instantly, which would leave nothing to come back to.
    document.addEventListener("visibilitychange", () => document.hidden && this.pause());
  }

  /** The event that was played last. */
  get index() {
    return this.events.length - 1 - this.#queue.backlog;
  }

  get playing() {
    return !this.#queue.paused && this.#queue.backlog > 0;
  }

  /** @param {BookEvent[]} events @param {State[]} states the table after each of them */
  load(events, states) {
    this.events = events;
    this.#states = states;
    this.#queue.pause();
    this.seek(FIRST_TURN);
  }

  /** Shows the table as it was after an event. @param {number} index */
  seek(index) {
    if (!this.playing) this.#queue.pause();
    const target = Math.max(0, Math.min(index, this.events.length - 1));
    this.#queue.seek(this.#states[target], this.events.slice(target + 1));
    this.#report();
  }

  /** Plays on; from the deal again if the book has ended. */
  play() {
    if (!this.#queue.backlog) this.seek(0);
    const ended = this.#queue.resume();
    this.#report();
    return ended;
  }

  pause() {
    this.#queue.pause();
    this.#report();
  }

  /** Plays the next event that shows something. */
  forward() {
    const ahead = this.events.slice(this.index + 1);
    const shown = ahead.findIndex((event) => !QUIET.has(event.type));
    let played = Promise.resolve();
    for (let step = 0; step <= shown; step++) played = this.#queue.step();
    return played;
  }

  back() {
    const shown = this.events.slice(0, this.index + 1).filter((event) => !QUIET.has(event.type));
    this.#queue.pause();
    this.seek(Math.max(FIRST_TURN, shown.at(-2)?.index ?? 0));
  }

  /** @param {Partial<Pick<Playback, "pov" | "showAll" | "speed">>} choice */
  view(choice) {
    Object.assign(this, choice);
    this.emitter.broadcast({ type: "render", state: this.#queue.state, instant: true });
  }

  #report() {
    this.emitter.broadcast({ type: "position", index: this.index, seat: this.pov });
  }
}
