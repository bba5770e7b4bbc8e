// The set in the editor. Unsaved work survives a reload, and closing the tab on it asks first.

import { renumbered } from "./flow.js";

/** @import { Rule } from "../houserules/schema.js" */

export class Draft {
  #key = `house-rules:${location.pathname}`;
  #saved;
  #kept;

  /** @param {{name: string, rules: Rule[]}} saved */
  constructor({ name, rules }) {
    this.name = name;
    /** @type {Rule[]} */
    this.rules = (rules.length ? rules : [{ name: "", flow: [] }]).map((rule) => ({
      ...rule,
      flow: renumbered(rule.flow),
    }));
    this.#saved = JSON.stringify(this);
    this.#inStorage((storage) => {
      const { saved, draft } = JSON.parse(storage.getItem(this.#key) ?? "{}");
      // A draft of a version that has since been replaced would silently undo that.
      if (saved === this.#saved) Object.assign(this, JSON.parse(draft));
    });
    this.#kept = JSON.stringify(this);
    addEventListener(
      "beforeunload",
      (event) => this.#kept !== this.#saved && event.preventDefault(),
    );
  }

  /** @returns {boolean} whether anything had changed */
  keep() {
    const draft = JSON.stringify(this);
    if (draft === this.#kept) return false;
    this.#kept = draft;
    this.#inStorage((storage) =>
      storage.setItem(this.#key, JSON.stringify({ saved: this.#saved, draft })),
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
