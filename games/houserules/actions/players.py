"""Accumulators that pick out players. Collections of players are always in seat order."""

from games.houserules.scene import Scene
from games.houserules.schema import Catalogue, Kind, Option, Output, Outputs, Param, Type
from games.houserules.state import Players
from games.okey.seats import SEATS, next_seat, previous_seat
from games.okey.translatable import N_

actions = Catalogue()


@actions.add(
    "all-players",
    Kind.ACCUMULATOR,
    N_("All players"),
    N_("The four players at the table."),
    outputs={"players": Output(Type.PLAYERS, N_("every player"))},
)
def all_players(scene: Scene) -> Outputs:
    return (SEATS,)


@actions.add(
    "other-players",
    Kind.ACCUMULATOR,
    N_("The other players"),
    N_("Everyone except the players given."),
    params={"of": Param(Type.PLAYERS, N_("Everyone except"))},
    outputs={"players": Output(Type.PLAYERS, N_("everyone but %(of)s"))},
)
def other_players(scene: Scene, of: Players) -> Outputs:
    return (tuple(seat for seat in SEATS if seat not in of),)


@actions.add(
    "neighbour",
    Kind.ACCUMULATOR,
    N_("A neighbour"),
    N_("A player takes from the neighbour on the left and discards to the one on the right."),
    params={
        "of": Param(Type.PLAYERS, N_("Whose neighbour")),
        "side": Param(
            Type.TEXT,
            N_("On which side"),
            options={
                "left": Option(N_("Left"), N_("the left neighbour of %(of)s")),
                "right": Option(N_("Right"), N_("the right neighbour of %(of)s")),
            },
        ),
    },
    outputs={"players": Output(Type.PLAYERS, N_("the neighbour"))},
)
def neighbour(scene: Scene, of: Players, side: str) -> Outputs:
    return (tuple(sorted(map(previous_seat if side == "left" else next_seat, of))),)


@actions.add(
    "join-players",
    Kind.ACCUMULATOR,
    N_("Players together"),
    N_("Two lots of players as one."),
    params={
        "a": Param(Type.PLAYERS, N_("These players")),
        "b": Param(Type.PLAYERS, N_("Together with")),
    },
    outputs={"players": Output(Type.PLAYERS, N_("%(a)s and %(b)s"))},
)
def join_players(scene: Scene, a: Players, b: Players) -> Outputs:
    return (tuple(sorted({*a, *b})),)
