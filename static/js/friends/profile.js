// On someone's profile: how the visitor stands with them, and what they can do about it.

import { el, fill, onChange } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { actionButton } from "./buttons.js";
import { watchLists } from "./lists.js";

/** @param {string} player @param {string} name */
export function blockButton(player, name) {
  const words = gettext(
    "Block %(name)s? You will not see their chat, requests or invitations, and they are not told.",
  );
  const options = { look: "small quiet danger", question: format(words, { name }) };
  return actionButton(gettext("Block"), "block", { player }, options);
}

/** @param {HTMLElement} element */
export function mountProfileButtons(element) {
  const { player = "", name = "" } = element.dataset;
  /** @param {string} label @param {string} verb */
  const button = (label, verb, look = "small", question = "") =>
    actionButton(label, verb, { player }, { look, question });
  const badge = (/** @type {string} */ text) => el("span", { class: "badge" }, text);
  const really = format(gettext("Remove %(name)s from your friends?"), { name });
  const choices = {
    blocked: () => [badge(gettext("Blocked")), button(gettext("Unblock"), "unblock")],
    friends: () => [
      badge(gettext("Your friend")),
      button(gettext("Remove from friends"), "remove", "small", really),
    ],
    asking: () => [
      button(gettext("Accept"), "accept", "primary"),
      button(gettext("Decline"), "remove"),
    ],
    asked: () => [badge(gettext("Friend request sent.")), button(gettext("Cancel"), "remove")],
  };
  const relations = /** @type {(keyof typeof choices)[]} */ (Object.keys(choices));
  const draw = onChange((/** @type {keyof typeof choices | undefined} */ relation) =>
    fill(
      element,
      relation ? choices[relation]() : button(gettext("Add as a friend"), "ask", "primary"),
      relation !== "blocked" && blockButton(player, name),
    ),
  );
  watchLists(
    (lists) => draw(relations.find((one) => lists[one]?.some(({ id }) => id === player))),
    {
      all: true,
    },
  );
}
