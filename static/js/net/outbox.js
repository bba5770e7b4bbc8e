// Game actions on their way to the server. Each keeps one random ref until it is answered, so
// sending it again after a lost connection can never apply it twice.

import { atom } from "./bert.js";
import { retryDelay } from "./retry.js";
import { Refusal } from "./socket.js";
import { properties } from "./terms.js";

/**
 * @typedef {object} Action
 * @property {string} name
 * @property {Record<string, import("./bert.js").Term>} props
 * @property {number} ref
 * @property {() => boolean} isStale
 * @property {(refusal?: Refusal) => void} settle
 */

const randomRef = () => crypto.getRandomValues(new Uint32Array(1))[0] >>> 1;

export class Outbox {
  /** @type {Action[]} Only the first is in flight, since a refusal does not carry the ref. */
  #actions = [];
  #joined = false;
  #attempts = 0;
  #timer = 0;
  #socket;
  #gameId;

  /**
   * @param {Pick<import("./socket.js").GameSocket, "on" | "send">} socket
   * @param {number} gameId
   */
  constructor(socket, gameId) {
    this.#socket = socket;
    this.#gameId = gameId;
    socket.on("status", () => (this.#joined = false));
    socket.on("ack", (ref) => ref === this.#actions[0]?.ref && this.#settle());
    socket.on("error", (name, reason, text) => {
      if (name !== this.#actions[0]?.name) return;
      if (reason !== "try_again") this.#settle(new Refusal(reason, text));
      else
        this.#timer = setTimeout(() => this.#send(), retryDelay(this.#attempts++, Math.random()));
    });
  }

  /**
   * @param {string} name
   * @param {Action["props"]} [props]
   * @param {() => boolean} [isStale] whether, after a reconnection, the game has moved past it
   * @returns {Promise<void>} rejects with a `Refusal`, whose reason may be `stale`
   */
  submit(name, props = {}, isStale = () => false) {
    return new Promise((resolve, reject) => {
      /** @type {Action["settle"]} */
      const settle = (refusal) => (refusal ? reject(refusal) : resolve());
      if (this.#actions.push({ name, props, ref: randomRef(), isStale, settle }) === 1)
        this.#send();
    });
  }

  /** Call when the table's snapshot has arrived: sends what is still unanswered. */
  resume() {
    if (this.#joined) return;
    this.#joined = true;
    const stale = this.#actions.filter((action) => action.isStale());
    this.#actions = this.#actions.filter((action) => !stale.includes(action));
    for (const action of stale) action.settle(new Refusal("stale", ""));
    this.#send();
  }

  #send() {
    clearTimeout(this.#timer);
    if (!this.#joined || !this.#actions.length) return;
    const { name, props, ref } = this.#actions[0];
    this.#socket.send("game_action", this.#gameId, atom(name), properties({ ...props, ref }));
  }

  /** @param {Refusal} [refusal] */
  #settle(refusal) {
    this.#attempts = 0;
    this.#actions.shift()?.settle(refusal);
    this.#send();
  }
}
