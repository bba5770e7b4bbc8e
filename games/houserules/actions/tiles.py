"""Accumulators that find and measure tiles. A false joker counts as the okey's face."""

from games.houserules.flow import clamp
from games.houserules.scene import Scene
from games.houserules.schema import Catalogue, Kind, Option, Output, Outputs, Param, Type
from games.houserules.state import Held, HeldTiles, Players
from games.okey.state import Round
from games.okey.tiles import FALSE_JOKER, face_of, in_order
from games.okey.translatable import N_

actions = Catalogue()

# In the engine's order. The aliases are the letters of notation and the numbers of the wire.
COLOURS = {
    "red": Option(N_("red"), aliases=("r", 1)),
    "blue": Option(N_("blue"), aliases=("b", 2)),
    "green": Option(N_("green/yellow"), aliases=("g", 3, "yellow")),
    "black": Option(N_("black"), aliases=("l", 4)),
}
TILES = Param(Type.TILES, N_("Which tiles"))


@actions.add(
    "rack-of",
    Kind.ACCUMULATOR,
    N_("A player’s rack"),
    N_("The tiles that the players hold now."),
    params={"player": Param(Type.PLAYERS, N_("Whose rack"))},
    outputs={"tiles": Output(Type.TILES, N_("the rack of %(player)s"), secret=True)},
)
def rack_of(scene: Scene, player: Players) -> Outputs:
    return (tiles_held(scene.round, player),)


def tiles_held(round_: Round, players: Players) -> HeldTiles:
    return tuple(Held(tile, seat) for seat in players for tile in in_order(round_.racks[seat]))


@actions.add(
    "next-in-stock",
    Kind.ACCUMULATOR,
    N_("The next tile of the stock"),
    N_("The tile that would be drawn next, if there is one. It stays in the stock."),
    outputs={"tile": Output(Type.TILES, N_("the next tile of the stock"), secret=True)},
)
def next_in_stock(scene: Scene) -> Outputs:
    return (tuple(map(Held, scene.round.stock[:1])),)


@actions.add(
    "filter-tiles",
    Kind.ACCUMULATOR,
    N_("Some of the tiles"),
    N_("Keeps the tiles that fit everything given. A false joker has the okey’s face."),
    params={
        "tiles": TILES,
        "color": Param(
            Type.TEXT,
            N_("Of this colour"),
            optional=True,
            options=COLOURS,
            clause=N_("the %(color)s tiles in %(it)s"),
        ),
        "number": Param(
            Type.NUMBER,
            N_("With this number"),
            optional=True,
            least=1,
            most=13,
            clause=N_("the tiles numbered %(number)s in %(it)s"),
        ),
        "okey": Param(
            Type.BOOLEAN,
            N_("Okeys"),
            optional=True,
            clause=N_("the okeys in %(it)s"),
            clause_if_false=N_("%(it)s without okeys"),
        ),
    },
    outputs={"tiles": Output(Type.TILES, "%(tiles)s")},
)
def filter_tiles(
    scene: Scene,
    tiles: HeldTiles,
    color: str | None = None,
    number: int | None = None,
    okey: bool | None = None,
) -> Outputs:
    wild, colour = scene.round.okey, list(COLOURS).index(color) if color else None
    return (
        tuple(
            held
            for held in tiles
            for face in (wild if held.tile is FALSE_JOKER else held.tile,)
            if colour in (None, face.colour)
            and number in (None, face.number)
            and okey in (None, held.tile is wild)
        ),
    )


@actions.add(
    "has-okey",
    Kind.ACCUMULATOR,
    N_("Is there an okey?"),
    N_("Whether any of the tiles is an okey. A false joker is not."),
    params={"tiles": TILES},
    outputs={"result": Output(Type.BOOLEAN, N_("%(tiles)s is or holds an okey"))},
)
def has_okey(scene: Scene, tiles: HeldTiles) -> Outputs:
    okey = scene.round.okey
    return (any(held.tile is okey for held in tiles),)


@actions.add(
    "count-tiles",
    Kind.ACCUMULATOR,
    N_("Count tiles"),
    N_("How many tiles there are."),
    params={"tiles": TILES},
    outputs={"value": Output(Type.NUMBER, N_("the count of %(tiles)s"))},
)
def count_tiles(scene: Scene, tiles: HeldTiles) -> Outputs:
    return (len(tiles),)


@actions.add(
    "sum-tiles",
    Kind.ACCUMULATOR,
    N_("Add up tiles"),
    N_("The sum of the tiles’ numbers. An okey and a false joker both count the okey’s number."),
    params={"tiles": TILES},
    outputs={"value": Output(Type.NUMBER, N_("the face value of %(tiles)s"))},
)
def sum_tiles(scene: Scene, tiles: HeldTiles) -> Outputs:
    okey = scene.round.okey
    return (sum(face_of(held.tile, okey).number for held in tiles),)


@actions.add(
    "colour-value",
    Kind.ACCUMULATOR,
    N_("Value by colour"),
    N_("Gives each colour a number, and adds those up over the tiles."),
    params={
        "tiles": TILES,
        "red": Param(Type.NUMBER, N_("A red tile is worth")),
        "blue": Param(Type.NUMBER, N_("A blue tile is worth")),
        "green": Param(Type.NUMBER, N_("A green or yellow tile is worth")),
        "black": Param(Type.NUMBER, N_("A black tile is worth")),
    },
    outputs={
        "value": Output(
            Type.NUMBER,
            N_(
                "the colour of %(tiles)s "
                "(red %(red)s, blue %(blue)s, green/yellow %(green)s, black %(black)s)"
            ),
        )
    },
)
def colour_value(scene: Scene, tiles: HeldTiles, **worth: int) -> Outputs:
    values, okey = [worth[colour] for colour in COLOURS], scene.round.okey
    return (clamp(sum(values[face_of(held.tile, okey).colour] for held in tiles)),)
