// The shapes of a table's state. Only the type checker reads this file.

/**
 * @import { EndRoom, Meld, Side, Tile } from "../board/types.js"
 * @import { BookEvent } from "./queue.js"
 * @import { readInfo } from "./state.js"
 *
 * @typedef {ReturnType<typeof readInfo>} Info
 * @typedef {{seat: number, reason: string, points: number, base: number, factors: [string, number][], label: string}} Line
 * @typedef {{deal: number, round: number, deltas: number[]}} PastRound
 * @typedef {{left: number, since: number}} Clock `left` ms remained at the page's time `since`
 *
 * @typedef {object} Result
 * @property {string} reason
 * @property {number | null} winner
 * @property {number[]} deltas
 * @property {Line[]} lines
 * @property {Tile[][]} racks
 * @property {string} salt
 * @property {string} dealText
 *
 * @typedef {object} YuzbirState The 101 table; from `leftTile` on, the turn in progress.
 * @property {Meld[]} series
 * @property {Meld[]} pairs
 * @property {({kind: Side, value: number} | null)[]} openings
 * @property {{series: number, pairs: number}[]} thresholds
 * @property {number[]} declared the seats that have declared for pairs
 * @property {Tile | null} leftTile
 * @property {boolean} owed
 * @property {boolean} mustDraw
 * @property {boolean} canCollect
 * @property {number[]} fullMelds
 * @property {EndRoom[]} endRoom
 *
 * @typedef {object} Declarations What has been called in a classic round; in 101, only the gösterge.
 * @property {number[]} hasTaken
 * @property {number | null} gostergeShown
 * @property {number[]} eightTashes
 * @property {boolean} okeyBlocked
 *
 * @typedef {object} State
 * @property {Info} info
 * @property {number | null} seat the viewer's
 * @property {"waiting" | "playing" | "break" | "over" | "closed"} stage
 * @property {number} deal counts void rounds too
 * @property {number} round
 * @property {string | null} seal
 * @property {number | null} turn
 * @property {boolean} mustTake
 * @property {Tile | null} gosterge
 * @property {number} stock
 * @property {(Tile[] | null)[]} racks null where hidden
 * @property {number[]} rackSizes
 * @property {Tile[][]} discards by thrower, oldest first
 * @property {Declarations | null} declarations
 * @property {YuzbirState | null} yuzbir
 * @property {Line[]} penalties
 * @property {Tile[][] | null} winningGroups
 * @property {Result | null} result
 * @property {number[]} totals
 * @property {number} chanak
 * @property {PastRound[]} history
 * @property {number[] | null} places
 * @property {number[]} ready
 * @property {number[]} rematch
 * @property {number | null} rematchGame
 * @property {string[]} away the ids of those who have no page open at the table
 * @property {boolean} paused
 * @property {boolean} pausedByAdmin
 * @property {number[]} pausesLeft
 * @property {Clock | null} clock
 * @property {Clock | null} pauseClock
 * @property {any[] | null} house what the house rules have added and multiplied this round
 * @property {{seat: number, rule: string} | null} asking whom a house rule waits for
 * @property {BookEvent | null} prompt if the viewer is that seat
 */

export {};
