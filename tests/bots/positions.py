"""Rounds set up from notation, and rounds played by bots, for the tests to look into."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from games.bots import choose
from games.bots.selfplay import moves_of
from games.okey.deal import shuffled_deal
from games.okey.match import starting_totals
from games.okey.melds import read_pair, read_series
from games.okey.notation import parse_groups, parse_tile, parse_tiles
from games.okey.play import decide, evolve_all
from games.okey.rules import GameType, Rules
from games.okey.state import ClassicState, Layout, Opening, Phase, Round, YuzbirState, new_round
from games.okey.tiles import ALL_TILES, okey_for
from games.okey.view import view_of

CLASSIC, YUZBIR = Rules(), Rules(GameType.YUZBIR)
GOSTERGE = parse_tile("l1")
OKEY = okey_for(GOSTERGE)  # l2
SERIES, PAIRS = Opening(False, 101), Opening(True, 5)


def classic(rack, rules=CLASSIC, *, left="", piles=("", "", ""), stock=40, calls=None):
    """Seat 0 on turn: about to take if there is a `left` tile, else about to discard."""
    calls = calls or ClassicState(has_taken=(True,) * 4)
    return _round(rules, calls, rack, (*piles, left), (14, 14, 14), stock)


def yuzbir(
    rack,
    rules=YUZBIR,
    *,
    left="",
    series="",
    pairs="",
    opened=(),
    sizes=(21,) * 3,
    stock=12,
    **turn,
):
    layout = Layout(
        tuple(read_series(group, OKEY) for group in parse_groups(series)),
        tuple(read_pair(group, OKEY) for group in parse_groups(pairs)),
        (*opened, None, None, None, None)[:4],
    )
    opens = YuzbirState(layout, turn_start=layout, **turn)
    return _round(rules, opens, rack, ("", "", "", left), sizes, stock, layout.tiles)


def _round(rules, variant, rack, piles, sizes, stock, table=()):
    rack, piles = parse_tiles(rack), tuple(map(parse_tiles, piles))
    spare = Counter(ALL_TILES)
    spare.subtract([GOSTERGE, *rack, *table, *(tile for pile in piles for tile in pile)])
    assert min(spare.values()) >= 0, "a third copy of a tile"
    hidden = list(spare.elements())
    Random(0).shuffle(hidden)
    others = tuple(tuple(hidden.pop() for _ in range(size)) for size in sizes)
    phase = Phase.TAKE if piles[3] else Phase.DISCARD
    totals = starting_totals(rules)
    racks, stock = (rack, *others), tuple(hidden[:stock])
    return Round(rules, GOSTERGE, racks, stock, variant, 0, 0, totals, 0, phase, piles)


def move_of(level, round_, seed=0):
    return choose(view_of(round_, round_.turn), level, Random(seed))


def after(round_, *moves):
    for move in moves:
        round_ = evolve_all(round_, decide(round_, round_.turn, move))
    return round_


def players(*levels):
    return [lambda view, chance, level=level: choose(view, level, chance) for level in levels]


def turn_of(level, round_):
    """The moves by which a bot ends the turn, and the round after them."""
    moves = []
    for move, later in moves_of(round_, players(*[level] * 4), Random(0)):
        moves.append(move)
        if later.turn != round_.turn or later.outcome:
            break
    return moves, later


def dealt(rules, seed, threshold=101):
    deal = shuffled_deal(rules.rack_size, seed % 4, Random(seed))
    round_ = new_round(rules, deal, starting_totals(rules))
    return replace(round_, variant=YuzbirState(threshold=threshold)) if rules.is_yuzbir else round_


def decisions(rules, seed, *levels):
    """Each position of a bots' round, with the move made in it."""
    round_ = dealt(rules, seed)
    for move, later in moves_of(round_, players(*levels), Random(seed)):
        yield round_, move
        round_ = later
