// Lets invitations reach a page that has no socket for anything else.

import { GameSocket } from "../net/socket.js";
import { showNotices } from "./notices.js";

/** Only while it is visible: a forgotten tab should not use up a socket, or count as online. */
export function connectForNotices() {
  /** @type {GameSocket | null} */
  let socket = null;
  function reconnect() {
    socket?.close();
    socket = document.hidden ? null : new GameSocket({ roster: false });
    if (socket) showNotices(socket);
  }
  reconnect();
  document.addEventListener("visibilitychange", reconnect);
}
