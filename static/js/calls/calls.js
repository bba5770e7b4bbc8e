// All that may call a player, on whichever page is open. A feature asks the server to follow it,
// and its script is downloaded only when there is something to show.

import { showFriendCalls } from "../friends/notices.js";

/** @import { GameSocket } from "../net/socket.js" */

export const SEEK_NEWS = ["seeking", "match_found", "match_accepted", "table_ready", "seek_ended"];

/** @param {GameSocket} socket */
export function showCalls(socket) {
  /** @param {string} request */
  function follow(request) {
    socket.on("session_attached", () => socket.send(request));
    socket.send(request);
  }

  showFriendCalls(socket);
  follow("follow_friends");

  for (const name of SEEK_NEWS)
    socket.on(name, async (...fields) =>
      (await import("../matchmaking/call.js")).showSeek(socket, name, fields),
    );
  follow("follow_seek");
}
