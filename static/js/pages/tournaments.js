// All pages of tournaments.

import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { shareField } from "../play/share-field.js";
import { mountForm } from "../tournaments/form.js";
import { keepLive } from "../tournaments/live.js";
import { showLocalTimes } from "../tournaments/times.js";

const form = document.getElementById("new-tournament");
if (form instanceof HTMLFormElement) mountForm(form);

const live = document.getElementById("live");
if (live) keepLive(live, find("#not-live", HTMLElement));

const share = document.getElementById("share");
share?.append(shareField(share.dataset.link ?? "", gettext("Link to the tournament")));

document.getElementById("print")?.addEventListener("click", () => window.print());
showLocalTimes(document);
