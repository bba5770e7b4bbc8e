// A round while it is being written: what is still unanswered, and the facts that it comes to.

import { gettext } from "../i18n.js";
import { hasChanak, SEATS } from "./types.js";

/** @import { Facts, Sheet } from "./types.js" */
/** @typedef {Record<string, any>} Draft the facts, with those still unanswered left out */

/** @returns {Draft} */
export const emptyDraft = () => ({
  marks: [],
  eight_tashes: [],
  racks: SEATS.map(() => ({ opened: true, okeys: 0 })),
});

/** A rack that was never asked for must be asked for if the winner changes. @param {Sheet} sheet @param {Facts} facts */
export function draftOf(sheet, facts) {
  /** @type {Draft} */
  const draft = JSON.parse(JSON.stringify(facts));
  const asked = racksAsked(sheet, draft);
  for (const seat of SEATS) {
    const rack = draft.racks[seat];
    if (!asked.includes(seat)) rack.opened = true;
    if (!asked.includes(seat) || !rack.opened) delete rack.points;
  }
  return draft;
}

/** The seats whose tiles count. @param {Sheet} sheet @param {Draft} draft */
export function racksAsked({ rules }, { winner, elden, four_pairs: isVoid }) {
  if (rules.game_type !== "yuzbir" || winner === undefined || isVoid) return [];
  if (winner === null) return SEATS;
  // After elden nobody else is open, so only a declaration is left to ask.
  if (elden && !rules.declared_pairs) return [];
  return SEATS.filter((seat) => seat !== winner && !(rules.partners && seat === (winner + 2) % 4));
}

/** The first question with no answer, or "". @param {Sheet} sheet @param {Draft} draft */
export function unanswered(sheet, draft) {
  if (draft.winner === undefined) return gettext("Who finished?");
  const lacksColour =
    sheet.rules.game_type === "color" && draft.red_or_black_gosterge === undefined;
  if (hasChanak(sheet) && (draft.even_gosterge === undefined || lacksColour))
    return gettext("What was the gösterge?");
  return "";
}

/** @param {Sheet} sheet @param {Draft} draft @returns {Facts} */
export function factsOf(sheet, draft) {
  const [asked, isWon] = [racksAsked(sheet, draft), draft.winner !== null];
  const elden = isWon && Boolean(draft.elden);
  return {
    winner: draft.winner,
    with_okey: isWon && Boolean(draft.with_okey),
    with_pairs: isWon && Boolean(draft.with_pairs),
    one_colour: isWon && Boolean(draft.one_colour),
    elden,
    four_pairs: !isWon && Boolean(draft.four_pairs),
    gosterge_shown: draft.gosterge_shown ?? null,
    even_gosterge: Boolean(draft.even_gosterge),
    red_or_black_gosterge: Boolean(draft.red_or_black_gosterge),
    eight_tashes: [...draft.eight_tashes].sort(),
    marks: draft.four_pairs
      ? []
      : draft.marks.map((/** @type {Draft} */ m) => ({ number: 0, ...m })),
    racks: SEATS.map((seat) => {
      const rack = draft.racks[seat];
      const opened = asked.includes(seat) && rack.opened && !elden;
      return {
        opened,
        with_pairs: Boolean(rack.with_pairs) && rack.opened && !elden,
        points: opened ? rack.points : 0,
        okeys: opened ? rack.okeys : 0,
        declared_pairs: asked.includes(seat) && !opened && Boolean(rack.declared_pairs),
      };
    }),
  };
}
