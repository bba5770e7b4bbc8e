"""A sheet, written by someone who looks on at an online match, comes to the same scores."""

from random import Random

import pytest

from games.okey.match import places
from games.okey.rules import GameType, Rules
from games.okey.score import Ending, points_by_seat
from games.okey.seats import SEATS, next_seat
from games.okey.tiles import BLACK, RED, face_of
from games.scoresheets.facts import Facts, Mark, MarkKind, Rack, fits
from games.scoresheets.tally import tally
from games.table.options import Options
from games.table.state import UNFINISHED
from tests.table.driver import Match

SWITCHES = ("strict", "feeding_penalty", "okey_taken_penalty", "opening_bonus", "declared_pairs")


def classic_facts(round_):
    calls, outcome, okey = round_.classic, round_.outcome, round_.okey
    shown = [tile for group in calls.winning_groups for tile in group if tile is not okey]
    return Facts(
        outcome.winner if outcome.ending is Ending.WIN else None,
        outcome.with_okey,
        outcome.with_pairs,
        one_colour=len({face_of(tile, okey).colour for tile in shown}) == 1,
        gosterge_shown=calls.gosterge_shown,
        even_gosterge=round_.gosterge.number % 2 == 0,
        red_or_black_gosterge=round_.gosterge.colour in (RED, BLACK),
        eight_tashes=calls.eight_tashes,
    )


def yuzbir_facts(round_):
    state, outcome, okey = round_.yuzbir, round_.outcome, round_.okey
    racks = tuple(
        Rack(
            opened=opening is not None,
            with_pairs=bool(opening and opening.with_pairs),
            points=sum(face_of(tile, okey).number for tile in rack if tile is not okey),
            okeys=rack.count(okey),
            declared_pairs=seat in state.declared,
        )
        for seat, rack, opening in zip(SEATS, round_.racks, state.layout.openings, strict=True)
    )

    def mark(line):
        times = 20 if racks[next_seat(line.seat)].with_pairs else 10
        tile = line.base // times if line.reason == "fed_opening" else 0
        return Mark(line.seat, MarkKind(line.reason), tile)

    return Facts(
        outcome.winner,
        outcome.with_okey,
        outcome.with_pairs,
        tuple(mark(line) for line in outcome.lines if line.reason in list(MarkKind)),
        elden=not any(state.turn_start.openings),
        four_pairs=outcome.is_void,
        racks=racks,
    )


@pytest.mark.parametrize("game", list(GameType))
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 9))]
)
def test_a_sheet_scores_as_the_engine_does(game, seed):
    chance = Random(seed)
    switches = {name: chance.random() < 0.7 for name in (*SWITCHES, "finish_with_gosterge")}
    rules = Rules(game, partners=seed % 2 == 1, start_points=5, **switches)
    match, written = Match(Options(rules, rounds=3, bots=2), seed), []
    while match.table.stage in UNFINISHED:
        match.step(mischief=0.2)
        round_ = match.table.current
        if round_.outcome and (not written or written[-1][0].outcome is not round_.outcome):
            written.append((round_, (yuzbir_facts if rules.is_yuzbir else classic_facts)(round_)))

    sheet = tally(rules, 3, [facts for _, facts in written])

    assert all(fits(facts, rules) for _, facts in written)
    assert [(points_by_seat(o.lines), o.chanak, o.ending) for o in sheet.outcomes] == [
        (points_by_seat(r.outcome.lines), r.outcome.chanak, r.outcome.ending) for r, _ in written
    ]
    assert sheet.is_over and sheet.totals == match.table.totals
    assert sheet.places == places(rules, match.table.totals)


def test_the_rare_finishes_of_101():
    rules = Rules(GameType.YUZBIR, declared_pairs=True, feeding_penalty=True)
    racks = (Rack(), Rack(), Rack(declared_pairs=True), Rack())
    fed = (Mark(3, MarkKind.FED_OPENING, 8), Mark(1, MarkKind.OTHER, -5))
    elden = Facts(0, with_okey=True, with_pairs=True, marks=fed, elden=True, racks=racks)

    sheet = tally(rules, 2, [Facts(four_pairs=True), elden])

    assert sheet.totals == (-808, 1611, 3232, 1776)
    assert sheet.played == 1 and not sheet.is_over


def test_a_colour_finish_and_eight_tashes_share_the_chanak():
    stakes = {"even_gosterge": True, "red_or_black_gosterge": True}
    rounds = [Facts(**stakes), Facts(1, one_colour=True, eight_tashes=(2, 2), **stakes)]

    sheet = tally(Rules(GameType.COLOR), 5, rounds)

    assert (sheet.totals, sheet.chanak) == ((0, 98, 50, 0), 20)


def test_rounds_after_the_end_are_not_counted():
    sheet = tally(Rules(GameType.TRADITIONAL, start_points=4), 5, [Facts(0, True), Facts(1)])

    assert sheet.totals == (4, 0, 0, 0) and sheet.outcomes[1] is None
