// For a page whose own script does not show calls.

import { connectForCalls } from "../calls/own-socket.js";

connectForCalls();
