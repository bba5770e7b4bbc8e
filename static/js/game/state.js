// All that a viewer knows of a table, and how the wire's records are read into it.
// Seats are 0-3 here and 1-4 on the wire.

import { readPlayer } from "../net/terms.js";

/**
 * @import { Meld } from "../board/types.js"
 * @import { BookEvent } from "./queue.js"
 * @import { Declarations, Clock, Info, Line, YuzbirState, PastRound, Result, State } from "./types.js"
 */

export const SEATS = [0, 1, 2, 3];

/** The seat whose discards `seat` may take. @param {number} seat */
export const leftOf = (seat) => (seat + 3) % 4;

/** @param {number | null} seat */
export const readSeat = (seat) => (seat === null ? null : seat - 1);

/** @param {number[]} seats */
const readSeats = (seats) => seats.map((seat) => seat - 1).sort();

/** @param {State} state @param {string} id */
export const seatOf = (state, id) => state.info.players.findIndex((player) => player?.id === id);

/** @param {State} state @param {number} seat */
export const nameAt = (state, seat) => state.info.players[seat]?.name ?? "";

/** Whose result it is, also while a bot minds the seat. @param {State} state @param {number} seat */
export const ownerAt = (state, seat) => state.info.owners[seat]?.name ?? nameAt(state, seat);

/** @param {any[]} [records] */
export const readOwners = (records = []) =>
  SEATS.map((seat) => (records[seat] ? readPlayer(records[seat]) : null));

/** Books of release 1.0.0 have these options as fields, and no list of them. */
const FIRST_OPTIONS = [
  "pairs",
  "finish_with_gosterge",
  "katlamali",
  "strict",
  "islek_penalty",
  "private",
  "observer_flag",
  "pause_enabled",
];

/** @param {Record<string, any>} event */
export function readInfo(event) {
  const [, , turn, prompt] = event.timeouts;
  /** @type {Record<string, unknown>} */
  const options = Object.fromEntries(event.options ?? FIRST_OPTIONS.map((it) => [it, event[it]]));
  return {
    players: /** @type {any[]} */ (event.players).map((record) => record && readPlayer(record)),
    tableId: /** @type {number | null} */ (event.table_id),
    name: /** @type {string} */ (event.table_name),
    gameType: /** @type {string} */ (event.game_type),
    rounds: /** @type {number | null} */ (event.rounds),
    turnTime: /** @type {number} */ (turn),
    promptTime: /** @type {number} */ (prompt),
    botLevel: /** @type {string} */ (event.bot_level),
    houseRules: /** @type {any[]} */ (event.house_rules ?? []),
    isLobbyGame: event.tournament_type === "lucky",
    prepared: Boolean(event.prepared),
    rated: Boolean(event.rated),
    partners: Boolean(event.pairs),
    spectators: Boolean(event.observer_flag),
    pauses: Boolean(event.pause_enabled),
    aids: options.aids !== false,
    options,
    owners: readOwners(event.owners),
    host: /** @type {string | null} */ (event.host ?? null),
    reserved: Boolean(event.reserved),
    afterwards: /** @type {string} */ (event.afterwards ?? "rematch"),
  };
}

/**
 * @param {number | null} left
 * @param {BookEvent} event a live one has `received`, since it may have waited in the queue
 * @returns {Clock | null}
 */
export const readClock = (left, event) => (left ? { left, since: event.received ?? 0 } : null);

/** @param {any[]} record @returns {Line} */
export function readLine([seat, reason, points, base, factors, label]) {
  return { seat: seat - 1, reason, points, base, factors, label };
}

/** @param {any[]} record @returns {PastRound} */
export const readPastRound = ([deal, round, deltas]) => ({ deal, round, deltas });

/** @param {any[][]} standings @returns {number[]} */
export const readPlaces = (standings) => standings.map(([, place]) => place);

/** @param {BookEvent} event @returns {Result} */
export function readResult({ reason, results, lines, racks, salt, deal_text: dealText }) {
  const rows = /** @type {any[][]} */ (results);
  const winner = rows.findIndex(([, isWinner]) => isWinner);
  const deltas = rows.map(([, , delta]) => delta);
  return {
    reason,
    winner: winner < 0 ? null : winner,
    deltas,
    lines: lines.map(readLine),
    racks,
    salt,
    dealText,
  };
}

/** @param {number[][]} thresholds */
export const readThresholds = (thresholds) =>
  thresholds.map(([series, pairs]) => ({ series, pairs }));

