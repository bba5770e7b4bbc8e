// Refuses a file that is too large before it is uploaded. The server checks again.

import { find } from "../dom.js";
import { format, gettext } from "../i18n.js";

const input = find("#import [type=file]", HTMLInputElement);
const most = Number(input.dataset.maxBytes);

input.addEventListener("change", () => {
  const tooLarge = (input.files?.[0]?.size ?? 0) > most;
  input.setCustomValidity(
    tooLarge ? format(gettext("This is larger than %(most)s KiB."), { most: most / 1024 }) : "",
  );
  input.reportValidity();
});
