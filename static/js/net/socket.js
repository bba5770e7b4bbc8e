// A page's connection to the server: signs in, notices a dead line, and comes back by itself.

import { gettext } from "../i18n.js";
import { atom, decode, encode, tuple } from "./bert.js";
import { EAGER_DELAY_MS, EAGER_FOR_MS, probeWait, retryDelay } from "./retry.js";
import { plain, properties, readPlayer } from "./terms.js";

/** @typedef {import("./bert.js").Term} Term */
/** @typedef {"connecting" | "online" | "reconnecting" | "signed_out" | "closed"} Status */

const HEARTBEAT_MS = 5000;
/** A line that lets this many heartbeats pass in silence is taken for dead. */
const SILENT_BEATS = 2;
const TOKEN_WAIT_MS = 15000;

/** The server's "no", with a sentence for a person as its message. */
export class Refusal extends Error {
  /**
   * @param {string} reason
   * @param {string} text
   */
  constructor(reason, text) {
    super(text);
    this.reason = reason;
  }
}

/** @returns {Promise<string | null>} null when nobody is signed in */
async function fetchToken() {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), TOKEN_WAIT_MS);
  const response = await fetch("/accounts/socket-token/", {
    cache: "no-store",
    signal: waiting.signal,
  });
  if (response.status === 401 || response.status === 403) return null;
  if (!response.ok) throw new Error(`No token: HTTP ${response.status}`);
  return (await response.json()).token;
}

export class GameSocket {
  /** @type {Status} */
  status = "connecting";
  /** @type {import("./terms.js").Player | null} who is signed in, once attached */
  me = null;
  /** Why the server turned the last attempt away, if the player can do something about it. */
  refusal = "";
  /** @type {WebSocket | null} */
  #line = null;
  /** @type {Map<string, Set<(...fields: any[]) => void>>} */
  #listeners = new Map();
  #failures = 0;
  #silence = 0;
  #retryTimer = 0;
  #probeTimer = 0;
  #askedAt = 0;
  #roundTrip = 0;
  #eagerUntil = 0;
  /** Counts attempts, so that one which has been overtaken can tell. */
  #attempt = 0;
  #heartbeat = window.setInterval(() => this.#beat(), HEARTBEAT_MS);
  #roster;

