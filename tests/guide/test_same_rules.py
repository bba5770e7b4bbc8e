"""The page's guide and the server's rules give the same answers on seeded positions."""

from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from games.bots import pairing
from games.coach.finish import wins
from games.okey import solver
from games.okey.deal import shuffled_deal
from games.okey.layout import end_room, is_islek
from games.okey.melds import Place, read_pair, read_series
from games.okey.moves import DropOnPair, DropOnSeries, OpenPairs, OpenSeries
from games.okey.play import decide, evolve_all
from games.okey.refusal import RefusedError
from games.okey.rules import GameType, Rules
from games.okey.state import Layout, YuzbirState, new_round
from games.okey.tiles import Tile, without
from games.okey.view import view_of
from tests.books.node import run_script
from tests.coach.positions import Bag, going_out_rack, short_rack_at_a_table

ENDS = {"l": Place.LEFT, "r": Place.RIGHT, "p": Place.REPLACE}


def asked(positions):
    return run_script("../guide/answers.js", to_builtins(positions))


def position(round_, groups=(), columns=11):
    layout = round_.yuzbir.layout
    openings = [o and {"kind": "pairs" if o.with_pairs else "series"} for o in layout.openings]
    table = {"series": layout.series, "pairs": layout.pairs, "openings": openings}
    rack = {"gosterge": round_.gosterge, "rack": round_.racks[0], "groups": groups}
    switches = {
        "endRoom": [(*end, room) for end, room in end_room(round_.yuzbir).items()],
        "declared": 0 in round_.yuzbir.declared,
        "wildGosterge": round_.yuzbir.gosterge_shown == 0,
    }
    return {"variant": "yuzbir", "columns": columns, **table, **rack, **switches}


def after(round_, move):
    try:
        return evolve_all(round_, decide(round_, 0, move))
    except RefusedError:
        return None


def as_groups(groups):
    return tuple(tuple(map(Tile, group)) for group in groups)


def test_lay_offs_and_islek():
    rounds = [short_rack_at_a_table(Random(seed)) for seed in range(400)]
    okey = rounds[0].okey
    okeys = Layout((), (read_pair((okey, okey), okey),), rounds[0].yuzbir.layout.openings)
    racks = ((Tile("f1"), Tile("r13")), (), (), ())
    rounds.append(replace(rounds[0], variant=YuzbirState(okeys), racks=racks))
    # As if the left end of each run had had two tiles this turn, and its right end one.
    for each in rounds[:100]:
        runs = [n for n, meld in enumerate(each.yuzbir.layout.series) if meld.kind == "run"]
        laid = tuple((n, end) for n in runs for end in (Place.LEFT, Place.LEFT, Place.RIGHT))
        rounds.append(replace(each, variant=replace(each.yuzbir, laid_off_at=laid)))

    for round_, said in zip(rounds, asked(list(map(position, rounds))), strict=True):
        layout, okey = round_.yuzbir.layout, round_.okey
        for tile in round_.racks[0]:
            moves = {("dop", n, "p"): DropOnPair(tile, n) for n in range(len(layout.pairs))}
            for n, meld in enumerate(layout.series):
                # A set has no ends, so the page offers one.
                for at in "lrp" if meld.kind == "run" else "rp":
                    moves["dos", n, at] = DropOnSeries(tile, n, ENDS[at])
            legal = {place for place, move in moves.items() if after(round_, move)}
            assert set(map(tuple, said["layOffs"][tile])) == legal, round_
            assert said["islek"][tile] == (tile is not okey and is_islek(layout, tile, okey))


def test_groups_are_read_alike():
    chance, round_ = Random(1), going_out_rack(Random(1))
    okey = round_.okey
    near = [okey, *map(Tile, ["f1", *(f"{c}{okey.number}" for c in "rbgl")])]
    near += [Tile(f"{okey[0]}{number}") for number in range(1, 14)]
    groups = [tuple(chance.choices([okey] * 8 + near, k=chance.randint(2, 5))) for _ in range(6000)]
    groups = [group for group in groups if all(group.count(tile) <= 2 for tile in group)]

    [said] = asked([position(round_, groups)])

    melds = [read_series(group, okey) or read_pair(group, okey) for group in groups]
    assert sum(map(bool, melds)) > 500
    for group, meld, read in zip(groups, melds, said["readings"], strict=True):
        assert (read and (read["kind"], read["value"])) == (meld and (meld.kind, meld.value)), group


@pytest.mark.parametrize("declared", [(), (0,)])
def test_a_shown_gosterge_and_a_declaration_give_the_same_openings(declared):
    rules, rounds = Rules(GameType.YUZBIR, opening_points=51, gosterge_pair=True), []
    for seed in range(60):
        round_ = new_round(rules, shuffled_deal(21, 0, Random(seed)))
        rack = (round_.gosterge, *(t for t in round_.racks[0][1:] if t is not round_.gosterge))
        state = replace(round_.yuzbir, gosterge_shown=0, declared=declared)
        rounds.append(replace(round_, racks=(rack, (), (), ()), variant=state))
    needed = {"thresholds": {"series": 51, "pairs": 5}}

    answers = asked([position(each) | needed for each in rounds])

    assert sum(said["pairsReady"] for said in answers) > 10
    for round_, said in zip(rounds, answers, strict=True):
        assert len(said["pairs"]) == len(pairing.best_pairs(view_of(round_, 0))), round_
        assert bool(after(round_, OpenPairs(as_groups(said["pairs"])))) == said["pairsReady"]
        series = OpenSeries(solver.best_series(round_.racks[0], round_.okey, keep_one=True).groups)
        assert bool(after(round_, series)) == said["ready"], round_


def test_sort_and_open_lead_a_full_rack_out_at_every_width():
    rounds = [going_out_rack(Random(seed)) for seed in range(40)]
    answers = asked([position(each, columns=(9, 11, 16)[n % 3]) for n, each in enumerate(rounds)])

    for round_, said in zip(rounds, answers, strict=True):
        opened = after(round_, OpenSeries(as_groups(said["laid"])))
        assert said["ready"], round_
        assert len(opened.racks[0]) == 1, round_


def test_laying_the_sorted_melds_keeps_an_open_racks_finish():
    rounds = [short_rack_at_a_table(Random(seed)) for seed in range(600)]
    rounds = [each for each in rounds if not each.yuzbir.layout.openings[0].with_pairs]
    # Sort arranges the tiles that are held, so an okey on the table is for the player to win first.
    rounds = [r for r in rounds if r.okey not in r.yuzbir.layout.tiles and wins(view_of(r, 0))]

    assert len(rounds) > 20
    for round_, said in zip(rounds, asked(list(map(position, rounds))), strict=True):
        laid = round_
        for group in as_groups(said["sorted"]):
            laid = after(laid, (OpenPairs if len(group) == 2 else OpenSeries)((group,)))
        assert wins(view_of(laid, 0)), round_


def test_the_same_discards_finish_in_classic():
    racks = []
    for seed in range(40):
        bag = Bag(Random(seed), (4, 13)[seed % 2])
        groups = [bag.series(size) for size in (3, 3, 4, 4)] if seed % 4 < 3 else []
        groups = groups or [bag.same(2) for _ in range(7)]
        racks.append((bag, (*sum(groups, ()), *bag.same(1))))
    given = {"variant": "classic", "groups": [], "columns": 11}

    answers = asked([{**given, "gosterge": bag.gosterge, "rack": rack} for bag, rack in racks])

    for (bag, rack), said in zip(racks, answers, strict=True):
        assert said["finishes"] == {t: not solver.needs(without(rack, t), bag.okey) for t in rack}
