// The one queue that live play, watching, replays and stories all go through.

/** @typedef {{type: string, [field: string]: any}} BookEvent */

/**
 * @template State
 * @typedef {object} Step what a book event handler is given
 * @property {State} before
 * @property {State} state already reduced
 * @property {boolean} instant
 * @property {import("./emitter.js").Emitter} emitter
 */

/** With more events than this waiting, a live table catches up without motion. */
export const LONGEST_ANIMATED_BACKLOG = 6;
/** An animation that never ends must not stop the game. */
const LONGEST_ANIMATION_MS = 8000;

/** @template State */
export class BookQueue {
  /** @type {BookEvent[]} */
  #waiting = [];
  /** @type {Promise<void> | null} */
  #draining = null;
  /** How many more events may start: 0 is paused. */
  #allowance = Infinity;
  #stopWaiting = () => {};
  #parts;

  /**
   * @param {object} parts
   * @param {State} parts.state
   * @param {(state: State, event: BookEvent) => State} parts.reduce
   * @param {Record<string, (event: any, step: Step<State>) => unknown>} parts.handlers
   * @param {import("./emitter.js").Emitter} parts.emitter
   * @param {(event: BookEvent) => number} [parts.rest] for a stored book: ms to linger on an event
   * @param {() => Promise<unknown>} [parts.gather] awaited when events come to an idle queue
   * @param {(error: unknown) => void} [parts.onError]
   */
  constructor({ state, onError = (error) => reportError(error), ...parts }) {
    this.state = state;
    this.#parts = { ...parts, onError };
  }

  get backlog() {
    return this.#waiting.length;
  }

  get paused() {
    return this.#allowance !== Infinity;
  }

  /**
   * @param {BookEvent[]} events
   * @returns {Promise<void>} resolves when the queue is empty or paused
   */
  playBookEvents(events) {
    for (const event of events) this.#waiting.push(event);
    if (this.#hurried) this.#stopWaiting();
    return this.#drain();
  }

  /** The event that is playing finishes; no other starts. */
  pause() {
    this.#allowance = 0;
  }

  resume() {
    this.#allowance = Infinity;
    return this.#drain();
  }

  /** Plays one more event, and pauses. */
  step() {
    this.#allowance = this.paused ? this.#allowance + 1 : 1;
    this.#stopWaiting();
    return this.#drain();
  }

  /** Drops what is waiting and stops awaiting what is playing. */
  abort() {
    this.#waiting = [];
    if (this.paused) this.pause();
    this.#stopWaiting();
  }

  /**
   * Shows `state` at once and goes on from there with `events`.
   * @param {State} state
   * @param {BookEvent[]} events
   */
  seek(state, events) {
    this.abort();
    this.state = state;
    this.#waiting = [...events];
    this.#render(true);
    return this.#drain();
  }

  get #hurried() {
    const behind = !this.#parts.rest && this.backlog > LONGEST_ANIMATED_BACKLOG;
    return behind || Boolean(globalThis.document?.hidden);
  }

  #drain() {
    return (this.#draining ??= this.#loop());
  }

  async #loop() {
    // Yields first, so that a handler which queues events finds this loop already registered.
    await this.#parts.gather?.();
    while (this.#allowance > 0 && this.backlog) {
      this.#allowance--;
      await this.#playBookEvent(/** @type {BookEvent} */ (this.#waiting.shift()));
    }
    if (this.paused) this.pause();
    this.#draining = null;
  }

  /** @param {BookEvent} event */
  async #playBookEvent(event) {
    const { reduce, handlers, emitter, rest, onError } = this.#parts;
    const before = this.state;
    const instant = this.#hurried;
    const interrupted = new Promise((resolve) => (this.#stopWaiting = () => resolve(null)));
    const watchdog = setTimeout(this.#stopWaiting, LONGEST_ANIMATION_MS);
    try {
      const state = (this.state = reduce(before, event));
      emitter.broadcast({ type: "bookEvent", event, before, state, instant });
      const handled = handlers[event.type]?.(event, { before, state, instant, emitter });
      if (instant) Promise.resolve(handled).catch(onError);
      else await Promise.race([handled, interrupted]);
    } catch (error) {
      onError(error);
    }
    clearTimeout(watchdog);
    this.#render(instant);
    if (!rest || instant || this.paused || !this.backlog) return;
    await Promise.race([new Promise((resolve) => setTimeout(resolve, rest(event))), interrupted]);
  }

  /** @param {boolean} instant */
  #render(instant) {
    this.#parts.emitter.broadcast({ type: "render", state: this.state, instant });
  }
}
