// The only place where the game's state changes. It judges no rules: events carry their results.

import { houseReductions } from "../houserules/reductions.js";
import { readPlayer } from "../net/terms.js";
import {
  leftOf,
  readClock,
  readInfo,
  readLine,
  readYuzbir,
  readOwners,
  readPastRound,
  readPiles,
  readPlaces,
  readResult,
  readSnapshot,
  readTable,
  readThresholds,
  seatOf,
  SEATS,
} from "./state.js";

/**
 * @import { Tile } from "../board/types.js"
 * @import { BookEvent } from "./queue.js"
 * @import { Declarations, State } from "./types.js"
 * @typedef {(state: State, event: BookEvent, seat: number) => Partial<State>} Reduction
 */

const NO_DECLARATIONS = { hasTaken: [], gostergeShown: null, eightTashes: [], okeyBlocked: false };
const NO_MELDS = { series: [], pairs: [], openings: SEATS.map(() => null), declared: [] };
const FRESH_TURN = {
  leftTile: null,
  owed: false,
  mustDraw: false,
  canCollect: false,
  fullMelds: [],
  endRoom: [],
};

/** @template T @param {T[]} list @param {number} index @param {T} value */
const put = (list, index, value) => list.map((old, i) => (i === index ? value : old));

/** @param {number[]} seats @param {number} seat */
const including = (seats, seat) => [...new Set([...seats, seat])].sort();

/**
 * @param {Pick<State, "racks" | "rackSizes">} state
 * @param {number} seat
 * @param {{gains?: Tile[], loses?: Tile[]}} tiles
 */
function exchange({ racks, rackSizes }, seat, { gains = [], loses = [] }) {
  const rack = racks[seat] && [...racks[seat], ...gains];
  for (const tile of loses) {
    if (rack && !rack.includes(tile)) throw new RangeError(`Seat ${seat + 1} holds no ${tile}`);
    rack?.splice(rack.indexOf(tile), 1);
  }
  const size = rackSizes[seat] + gains.length - loses.length;
  return { racks: put(racks, seat, rack), rackSizes: put(rackSizes, seat, size) };
}

/** @param {State} state @param {number} seat @param {Tile} tile @param {number} pile */
function toPile(state, seat, tile, pile = seat) {
  const discards = put(state.discards, pile, [...state.discards[pile], tile]);
  return { ...exchange(state, seat, { loses: [tile] }), discards };
}

/** @param {State} state @param {(declarations: Declarations) => Partial<Declarations>} change */
const called = ({ declarations }, change) => ({
  declarations: declarations && { ...declarations, ...change(declarations) },
});

/** @type {Reduction} */
function paused(_, event) {
  return {
    paused: event.type === "okey_paused",
    pausedByAdmin: event.type === "okey_paused" && event.player === null,
    pausesLeft: event.pauses_left,
    clock: readClock(event.next_turn_in, event),
    pauseClock: readClock(event.resumes_in, event),
  };
}

