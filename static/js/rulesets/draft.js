// The set in the editor. Unsaved work survives a reload, and closing the tab on it asks first.

import { renumbered } from "./flow.js";

/** @import { Rule } from "../houserules/schema.js" */

export class Draft {
  #key = `house-rules:${location.pathname}`;
  #saved;
  #kept;
  #version;

  /** @param {{name: string, rules: Rule[], version: string}} saved */
  constructor({ name, rules, version }) {
    this.name = name;
    /** @type {Rule[]} */
    this.rules = (rules.length ? rules : [{ name: "", flow: [] }]).map((rule) => ({
      ...rule,
      flow: renumbered(rule.flow),
    }));
    this.#saved = JSON.stringify(this);
    this.#version = version;
    this.#inStorage((storage) => {
      const kept = JSON.parse(storage.getItem(this.#key) ?? "{}");
      if (!kept.draft || kept.draft === this.#saved) return;
      Object.assign(this, JSON.parse(kept.draft));
      this.#version = kept.version ?? "";
    });
    this.#kept = JSON.stringify(this);
    addEventListener(
      "beforeunload",
      (event) => this.#kept !== this.#saved && event.preventDefault(),
    );
  }

  /** The saved version that this work began from. The server overwrites no other. */
  get version() {
    return this.#version;
  }

  /** @returns {boolean} whether anything had changed */
  keep() {
    const draft = JSON.stringify(this);
    if (draft === this.#kept) return false;
    this.#kept = draft;
    this.#inStorage((storage) =>
      draft === this.#saved
        ? storage.removeItem(this.#key)
        : storage.setItem(this.#key, JSON.stringify({ version: this.#version, draft })),
    );
    return true;
  }

  forget() {
    this.#saved = this.#kept;
    this.#inStorage((storage) => storage.removeItem(this.#key));
  }

  /** @param {(storage: Storage) => void} use */
  #inStorage(use) {
    try {
      use(sessionStorage);
    } catch (error) {
      // Storage may be full or forbidden, and the editor works without it.
      if (!(error instanceof DOMException)) throw error;
    }
  }
}
