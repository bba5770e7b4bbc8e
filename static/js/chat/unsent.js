// The player's lines, from Send until the server has stored them.

/**
 * @typedef {object} Unsent
 * @property {number} ref the same for each attempt, so that the server stores the line once
 * @property {string} text
 * @property {number} after the id of the last line that was known when it was written
 * @property {number} attemptsLeft
 * @property {boolean} failed
 * @property {number} [timer]
 */

/** Long enough for the socket to notice a dead line and open another. */
export const PATIENCE_MS = 20_000;
const ATTEMPTS = 2;

export class UnsentLines {
  /** @type {Unsent[]} */
  lines = [];
  /** @type {Unsent[]} The server answers in order, and a refusal does not name its line. */
  #unanswered = [];
  #transmit;
  #changed;

  /**
   * @param {(line: Unsent) => boolean} transmit false if there is no connection
   * @param {() => void} changed
   * @param {Unsent[]} [kept] from before a reload; the player decides whether these are sent
   */
  constructor(transmit, changed, kept = []) {
    this.#transmit = transmit;
    this.#changed = changed;
    this.lines = kept.map((line) => ({ ...line, failed: true, timer: undefined }));
  }

  /** @param {string} text @param {number} after */
  add(text, after) {
    const ref = Math.floor(Math.random() * 2 ** 31);
    const line = { ref, text, after, attemptsLeft: 0, failed: false };
    this.lines.push(line);
    this.send(line);
  }

  /** @param {Unsent} line */
  send(line) {
    Object.assign(line, { attemptsLeft: ATTEMPTS, failed: false });
    clearTimeout(line.timer);
    line.timer = setTimeout(() => this.#fail(line), PATIENCE_MS);
    this.#attempt(line);
    this.#changed();
  }

  disconnected() {
    this.#unanswered = [];
  }

  connected() {
    for (const line of this.lines) {
      if (!line.failed && !this.#unanswered.includes(line)) this.#attempt(line);
    }
  }

  /** @param {number} ref @returns {Unsent | undefined} */
  acknowledged(ref) {
    const index = this.#unanswered.findIndex((line) => line.ref === ref);
    if (index >= 0) this.#unanswered.splice(index, 1);
    return this.drop(this.lines.find((line) => line.ref === ref));
  }

  /** A line of the player's own is in the history: it was the answer that got lost.
   * @param {number} id @param {string} text */
  foundStored(id, text) {
    this.drop(this.lines.find((line) => line.failed && line.text === text && line.after < id));
  }

  /** @param {string} reason @returns {Unsent | undefined} the line, unless it may yet be sent */
  refused(reason) {
    const line = this.#unanswered.shift();
    if (reason !== "try_again") return this.drop(line);
    if (line) this.#attempt(line);
    return undefined;
  }

  /** @param {Unsent | undefined} line */
  drop(line) {
    if (!line) return;
    clearTimeout(line.timer);
    this.lines = this.lines.filter((other) => other !== line);
    this.#changed();
    return line;
  }

  /** @param {Unsent} line */
  #attempt(line) {
    if (!line.attemptsLeft) return this.#fail(line);
    if (!this.#transmit(line)) return;
    line.attemptsLeft--;
    this.#unanswered.push(line);
  }

  /** @param {Unsent} line */
  #fail(line) {
    line.failed = true;
    this.#changed();
  }
}
