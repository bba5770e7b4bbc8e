import { find } from "../dom.js";
import { connectForCalls } from "../calls/own-socket.js";
import { mountProfileButtons } from "../friends/profile.js";

mountProfileButtons(find("#relation", HTMLElement));
connectForCalls();
