// Lets calls reach a page that has no socket for anything else.

import { GameSocket } from "../net/socket.js";
import { SEEK_NEWS, showCalls } from "./calls.js";

/** A forgotten tab should not use up a socket, or count as online, unless a call is awaited. */
export function connectForCalls() {
  /** @type {GameSocket | null} */
  let socket = null;
  let isQueued = false;

  function open() {
    const opened = new GameSocket({ roster: false });
    showCalls(opened);
    for (const name of SEEK_NEWS) opened.on(name, () => (isQueued = name !== "seek_ended"));
    return opened;
  }

  function update() {
    if (!document.hidden) socket ??= open();
    else if (!isQueued && !document.querySelector("[data-awaits-call]")) {
      socket?.close();
      socket = null;
    }
  }
  update();
  document.addEventListener("visibilitychange", update);
}
