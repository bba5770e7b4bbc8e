import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { shareField } from "../play/share-field.js";

const link = find("#standing-link", HTMLElement);
link.append(shareField(link.dataset.url ?? "", gettext("Invitation link")));
