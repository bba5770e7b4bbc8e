// Shows the reduced state on the board, and turns book events into its animations.

import { Board } from "../board/board.js";
import { isMinded, possibleMoves } from "../game/choices.js";
import { SEATS } from "../game/state.js";
import { number, signed } from "./score-words.js";

/**
 * @import { Options } from "../board/types.js"
 * @import { Clock, State } from "../game/types.js"
 * @typedef {{pov?: number, showAll?: boolean, speed?: number}} Viewpoint for a book, which knows every rack
 */

/** @param {Clock} clock @param {boolean} paused */
export const timeLeft = ({ left, since }, paused = false) =>
  paused ? left : Math.max(0, left - (performance.now() - since));

const framePainted = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** @param {State} state @param {number} seat */
function penaltyOf({ penalties, result }, seat) {
  const lines = result ? [] : penalties.filter((line) => line.seat === seat);
  const points = lines.reduce((sum, line) => sum + line.points, 0);
  return points ? signed(points) : "";
}

/**
 * @param {HTMLElement} element
 * @param {import("../game/emitter.js").Emitter} emitter
 * @param {Options} options
 * @param {() => Viewpoint} [viewpoint]
 */
export function mountBoard(element, emitter, options, viewpoint = () => ({})) {
  const large = document.documentElement.dataset.size === "large";
  const board = new Board(element, { large, ...options });
  /** The board restarts its ring when given a new object, so each clock is converted once. */
  const rings = /** @type {WeakMap<Clock, Options["clock"]>} */ (new WeakMap());

  /** @param {State} state */
  function ring({ clock, stage, paused, asking, info }) {
    if (!clock?.since || stage !== "playing") return null;
    if (!rings.has(clock)) {
      const total = asking ? info.promptTime : info.turnTime;
      rings.set(clock, { remaining: timeLeft(clock, paused), total, paused });
    }
    return rings.get(clock);
  }

  /** @param {State} state @returns {Options} */
  function view(state) {
    const { info, yuzbir, result, seat } = state;
    const { pov = seat ?? 0, showAll = false, speed = 1 } = viewpoint();
    const racks = state.racks.map((rack, other) => (showAll || other === pov ? rack : null));
    const winner = result ? result.winner : state.turn;
    const groups = state.winningGroups;
    return {
      variant: info.gameType === "yuzbir" ? "yuzbir" : "classic",
      pov,
      speed,
      playing: seat !== null,
      aids: info.aids,
      round: `${info.tableId}:${state.deal}:${state.seal?.slice(0, 8)}`,
      gosterge: state.gosterge,
      stock: state.stock,
      racks,
      revealed: groups && winner !== null ? { seat: winner, groups } : null,
      discards: state.discards,
      series: yuzbir?.series ?? [],
      pairs: yuzbir?.pairs ?? [],
      openings: yuzbir?.openings ?? SEATS.map(() => null),
      ...(yuzbir && { thresholds: yuzbir.thresholds[pov] }),
      fullMelds: yuzbir?.fullMelds ?? [],
      endRoom: yuzbir?.endRoom ?? [],
      declared: yuzbir?.declared.includes(pov) ?? false,
      wildGosterge: yuzbir !== null && state.declarations?.gostergeShown === pov,
      turn: state.asking?.seat ?? state.turn,
      can: possibleMoves(state),
      taken: yuzbir?.owed && state.turn === pov ? yuzbir.leftTile : null,
      clock: ring(state),
      players: info.players.map(
        (player, other) =>
          player && {
            name: player.name,
            score: number(state.totals[other]),
            tiles: state.rackSizes[other],
            penalty: penaltyOf(state, other),
            declared: yuzbir?.declared.includes(other) && !yuzbir.openings[other],
            bot: player.isBot,
            away: other === seat && isMinded(state),
            partner: info.partners && other === (pov + 2) % 4,
          },
      ),
    };
  }

  /** The layout depends on the variant and the viewer, so it is not shown until both are known. */
  function reveal() {
    if (element.hasAttribute("inert"))
      requestAnimationFrame(() => element.removeAttribute("inert"));
  }

  /** The motion of a deal, while it lasts. @type {Promise<unknown> | null} */
  let dealing = null;
  let lastGiven = "";
  /** The board's next options, which are remembered. @param {State} state @param {boolean} instant */
  function give(state, instant) {
    const next = { ...view(state), instant };
    lastGiven = JSON.stringify(next);
    return next;
  }

  emitter.subscribe({
    render({ state, instant }) {
      const before = lastGiven;
      const next = give(state, instant);
      // Many events change nothing on the board, or nothing more.
      if (lastGiven !== before) board.set(next);
      if (state.deal) reveal();
    },
    snapshot: reveal,
    async boardDeal({ state, instant }) {
      const next = give(state, instant);
      const given = lastGiven;
      if (!instant && !element.hasAttribute("inert")) {
        board.beginDeal();
        await framePainted();
      }
      // A queue that has fallen behind does not wait for a deal.
      if (lastGiven !== given) return;
      // Only a move waits for the tiles to land, so the first turn is painted together with them.
      dealing = board.deal(next).finally(() => (dealing = null));
    },
    async boardMove({ move, state, instant }) {
      const after = give(state, instant);
      const given = lastGiven;
      if (dealing && !instant) await dealing;
      if (lastGiven !== given) return;
      const tile = move.type === "dm" && !after.racks?.[move.seat] ? undefined : move.tile;
      return board.apiMove({ ...move, tile }, tile, after);
    },
  });
  return board;
}
