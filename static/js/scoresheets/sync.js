// Keeps the page and the server in step. A change stays on the phone until the server has it.

import { stored } from "./stored.js";

/** @import { Change, Row, Sheet } from "./types.js" */

const POLL_MS = 3000;
const PATIENCE_MS = 10000;

/** @param {string} url @param {RequestInit} [options] */
async function ask(url, options) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  try {
    const answer = await fetch(url, { ...options, signal: stop.signal });
    const isJson = answer.headers.get("Content-Type") === "application/json";
    return { status: answer.status, body: isJson ? await answer.json() : null };
  } catch {
    return { status: 0, body: null };
  } finally {
    clearTimeout(timer);
  }
}

export class Sync {
  /** @type {"" | "offline" | "deleted"} */
  trouble = "";
  /** @type {{change: Change, text: string, isConflict: boolean} | null} */
  refusal = null;
  isBusy = false;

  /**
   * @param {Sheet} sheet
   * @param {{state: string, write?: string}} urls
   * @param {() => void} draw
   */
  constructor(sheet, urls, draw) {
    this.sheet = sheet;
    this.urls = urls;
    this.draw = draw;
    this.unsent = stored(`yazboz ${urls.write}`, /** @type {Change[]} */ ([]));
  }

  start() {
    const exchange = () => {
      if (!document.hidden || this.unsent.get().length) void this.exchange();
    };
    setInterval(exchange, POLL_MS);
    addEventListener("online", exchange);
    document.addEventListener("visibilitychange", exchange);
    exchange();
  }

  /** The server's rows with this phone's unsent changes over them. @returns {Row[]} */
  rows() {
    const unsent = this.unsent.get().map((change) => ({ ...change, isUnsent: true }));
    const byNumber = new Map([...this.sheet.rows, ...unsent].map((row) => [row.row, row]));
    return [...byNumber.values()].sort((a, b) => a.row - b.row);
  }

  nextRow() {
    return Math.max(0, ...this.rows().map(({ row }) => row)) + 1;
  }

  /** @param {Change} change */
  write(change) {
    this.unsent.set([...this.unsent.get(), change]);
    this.draw();
    void this.exchange();
  }

  /** What becomes of the row that was refused. @param {"drop" | "replace" | "add"} choice */
  settle(choice) {
    const row = this.refusal?.change.row;
    const [all, next] = [this.unsent.get(), this.nextRow()];
    const mine = all.filter((change) => change.row === row).at(-1);
    const theirs = this.sheet.rows.find((other) => other.row === row)?.revision ?? 0;
    const rest = all.filter((change) => change.row !== row);
    if (mine && choice === "replace") rest.unshift({ ...mine, revision: theirs + 1 });
    if (mine && choice === "add") rest.push({ ...mine, row: next, revision: 1 });
    this.unsent.set(rest);
    this.refusal = null;
    this.draw();
    void this.exchange();
  }

  async exchange() {
    if (this.isBusy) return;
    this.isBusy = true;
    while (await this.sendFirst());
    const { status, body } = await ask(`${this.urls.state}?version=${this.sheet.version}`);
    if (status === 200 && body) {
      if (this.sheet.isLocked && !body.isLocked) this.refusal = null;
      this.sheet = body;
    }
    this.trouble = status === 404 ? "deleted" : status === 200 || status === 204 ? "" : "offline";
    this.isBusy = false;
    this.draw();
  }

  /** True if the server has it now. */
  async sendFirst() {
    const [change] = this.unsent.get();
    const text = JSON.stringify(change);
    // Another tab may have settled it.
    if (JSON.stringify(this.refusal?.change) !== text) this.refusal = null;
    if (!change || !this.urls.write || this.refusal) return false;
    const { status, body } = await ask(this.urls.write, { method: "POST", body: text });
    if (!body?.sheet) return false;
    this.sheet = body.sheet;
    if (status === 200)
      this.unsent.set(this.unsent.get().filter((c) => JSON.stringify(c) !== text));
    else this.refusal = { change, text: body.error, isConflict: status === 409 };
    this.draw();
    return status === 200;
  }
}
