"""Actions that change the round, or tell the table something. None of them fires a trigger."""

from collections import Counter

from games.houserules.events import (
    Announced,
    Handover,
    PointsAdded,
    ScoreMultiplied,
    ThresholdSet,
    TilesPassed,
    TilesShown,
)
from games.houserules.flow import clamp
from games.houserules.scene import Scene
from games.houserules.schema import Catalogue, Kind, Option, Output, Outputs, Param, Type
from games.houserules.state import HeldTiles, Players
from games.okey.seats import SEATS, Seat
from games.okey.state import Phase, Round, YuzbirState
from games.okey.tiles import Tiles
from games.okey.translatable import N_

actions = Catalogue()

WHOSE_SCORE = Param(Type.PLAYERS, N_("Whose score"))


@actions.add(
    "add-points",
    Kind.ALTERATION,
    N_("Add points"),
    N_(
        "Adds to this round’s score, and is never multiplied. "
        "Points are good in classic Okey and bad in 101."
    ),
    sentence=N_("Add %(amount)s to the score of %(players)s."),
    params={"players": WHOSE_SCORE, "amount": Param(Type.NUMBER, N_("How many points"))},
    outputs={"total": Output(Type.NUMBER, N_("the new total of %(players)s"))},
)
def add_points(scene: Scene, players: Players, amount: int) -> Outputs:
    for seat in players:
        so_far = scene.added[seat]
        if change := clamp(so_far + amount) - so_far:
            scene.apply(PointsAdded(seat, change))
    return (clamp(sum(scene.round.totals[s] + scene.added[s] for s in players)),)


@actions.add(
    "multiply-round-score",
    Kind.ALTERATION,
    N_("Multiply the round’s score"),
    N_(
        "Multiplies the usual count of this round, but not added points or the penalties of 101. "
        "In coffee-house scoring, a winner’s count is what the opponents lose."
    ),
    sentence=N_("Multiply the round’s score of %(players)s by %(factor)s."),
    params={"players": WHOSE_SCORE, "factor": Param(Type.NUMBER, N_("Multiply by"))},
)
def multiply_round_score(scene: Scene, players: Players, factor: int) -> Outputs:
    if factor != 1:
        for seat in players:
            scene.apply(ScoreMultiplied(seat, factor))
    return ()


@actions.add(
    "pass-tiles",
    Kind.ALTERATION,
    N_("Pass tiles"),
    N_(
        "The players who hold these tiles pass them round among themselves, so two players swap. "
        "Each gives as many as the one with fewest, and every rack keeps its size."
    ),
    sentence=N_("Pass %(tiles)s."),
    params={
        "tiles": Param(Type.TILES, N_("Which tiles")),
        "side": Param(
            Type.TEXT,
            N_("Which way"),
            options={
                "right": Option(N_("Right"), N_("Pass %(tiles)s to the right.")),
                "left": Option(N_("Left"), N_("Pass %(tiles)s to the left.")),
            },
        ),
    },
    # An opening can be taken back, and a tile that has changed hands cannot be unseen.
    not_after=("on-open", "on-round-end"),
)
def pass_tiles(scene: Scene, tiles: HeldTiles, side: str) -> Outputs:
    offers = {seat: offer for seat in SEATS if (offer := _free_to_go(scene.round, seat, tiles))}
    if len(offers) > 1 and scene.round.phase is not Phase.OVER:
        givers, count = list(offers), min(map(len, offers.values()))
        step = 1 if side == "right" else -1
        handovers = (
            Handover(giver, givers[(at + step) % len(givers)], offers[giver][:count])
            for at, giver in enumerate(givers)
        )
        scene.apply(TilesPassed(tuple(handovers)))
    return ()


def _free_to_go(round_: Round, seat: Seat, tiles: HeldTiles) -> Tiles:
    spare = Counter(round_.racks[seat])
    # In 101 the tile from the left must still be there to be laid or put back.
    if seat == round_.turn and isinstance(round_.variant, YuzbirState) and round_.variant.left_tile:
        spare[round_.variant.left_tile] -= 1
    return tuple((Counter(held.tile for held in tiles if held.seat == seat) & spare).elements())


@actions.add(
    "show-tiles",
    Kind.ALTERATION,
    N_("Show tiles"),
    N_("Shows the tiles to everyone, spectators too, or only to some players."),
    sentence=N_("Show %(tiles)s."),
    params={
        "tiles": Param(Type.TILES, N_("Which tiles")),
        "to": Param(
            Type.PLAYERS, N_("Only to"), optional=True, clause=N_("%(it)s Only %(to)s may look.")
        ),
    },
)
def show_tiles(scene: Scene, tiles: HeldTiles, to: Players | None = None) -> Outputs:
    if to != ():
        for holder in dict.fromkeys(held.seat for held in tiles):
            scene.apply(TilesShown(tuple(h.tile for h in tiles if h.seat == holder), holder, to))
    return ()


@actions.add(
    "set-opening-threshold",
    Kind.ALTERATION,
    N_("Set the points to open"),
    N_("In 101, what runs and sets must be worth to open, for the rest of the round."),
    sentence=N_("Opening takes %(points)s points."),
    params={"points": Param(Type.NUMBER, N_("How many points"), least=1)},
    not_after=("on-round-end",),
)
def set_opening_threshold(scene: Scene, points: int) -> Outputs:
    variant, points = scene.round.variant, max(points, 1)
    if isinstance(variant, YuzbirState) and variant.threshold != points:
        scene.apply(ThresholdSet(points))
    return ()


@actions.add(
    "announce",
    Kind.ALTERATION,
    N_("Announce"),
    N_("Tells the table something, with a number or players’ names after it if you like."),
    sentence=N_("Announce: %(text)s"),
    params={
        "text": Param(Type.TEXT, N_("What to say")),
        "number": Param(
            Type.NUMBER, N_("With this number"), optional=True, clause=N_("%(it)s Say %(number)s.")
        ),
        "players": Param(
            Type.PLAYERS,
            N_("With these names"),
            optional=True,
            clause=N_("%(it)s Name %(players)s."),
        ),
    },
)
def announce(scene: Scene, text: str, number: int | None = None, players: Players = ()) -> Outputs:
    scene.apply(Announced(text, number, players))
    return ()
