"""The moments at which a flow starts."""

from games.houserules.schema import Catalogue, Kind, Output, Outputs, Type
from games.houserules.state import Held
from games.okey.events import Counted, Discarded, Opened, RoundEvent, Took, TurnStarted
from games.okey.state import Round
from games.okey.translatable import N_

actions = Catalogue()


@actions.add(
    "on-round-start",
    Kind.TRIGGER,
    N_("A round starts"),
    N_("After the deal and before the first discard."),
    sentence=N_("When a round starts:"),
    outputs={"starter": Output(Type.PLAYERS, N_("the starter"))},
)
def on_round_start(round_: Round, event: RoundEvent) -> Outputs | None:
    if not isinstance(event, TurnStarted) or event.must_take:
        return None
    return ((event.seat,),)


@actions.add(
    "on-tile-taken",
    Kind.TRIGGER,
    N_("A tile is taken"),
    N_("From the stock or from the left. Putting the tile back does not undo the rule."),
    sentence=N_("When a player takes a tile:"),
    outputs={
        "player": Output(Type.PLAYERS, N_("the player who took it")),
        "tile": Output(Type.TILES, N_("the tile taken"), secret=True),
        "from-left": Output(Type.BOOLEAN, N_("the tile came from the left")),
    },
)
def on_tile_taken(round_: Round, event: RoundEvent) -> Outputs | None:
    if not isinstance(event, Took):
        return None
    return (event.seat,), (Held(event.tile, event.seat),), event.from_left


@actions.add(
    "on-tile-discarded",
    Kind.TRIGGER,
    N_("A tile is discarded"),
    N_("Every discard but the one that wins the round."),
    sentence=N_("When a player discards a tile:"),
    outputs={
        "player": Output(Type.PLAYERS, N_("the player who discarded")),
        "tile": Output(Type.TILES, N_("the discarded tile")),
    },
)
def on_tile_discarded(round_: Round, event: RoundEvent) -> Outputs | None:
    if not isinstance(event, Discarded) or not round_.racks[event.seat]:
        return None
    return (event.seat,), (Held(event.tile),)


@actions.add(
    "on-open",
    Kind.TRIGGER,
    N_("A player opens"),
    N_("In 101. If the opening is taken back, so is what the rule did."),
    sentence=N_("When a player opens:"),
    outputs={
        "player": Output(Type.PLAYERS, N_("the player who opened")),
        "value": Output(Type.NUMBER, N_("the opening’s points or pairs")),
        "with-pairs": Output(Type.BOOLEAN, N_("the opening is of pairs")),
        "left-tile": Output(Type.TILES, N_("the tile taken from the left")),
    },
)
def on_open(round_: Round, event: RoundEvent) -> Outputs | None:
    if not isinstance(event, Opened) or event.opening is None:
        return None
    left = round_.yuzbir.left_tile
    return (event.seat,), event.opening.value, event.with_pairs, (Held(left),) if left else ()


@actions.add(
    "on-round-end",
    Kind.TRIGGER,
    N_("A round ends"),
    N_("After the usual count. If the stock ran out, the winner is nobody."),
    sentence=N_("When a round ends:"),
    outputs={
        "winner": Output(Type.PLAYERS, N_("the winner")),
        "with-okey": Output(Type.BOOLEAN, N_("the winning discard was an okey")),
        "with-pairs": Output(Type.BOOLEAN, N_("the round was won with pairs")),
        "gosterge": Output(Type.TILES, N_("the gösterge")),
    },
)
def on_round_end(round_: Round, event: RoundEvent) -> Outputs | None:
    if not isinstance(event, Counted):
        return None
    outcome = event.outcome
    winner = () if outcome.winner is None else (outcome.winner,)
    return winner, outcome.with_okey, outcome.with_pairs, (Held(round_.gosterge),)
