// The front page. Signed out it only has "Play now"; signed in it is the live lobby.

import { showCalls } from "../calls/calls.js";
import { el, fill, find } from "../dom.js";
import { countDoubleTapsOnce } from "../double-tap.js";
import { gettext } from "../i18n.js";
import { mountCreate } from "../lobby/create.js";
import { mountPeople } from "../lobby/people.js";
import { mountRated } from "../matchmaking/rated.js";
import { mountPlay } from "../lobby/play.js";
import { mountRoster } from "../presence/roster.js";
import { mountTables } from "../lobby/tables.js";
import { mountChat } from "../chat/chat.js";
import { GameSocket } from "../net/socket.js";
import { showLocalTimes } from "../tournaments/times.js";

// The fragment says what a visitor asked for before becoming a guest. A reload must not repeat it.
const asked = location.hash.slice(1);
if (asked) history.replaceState(null, "", location.pathname + location.search);

countDoubleTapsOnce();
const createButton = find("#open-create", HTMLButtonElement);
const socket = document.querySelector(".lobby") ? new GameSocket() : null;
mountPlay(find("#play", HTMLFormElement), socket, asked === "play");

if (socket) {
  const openCreate = mountCreate(find("#create", HTMLDialogElement), socket);
  createButton.addEventListener("click", openCreate);
  if (asked === "create") openCreate();

  showCalls(socket);
  showLocalTimes(document);
  const rated = mountRated(find("#rated", HTMLElement), socket);
  mountPeople(find("#people", HTMLElement), socket, rated);
  mountTables(find("#my-tables", HTMLElement), find("#public-tables", HTMLElement), socket);
  mountRoster(find("#online", HTMLElement), socket);
  const chat = mountChat(find("#chat", HTMLElement), socket, "global");
  chat.note(gettext("The whole lobby reads this. Be kind."));
  socket.on("announcement", (text) =>
    fill(find("#announcements", HTMLElement), el("p", { class: "notice warning" }, text)),
  );
} else if (asked === "create") {
  createButton.focus();
}
