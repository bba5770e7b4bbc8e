// What each book event looks and sounds like. Handlers only broadcast; components do the work.

import { tileName } from "../board/tile.js";
import { format, gettext } from "../i18n.js";
import { isMinded, isMyTurn } from "./choices.js";
import { nameAt, seatOf } from "./state.js";

/**
 * @import { Move } from "../board/types.js"
 * @import { State } from "./types.js"
 * @typedef {import("./queue.js").Step<State>} Step
 * @typedef {(event: import("./queue.js").BookEvent, step: Step) => unknown} Handler
 */

/** @type {Record<string, Move["at"]>} */
const ENDS = { left: "l", right: "r", replace: "p" };

/**
 * Animates the move of the event's player.
 * @param {Record<string, any>} event
 * @param {Step} step
 * @param {Move} move
 */
async function show({ player }, { state, instant, emitter }, move) {
  const seat = seatOf(state, player);
  await emitter.broadcastAsync({ type: "boardMove", move: { ...move, seat }, state, instant });
  if (!instant) emitter.broadcast({ type: "sound", name: "tile" });
}

/**
 * Tells the table something; `%(name)s` is the player with this id.
 * @param {Step} step
 * @param {string} sentence
 * @param {string} [player]
 * @param {Record<string, unknown>} [values]
 */
function tell({ before, emitter }, sentence, player = "", values = {}) {
  const name = nameAt(before, seatOf(before, player));
  emitter.broadcast({ type: "news", text: format(sentence, { name, ...values }) });
}

/** @param {string} reason */
function penaltySentence(reason) {
  return (
    {
      okey_discarded: gettext("%(name)s discarded an okey: %(points)s penalty points."),
      islek_discarded: gettext("%(name)s discarded an işlek tile: %(points)s penalty points."),
      opening_bonus: gettext("%(name)s opened big: %(points)s points off."),
      fed_opening: gettext("%(name)s gave the tile for an opening: %(points)s penalty points."),
      okey_taken: gettext("%(name)s lost an okey from the table: %(points)s penalty points."),
      wrong_opening: gettext("%(name)s opened wrongly: %(points)s penalty points."),
    }[reason] ?? gettext("%(name)s undid a move: %(points)s penalty points.")
  );
}

/** @type {Record<string, Handler>} */
export const bookEventHandlerMap = {
  okey_game_player_state(_, { state, emitter }) {
    emitter.broadcast({ type: "snapshot", state });
  },

  okey_game_started: (_, { state, instant, emitter }) =>
    emitter.broadcastAsync({ type: "boardDeal", state, instant }),

  okey_next_turn(_, { state, emitter }) {
    if (isMyTurn(state)) emitter.broadcast({ type: "sound", name: "turn" });
  },

  okey_tile_taken: (event, step) =>
    show(event, step, { type: event.pile ? "dl" : "dm", tile: event.revealed ?? undefined }),

  okey_tile_discarded: (event, step) => show(event, step, { type: "dd", tile: event.tile }),

  okey_turn_timeout(event, step) {
    const tile = tileName(event.tile_discarded);
    tell(step, gettext("Your time ran out. Discarded for you: %(tile)s."), "", { tile });
  },

  okey_revealed(event, step) {
    const type = event.groups.length === 7 ? "ddp" : "dds";
    return show(event, step, { type, tile: event.discarded, groups: event.groups });
  },

  okey_player_has_gosterge(event, step) {
    tell(step, gettext("%(name)s showed the gösterge."), event.player);
    return show(event, step, { type: "ss" });
  },

  okey_player_has_8_tashes({ player, value }, step) {
    tell(step, gettext("%(name)s holds all eight tiles numbered %(value)s."), player, { value });
  },

  okey_enable({ who }, step) {
    tell(step, gettext("%(name)s saw the okey. It can no longer be taken."), who);
  },

  okey_opened: (event, step) =>
    show(event, step, { type: event.kind === "pairs" ? "op" : "os", groups: event.groups }),

  okey_dropped(event, step) {
    const type = event.kind === "pairs" ? "dop" : "dos";
    return show(event, step, { type, tile: event.tile, index: event.group, at: ENDS[event.at] });
  },

  okey_pairs_declared: ({ player }, step) =>
    tell(step, gettext("%(name)s declared for pairs."), player),

  okey_collected: (event, step) => show(event, step, { type: "co" }),

  okey_tile_returned: (event, step) => show(event, step, { type: "lt", tile: event.tile }),

  okey_penalty: ({ player, reason, points }, step) =>
    tell(step, penaltySentence(reason), player, { points: Math.abs(points) }),

  okey_round_ended(_, { instant, emitter }) {
    if (!instant) emitter.broadcast({ type: "sound", name: "finish" });
  },

  player_left({ player, seat }, step) {
    const { state, before } = step;
    if (seat - 1 === state.seat && (isMinded(state) || isMinded(before))) return;
    const newcomer = state.info.players[seat - 1];
    if (newcomer?.isBot) tell(step, gettext("A bot now plays for %(name)s."), player);
    else tell(step, gettext("%(name)s sat down."), "", { name: newcomer?.name });
  },

  okey_paused: ({ player }, step) =>
    tell(
      step,
      player ? gettext("%(name)s paused the game.") : gettext("The game is paused."),
      player,
    ),

  okey_resumed: (_, step) => tell(step, gettext("The game goes on.")),

  okey_rematch_asked: ({ player }, step) =>
    tell(step, gettext("%(name)s wants a rematch."), player),
};
