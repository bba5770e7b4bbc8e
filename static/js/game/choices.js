// What is worth offering the viewer now. The server still judges whatever they try.

import { okeyOf } from "../guide/melds.js";
import { leftOf } from "./state.js";

/**
 * @import { MoveType } from "../board/types.js"
 * @import { State } from "./types.js"
 */

/** Whether a bot is minding the viewer's seat. @param {State} state */
export const isMinded = ({ seat, info }) => seat !== null && Boolean(info.players[seat]?.isBot);

/** Whether the viewer holds a seat and plays it themselves. @param {State} state */
export const isSeated = (state) => state.seat !== null && !isMinded(state);

/** Whether a person plays the seat and has the table open. @param {State} state @param {number} seat */
export function isThere({ info, away }, seat) {
  const player = info.players[seat];
  return player !== null && !player.isBot && !away.includes(player.id);
}

/** Whether the table is between rounds, or between matches that follow each other. @param {State} state */
export const dealFollows = ({ stage, info }) =>
  stage === "break" || (stage === "over" && info.afterwards === "next_match");

/** @param {State} state */
export const isInPlay = (state) => state.stage === "playing" && !state.paused && !state.asking;

/** @param {State} state */
export const isMyTurn = (state) => isInPlay(state) && isSeated(state) && state.turn === state.seat;

/** The tile that the seat on turn may take instead of drawing. @param {State} state */
export function offeredTile({ turn, mustTake, discards, declarations, yuzbir }) {
  if (turn === null || !mustTake || declarations?.okeyBlocked || yuzbir?.mustDraw) return null;
  return discards[leftOf(turn)].at(-1) ?? null;
}

/** @param {State} state @returns {MoveType[]} */
export function possibleMoves(state) {
  if (!isMyTurn(state)) return [];
  if (state.mustTake) return offeredTile(state) ? ["dm", "dl"] : ["dm"];
  if (!state.yuzbir) return ["dd", "dds", "ddp"];
  /** @type {MoveType[]} */
  const moves = ["dd", "os", "op", "dos", "dop"];
  if (state.yuzbir.leftTile) moves.push("lt");
  if (state.yuzbir.canCollect) moves.push("co");
  return moves;
}

/** @param {string[]} rack @param {string} okey */
function holdsEightTashes(rack, okey) {
  const numbers = rack.map((tile) => (tile === "f1" ? okey : tile).slice(1));
  return numbers.some((number) => numbers.filter((other) => other === number).length >= 8);
}

/**
 * What the viewer may show or say. All but declaring for pairs may be done out of turn.
 * @param {State} state
 */
export function possibleCalls(state) {
  const { seat, declarations, gosterge, info, yuzbir, turn } = state;
  if (seat === null || !gosterge || !isSeated(state) || !isInPlay(state)) return {};
  const rack = state.racks[seat] ?? [];
  const okey = okeyOf(gosterge);
  const canShow =
    rack.includes(gosterge) &&
    declarations?.gostergeShown === null &&
    !declarations.hasTaken.includes(seat);
  if (yuzbir) {
    const undecided = !yuzbir.openings[seat] && !yuzbir.declared.includes(seat);
    const declarePairs = Boolean(info.options.declared_pairs) && turn === seat && undecided;
    // A phone has room for one. Declaring loses nothing by waiting until after the take.
    return { gosterge: canShow, declarePairs: declarePairs && !canShow };
  }
  return {
    gosterge: canShow,
    sawOkey: turn !== seat && offeredTile(state) === okey,
    eightTashes: !declarations?.eightTashes.includes(seat) && holdsEightTashes(rack, okey),
  };
}
