// How book event handlers reach the components, which know nothing of each other.

/** @typedef {{type: string, [field: string]: any}} EmitterEvent */
/** @typedef {Record<string, (event: any) => unknown>} HandlerMap */

export class Emitter {
  /** @type {Set<{handlers: HandlerMap, awaited: Set<() => void>}>} */
  #subscribers = new Set();
  #onError;

  /** @param {(error: unknown) => void} onError hears of a handler that throws; the others go on */
  constructor(onError = (error) => reportError(error)) {
    this.#onError = onError;
  }

  /**
   * @param {HandlerMap} handlers
   * @returns {() => void} unsubscribes, and frees whoever is awaiting this subscriber
   */
  subscribe(handlers) {
    const subscriber = { handlers, awaited: new Set() };
    this.#subscribers.add(subscriber);
    return () => {
      this.#subscribers.delete(subscriber);
      for (const release of subscriber.awaited) release();
    };
  }

  /** @param {EmitterEvent} event */
  broadcast(event) {
    void this.broadcastAsync(event);
  }

  /**
   * Calls every handler at once and resolves when each has finished, failed or unsubscribed.
   * @param {EmitterEvent} event
   */
  async broadcastAsync(event) {
    const listening = [...this.#subscribers].filter(({ handlers }) => event.type in handlers);
    const running = listening.map(async ({ handlers, awaited }) => {
      let release = () => {};
      const released = new Promise((resolve) => awaited.add((release = () => resolve(null))));
      try {
        await Promise.race([handlers[event.type](event), released]);
      } catch (error) {
        this.#onError(error);
      }
      awaited.delete(release);
    });
    await Promise.all(running);
  }
}
