/**
 * The shapes that the board takes and gives. Seats are 0-3, in the order of play.
 *
 * @typedef {string} Tile In notation: "r5", "f1".
 * @typedef {"series" | "pairs"} Side The two kinds of meld that 101 opens with.
 * @typedef {"l" | "r" | "p"} End Left, right, or in place of an okey.
 * @typedef {[number, "left" | "right", number]} EndRoom A run, its end, and how many more it takes this turn.
 * @typedef {"dm" | "dl" | "lt" | "co" | "ss" | "dd" | "os" | "op" | "dos" | "dop" | "dds" | "ddp"} MoveType
 *
 * @typedef {object} Move
 * @property {MoveType} type
 * @property {number} [seat]
 * @property {Tile} [tile]
 * @property {Tile[][]} [groups]
 * @property {number} [index] The meld that is laid off on.
 * @property {End} [at]
 * @property {(Tile | null)[][]} [rows] The two rows of a finishing rack.
 *
 * @typedef {object} Meld
 * @property {number} seat
 * @property {"run" | "set" | "pair"} kind
 * @property {Tile[]} tiles
 * @property {Tile[]} faces What each tile stands for.
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {number | string} score
 * @property {boolean} [bot]
 * @property {boolean} [away]
 * @property {boolean} [partner]
 * @property {boolean} [declared] For pairs, and not yet open.
 * @property {number} [tiles] How many are on their rack.
 * @property {string} [penalty] What this round has cost them so far.
 *
 * @typedef {object} Hint
 * @property {Tile[]} [tiles]
 * @property {"stock" | "left" | "discard" | "finish" | Side} [place]
 * @property {{type: "dos" | "dop", index: number}} [meld]
 *
 * @typedef {object} State
 * @property {"classic" | "yuzbir"} variant
 * @property {number} pov
 * @property {boolean} playing
 * @property {string} round
 * @property {Tile | null} gosterge
 * @property {number} stock
 * @property {(Tile[] | null)[]} racks
 * @property {Tile[][]} discards By thrower, oldest first.
 * @property {Meld[]} series
 * @property {Meld[]} pairs
 * @property {({kind: Side, value: number} | null)[]} openings
 * @property {{series: number, pairs: number}} thresholds
 * @property {number[]} fullMelds
 * @property {EndRoom[]} endRoom
 * @property {boolean} declared Whether the viewer has declared for pairs.
 * @property {boolean} wildGosterge Whether the viewer has shown the gösterge, to pair with any tile.
 * @property {number | null} turn
 * @property {MoveType[]} can
 * @property {Tile | null} taken
 * @property {(Player | null)[]} players
 * @property {{remaining: number, total: number, paused?: boolean} | null} clock
 * @property {{seat: number, groups: Tile[][]} | null} revealed A winning hand, shown in the middle.
 * @property {Hint | null} hint
 * @property {boolean} aids Whether the board marks, counts, sorts and lays off for the player.
 * @property {boolean} large
 * @property {boolean} instant
 * @property {number} speed
 * @property {Guide | null} guide
 * @property {((move: Move, before: State) => unknown) | null} onMove
 *
 * @typedef {Partial<State> & {fen?: string}} Options
 *
 * @typedef {{kind: Meld["kind"], faces: Tile[], value: number}} Reading
 * @typedef {{type: "dos" | "dop", index: number, at: End, position: number}} LayOff
 * @typedef {{side: Side, groups: number[], total: number, ready: boolean}} Plan
 *
 * @typedef {object} Guide All that the board knows of the rules.
 * @property {(tile: Tile, state: State) => boolean} isOkey
 * @property {(tiles: Tile[], state: State) => Reading | null} read
 * @property {(tile: Tile, state: State) => LayOff[]} layOffs
 * @property {(tile: Tile, state: State) => boolean} isIslek
 * @property {(tiles: Tile[], side: Side, state: State) => {melds: Tile[][], rest: Tile[][]}} sort
 * @property {(groups: Tile[][], side: Side, state: State) => Plan} plan
 * @property {(tiles: Tile[], state: State, chosen?: Tile) => Tile | null} spare The best discard that wins, or `chosen` if that does.
 *
 * @typedef {{id: number, tile: Tile}} Piece A tile in the rack, told from its twin by the id.
 *   Its tile is "" until the server names it.
 * @typedef {(Piece | null)[]} Slots
 * @typedef {{x: number, y: number, w: number, h: number}} Box
 * @typedef {{x: number, y: number}} Point
 *
 * @typedef {object} Held What the player drags or has selected.
 * @property {Piece[]} pieces
 * @property {"rack" | "stock" | "left"} from
 * @property {boolean} dragged
 * @property {Slots} [preview] The rack as it would be if they let go now.
 */

export {};
