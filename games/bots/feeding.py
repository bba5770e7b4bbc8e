"""The chance that the next player can use a discard in 101, from what the table has shown.

A logistic model, fitted to rounds against `normal`. `benchmarks/bots/fit_feeding.py` fits it anew.
"""

from math import exp, log
from typing import NamedTuple

from games.bots.sight import Sight
from games.bots.table_play import opens_of
from games.okey.seats import next_seat
from games.okey.tiles import Tile, face_of


class Signs(NamedTuple):
    """What bears on that chance, or what each of them weighs."""

    always: float
    ways_to_meld: float
    number: float
    live_twin: float
    threw_its_twin: float
    just_let_it_pass: float
    once_let_it_pass: float
    threw_its_number: float
    threw_its_neighbours: float
    stock: float
    live_okeys: float
    # These count once the next player has opened.
    rack_size: float = 0
    opened_pairs: float = 0
    may_lay_a_pair: float = 0


# To open with series, and to lay it once open.
TO_OPEN = Signs(-1.89, 0.59, 1.44, -0.42, -0.62, -0.14, -0.21, -0.16, -0.09, -0.96, 0.11)
TO_LAY = Signs(
    -2.19, 0.24, -0.29, 0.14, -0.73, -0.07, -0.06, -0.75, -0.53, -0.71, -0.39, 1.49, -1.13, 1.32
)


def chance_of_use(tile: Tile, sight: Sight) -> float:
    has_opened = opens_of(sight.view).layout.openings[next_seat(sight.view.seat)]
    return chance_from(signs_of(tile, sight), TO_LAY if has_opened else TO_OPEN)


def chance_from(signs: Signs, weights: Signs) -> float:
    return 1 / (1 + exp(-sum(sign * weight for sign, weight in zip(signs, weights, strict=True))))


def signs_of(tile: Tile, sight: Sight) -> Signs:
    view, taker = sight.view, next_seat(sight.view.seat)
    face, openings = face_of(tile, view.okey), opens_of(view).layout.openings
    thrown, passed = view.piles[taker], view.piles[view.seat]
    others = [face_of(each, view.okey) for each in thrown if each not in (tile, view.okey)]
    signs = Signs(
        always=1,
        ways_to_meld=log((sight.ways_to_meld(tile) + 0.5) / 8),
        number=log(face.number / 7),
        live_twin=sight.live[tile],
        threw_its_twin=tile in thrown,
        just_let_it_pass=tile in passed[:1],
        once_let_it_pass=tile in passed,
        threw_its_number=sum(other.number == face.number for other in others),
        threw_its_neighbours=sum(
            other.colour == face.colour and abs(other.number - face.number) <= 2 for other in others
        ),
        stock=view.stock_size / 10 - 1,
        live_okeys=sight.live[view.okey] - 1,
    )
    if not (opening := openings[taker]):
        return signs
    return signs._replace(
        rack_size=log(max(1, view.rack_sizes[taker]) / 5),
        opened_pairs=opening.with_pairs,
        may_lay_a_pair=sight.live[tile] * any(each and each.with_pairs for each in openings),
    )