/** @param {any[]} record @returns {Meld} */
const readMeld = ([seat, kind, tiles, faces]) => ({ seat: seat - 1, kind, tiles, faces });

/** @param {BookEvent} event @returns {YuzbirState} */
export function readYuzbir(event) {
  return {
    series: event.series.map(readMeld),
    pairs: event.pairs.map(readMeld),
    openings: /** @type {any[]} */ (event.openings).map(
      (it) => it && { kind: it[0], value: it[1] },
    ),
    thresholds: readThresholds(event.thresholds),
    leftTile: event.left_tile,
    owed: event.owed,
    mustDraw: event.must_draw,
    canCollect: event.can_collect,
    fullMelds: event.full_melds,
    endRoom: event.end_room ?? [],
    declared: readSeats(event.declared ?? []),
  };
}

/**
 * The wire begins with the pile on the viewer's left, and with a pile's newest tile.
 * @param {any[][]} piles @param {number | null} viewer @returns {State["discards"]}
 */
export const readPiles = (piles, viewer) =>
  SEATS.map((seat) => [...piles[(seat - leftOf(viewer ?? 0) + 4) % 4][1]].reverse());

/** @param {BookEvent} event @returns {Declarations} */
function readDeclarations(event) {
  return {
    hasTaken: readSeats(event.has_taken),
    gostergeShown: readSeat(event.gosterge_shown),
    eightTashes: readSeats(event.eight_tashes ?? []),
    okeyBlocked: Boolean(event.okey_blocked),
  };
}

/**
 * A table at which nothing has been dealt.
 * @param {Info} info
 * @returns {State}
 */
export function emptyTable(info = readInfo({ players: SEATS.map(() => null), timeouts: [] })) {
  return {
    info,
    seat: null,
    stage: "waiting",
    deal: 0,
    round: 0,
    seal: null,
    turn: null,
    mustTake: false,
    gosterge: null,
    stock: 0,
    racks: SEATS.map(() => null),
    rackSizes: SEATS.map(() => 0),
    discards: SEATS.map(() => []),
    declarations: null,
    yuzbir: null,
    penalties: [],
    winningGroups: null,
    result: null,
    totals: SEATS.map(() => 0),
    chanak: 0,
    history: [],
    places: null,
    ready: [],
    rematch: [],
    rematchGame: null,
    away: [],
    paused: false,
    pausedByAdmin: false,
    pausesLeft: SEATS.map(() => 0),
    clock: null,
    pauseClock: null,
    house: null,
    asking: null,
    prompt: null,
  };
}

/**
 * What a deal and a snapshot both say.
 * @param {Info} info
 * @param {BookEvent} event
 * @returns {State}
 */
export function readTable(info, event) {
  const empty = emptyTable(info);
  return {
    ...empty,
    seat: readSeat(event.seat),
    deal: event.deal,
    round: event.current_round,
    seal: event.seal,
    gosterge: event.gosterge,
    stock: event.pile_height ?? 0,
    racks: SEATS.map((seat) => (seat + 1 === event.seat ? event.tiles : null)),
    rackSizes: event.rack_sizes ?? empty.rackSizes,
    totals: event.totals,
    chanak: event.chanak_points,
    pausesLeft: event.pauses_left,
  };
}

/**
 * @param {Info} info
 * @param {BookEvent} event an `okey_game_player_state`
 * @returns {State}
 */
export function readSnapshot(info, event) {
  const table = readTable(info, event);
  const turn = seatOf(table, event.whos_move);
  return {
    ...table,
    stage: event.stage,
    turn: turn < 0 ? null : turn,
    mustTake: event.game_state === "do_okey_take",
    discards: event.piles ? readPiles(event.piles, table.seat) : table.discards,
    declarations: event.has_taken && readDeclarations(event),
    yuzbir: event.series && readYuzbir(event),
    penalties: (event.penalties ?? []).map(readLine),
    winningGroups: event.groups?.length ? event.groups : null,
    result: event.results && readResult(event),
    history: event.history.map(readPastRound),
    places: event.standings && readPlaces(event.standings),
    ready: readSeats(event.ready),
    rematch: readSeats(event.rematch),
    rematchGame: event.rematch_game,
    away: event.away,
    paused: event.paused,
    pausedByAdmin: event.paused_by_admin,
    clock: readClock(event.next_turn_in, event),
    pauseClock: readClock(event.resumes_in, event),
    house: event.house,
  };
}
