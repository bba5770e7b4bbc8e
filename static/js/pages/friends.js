// The page of friends, requests and blocks.

import { find } from "../dom.js";
import { actionButton, personRow } from "../friends/buttons.js";
import { friendRow } from "../friends/friend-row.js";
import { post, refreshWhileShown, watchLists } from "../friends/lists.js";
import { connectForCalls } from "../calls/own-socket.js";
import { blockButton } from "../friends/profile.js";
import { format, gettext } from "../i18n.js";
import { keyedList } from "../lobby/keyed-list.js";

/** @import { Friend, Person } from "../friends/lists.js" */

/** @param {string} label @param {string} verb @param {Person} person */
const button = (label, verb, { id }, look = "small") =>
  actionButton(label, verb, { player: id }, { look });

/** @param {"asking" | "recent" | "asked" | "blocked"} name @param {(person: Person) => HTMLElement[]} buttons */
function mountSection(name, buttons) {
  const section = find(`#${name}`, HTMLElement);
  const show = keyedList(find("ul", HTMLElement, section), (/** @type {Person} */ person) =>
    personRow(person, ...buttons(person)),
  );
  watchLists((lists) => {
    show(lists[name] ?? []);
    section.hidden = !lists[name]?.length;
  });
}

mountSection("asking", (person) => [
  button(gettext("Accept"), "accept", person, "small primary"),
  button(gettext("Decline"), "remove", person),
  blockButton(person.id, person.name),
]);
mountSection("recent", (person) => [button(gettext("Add as a friend"), "ask", person)]);
mountSection("asked", (person) => [button(gettext("Cancel"), "remove", person)]);
mountSection("blocked", (person) => [button(gettext("Unblock"), "unblock", person)]);

const list = find("#friends ul", HTMLElement);
const showFriends = keyedList(list, (/** @type {Friend} */ friend) => {
  const row = friendRow(friend);
  const question = format(gettext("Remove %(name)s from your friends?"), { name: friend.name });
  const options = { look: "small quiet", question };
  row.lastElementChild?.append(
    actionButton(gettext("Remove from friends"), "remove", { player: friend.id }, options),
  );
  return row;
});
watchLists(
  ({ friends }) => {
    showFriends(friends);
    find("#friends .empty", HTMLElement).hidden = friends.length > 0;
  },
  { all: true },
);
refreshWhileShown(list);

const form = find("#add-friend", HTMLFormElement);
const input = find("input", HTMLInputElement, form);
const outcome = find("[role=status]", HTMLElement, form);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { error, name, friends } = await post("ask", { name: input.value });
  const words = friends
    ? gettext("You and %(name)s are friends.")
    : gettext("Friend request sent.");
  outcome.textContent = error ?? format(words, { name });
  outcome.className = error ? "errorlist" : "help";
  if (!error) input.value = "";
});
connectForCalls();