  /** @param {{roster?: boolean}} [options] `roster: false` for pages without presence */
  constructor({ roster = true } = {}) {
    this.#roster = roster;
    window.addEventListener("offline", () => this.#drop());
    window.addEventListener("online", () => this.#wake());
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#open();
  }

  /**
   * Listens for the messages `{Name, ...Fields}`, or for `"status"`.
   * @param {string} name
   * @param {(...fields: any[]) => void} listener
   * @returns {() => void} stops listening
   */
  on(name, listener) {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /**
   * @param {string} name
   * @param {Term[]} fields
   * @returns {boolean} false when there is no connection to send it on
   */
  send(name, ...fields) {
    if (this.status === "online") this.#write(name, fields);
    return this.status === "online";
  }

  /**
   * Sends a request, again for as long as the server says `try_again`, and awaits its answer.
   * @param {string} name
   * @param {Term[]} fields
   * @param {string} answer the name of the message that grants it
   * @returns {Promise<any[]>} the answer's fields; rejects with a `Refusal`
   */
  request(name, fields, answer) {
    return new Promise((resolve, reject) => {
      let attempts = 0;
      let timer = 0;
      /** @param {() => void} outcome */
      const settle = (outcome) => {
        clearTimeout(timer);
        stops.forEach((stop) => stop());
        outcome();
      };
      const offline = () =>
        settle(() => reject(new Refusal("offline", gettext("There is no connection. Try again."))));
      const attempt = () => this.send(name, ...fields) || offline();
      const stops = [
        this.on(answer, (...granted) => settle(() => resolve(granted))),
        this.on("status", offline),
        this.on("error", (request, reason, text) => {
          if (request !== name) return;
          if (reason !== "try_again") settle(() => reject(new Refusal(reason, text)));
          else timer = window.setTimeout(attempt, retryDelay(attempts++, Math.random()));
        }),
      ];
      attempt();
    });
  }

  close() {
    this.#end("closed");
  }

  get #ended() {
    return this.status === "closed" || this.status === "signed_out";
  }

  async #open() {
    this.#hangUp();
    const attempt = this.#attempt;
    // Dialling meanwhile saves a round trip, but browsers slow down sockets that keep failing.
    const early = this.status === "connecting" ? this.#dial() : null;
    const token = await fetchToken().catch((error) => {
      // Only a missing network is tried eagerly, not a server that has said no.
      if (!(error instanceof TypeError)) this.#eagerUntil = 0;
    });
    if (attempt !== this.#attempt) return;
    if (token === undefined) return this.#drop();
    if (token === null) return this.#end("signed_out");

    this.#eagerUntil = 0;
    await (early ?? this.#dial());
    if (attempt !== this.#attempt) return;
    const options = { roster: this.#roster, language: document.documentElement.lang };
    this.#askedAt = performance.now();
    this.#write("session_attach", [token, properties(options)]);
  }

  /** Resolves once the line is open. */
  #dial() {
    // A hint, by which a balancer sends all of a table's sockets to one worker.
    const table = location.pathname.match(/^\/t\/(\d+)\//)?.[1];
    const query = table ? `?table=${table}` : "";
    const line = new WebSocket(`${location.origin.replace("http", "ws")}/ws/${query}`);
    line.binaryType = "arraybuffer";
    line.onmessage = ({ data }) => this.#receive(data);
    line.onclose = () => this.#drop();
    this.#line = line;
    this.#silence = 0;
    return new Promise((resolve) => (line.onopen = resolve));
  }

  /** The player or the network is back. A line that died meanwhile still looks open. */
  #wake() {
    if (this.#ended) return;
    this.#eagerUntil = performance.now() + EAGER_FOR_MS;
    if (this.status !== "online") return void this.#open();
    this.#ping();
    clearTimeout(this.#probeTimer);
    this.#probeTimer = window.setTimeout(() => this.#drop(0), probeWait(this.#roundTrip));
  }

  #ping() {
    if (this.#line?.readyState !== WebSocket.OPEN) return;
    this.#askedAt = performance.now();
    this.#line.send("PING");
  }

  /**
   * @param {string} name
   * @param {Term[]} fields
   */
  #write(name, fields) {
    this.#line?.send(encode(tuple(atom("client"), tuple(atom(name), ...fields))));
  }

  /** @param {string | ArrayBuffer} data */
  #receive(data) {
    this.#silence = 0;
    if (this.#askedAt) this.#roundTrip = performance.now() - this.#askedAt;
    this.#askedAt = 0;
    // Only the answer to a ping proves the line: other messages may be old ones, held for us.
    if (typeof data === "string") return clearTimeout(this.#probeTimer);
    const [name, ...fields] = plain(decode(new Uint8Array(data)));
    if (name === "error" && fields[0] === "session_attach") {
      this.refusal = fields[1] === "too_many_sockets" ? fields[2] : "";
      return this.#drop();
    }
    if (name === "session_attached") {
      this.me = readPlayer(fields[0]);
      this.#failures = 0;
      this.refusal = "";
      this.#setStatus("online");
    }
    this.#emit(name, fields);
  }

  #beat() {
    if (!this.#line) return;
    if (++this.#silence > SILENT_BEATS) this.#drop();
    else this.#ping();
  }

  #drop(delay = retryDelay(this.#failures++, Math.random())) {
    if (this.#ended) return;
    this.#hangUp();
    if (performance.now() < this.#eagerUntil) delay = Math.min(delay, EAGER_DELAY_MS);
    this.#retryTimer = window.setTimeout(() => this.#open(), delay);
    this.#setStatus("reconnecting");
  }

  /** @param {Status} status */
  #end(status) {
    this.#hangUp();
    clearInterval(this.#heartbeat);
    this.#setStatus(status);
  }

  #hangUp() {
    this.#attempt++;
    clearTimeout(this.#retryTimer);
    clearTimeout(this.#probeTimer);
    if (!this.#line) return;
    this.#line.onopen = this.#line.onmessage = this.#line.onclose = null;
    this.#line.close();
    this.#line = null;
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.#emit("status", [status]);
  }

  /**
   * @param {string} name
   * @param {any[]} fields
   */
  #emit(name, fields) {
    for (const listener of [...(this.#listeners.get(name) ?? [])]) listener(...fields);
  }
}
