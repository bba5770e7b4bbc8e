import { find } from "../dom.js";
import { connectForNotices } from "../friends/own-socket.js";
import { mountProfileButtons } from "../friends/profile.js";

mountProfileButtons(find("#relation", HTMLElement));
connectForNotices();
