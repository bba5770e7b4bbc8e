import { mountPicker } from "../coach/picker.js";
import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { shareField } from "../play/share-field.js";

mountPicker(
  find("#picker", HTMLElement),
  find("#gosterge", HTMLInputElement),
  find("#rack", HTMLInputElement),
);

const link = document.querySelector("a#share");
if (link instanceof HTMLAnchorElement)
  link.replaceWith(shareField(link.href, gettext("Link to this rack")));