/** @type {Record<string, Reduction>} */
export const reductions = {
  /** It comes again before each deal. Keeping the old object tells components that nothing changed. */
  okey_game_info(state, event) {
    const info = readInfo(event);
    return { info: JSON.stringify(info) === JSON.stringify(state.info) ? state.info : info };
  },

  okey_game_player_state: (state, event) => readSnapshot(state.info, event),

  okey_game_started(state, event) {
    const table = readTable(state.info, event);
    const thresholds = event.thresholds && readThresholds(event.thresholds);
    return {
      ...table,
      stage: "playing",
      racks: event.racks ?? table.racks,
      history: state.places ? [] : state.history,
      away: state.away,
      declarations: thresholds && !state.info.options.gosterge_pair ? null : NO_DECLARATIONS,
      yuzbir: thresholds && { ...NO_MELDS, thresholds, ...FRESH_TURN },
    };
  },

  okey_next_turn: (state, event, seat) => ({
    turn: seat,
    mustTake: event.game_state === "do_okey_take",
    clock: readClock(event.next_turn_in, event),
    ...called(state, () => ({ okeyBlocked: false })),
    yuzbir: state.yuzbir && { ...state.yuzbir, ...FRESH_TURN },
  }),

  okey_tile_taken(state, { pile, revealed, pile_height: stock }, seat) {
    const { yuzbir, discards } = state;
    const taken = {
      ...exchange(state, seat, { gains: [revealed] }),
      ...called(state, ({ hasTaken }) => ({ hasTaken: including(hasTaken, seat) })),
      stock,
      mustTake: false,
    };
    if (pile === 0) return taken;
    return {
      ...taken,
      discards: put(discards, leftOf(seat), discards[leftOf(seat)].slice(0, -1)),
      yuzbir: yuzbir && { ...yuzbir, leftTile: revealed, owed: !yuzbir.declared.includes(seat) },
    };
  },

  okey_tile_discarded: (state, { tile }, seat) => toPile(state, seat, tile),

  okey_revealed: (state, { discarded, groups }, seat) => ({
    ...toPile(state, seat, discarded),
    winningGroups: groups,
  }),

  okey_player_has_gosterge: (state, _, seat) => called(state, () => ({ gostergeShown: seat })),

  okey_player_has_8_tashes: (state, _, seat) =>
    called(state, ({ eightTashes }) => ({ eightTashes: including(eightTashes, seat) })),

  okey_enable: (state) => called(state, () => ({ okeyBlocked: true })),

  okey_opened: (state, event, seat) => ({
    ...exchange(state, seat, { loses: event.groups.flat() }),
    yuzbir: readYuzbir(event),
  }),

  okey_dropped: (state, event, seat) => ({
    ...exchange(state, seat, { loses: [event.tile], gains: event.okey ? [event.okey] : [] }),
    yuzbir: readYuzbir(event),
  }),

  okey_collected: (state, event, seat) => ({
    ...exchange(state, seat, { gains: event.tiles, loses: event.okeys }),
    yuzbir: readYuzbir(event),
  }),

  okey_tile_returned: (state, event, seat) => ({
    ...toPile(state, seat, event.tile, leftOf(seat)),
    yuzbir: readYuzbir(event),
    mustTake: true,
  }),

  okey_pairs_declared: (_, event) => ({ yuzbir: readYuzbir(event) }),

  okey_penalty: (state, { reason, points }, seat) => ({
    penalties: [...state.penalties, readLine([seat + 1, reason, points, points, [], ""])],
  }),

  okey_round_ended: (_, event) => ({
    stage: event.next_action === "done" ? "over" : "break",
    turn: null,
    mustTake: false,
    result: readResult(event),
    totals: /** @type {any[][]} */ (event.results).map(([, , , total]) => total),
    chanak: event.chanak_points,
    history: event.history.map(readPastRound),
    clock: readClock(event.next_turn_in, event),
  }),

  okey_series_ended: (_, event) => ({
    places: readPlaces(event.standings),
    clock: readClock(event.next_turn_in, event),
  }),

  player_left: ({ info }, { seat, replacement, pauses_left: pausesLeft, owners }) => ({
    pausesLeft,
    info: {
      ...info,
      players: put(info.players, seat - 1, readPlayer(replacement)),
      owners: readOwners(owners),
    },
  }),
  okey_owners: ({ info }, { owners }) => ({ info: { ...info, owners: readOwners(owners) } }),
  okey_away: (_, { away }) => ({ away }),

  okey_player_ready: (state, _, seat) => ({ ready: including(state.ready, seat) }),
  okey_rematch_asked: (state, _, seat) => ({ rematch: including(state.rematch, seat) }),
  okey_rematch_started: (_, event) => ({ rematchGame: event.game }),
  okey_paused: paused,
  okey_resumed: paused,
  okey_clock: (_, event) => ({ clock: readClock(event.next_turn_in, event) }),

  okey_table_closed: () => ({
    stage: "closed",
    turn: null,
    mustTake: false,
    clock: null,
    paused: false,
    pausedByAdmin: false,
    pauseClock: null,
    house: null,
    asking: null,
    prompt: null,
  }),

  ...houseReductions,
  okey_prompt: (_, event) => ({ prompt: event }),
};

/**
 * An event of a type that it does not know changes nothing: a newer server may have added it.
 * @param {State} state
 * @param {BookEvent} event
 * @returns {State}
 */
export function reduce(state, event) {
  if (!Object.hasOwn(reductions, event.type)) return state;
  const next = { ...state, ...reductions[event.type](state, event, seatOf(state, event.player)) };
  // Where discards are hidden, an event says what the viewer now sees of them.
  return event.piles ? { ...next, discards: readPiles(event.piles, next.seat) } : next;
}
