// For a page whose own script does not show invitations.

import { connectForNotices } from "../friends/own-socket.js";

connectForNotices();
