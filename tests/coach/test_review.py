import pytest
from msgspec.structs import replace

from games.coach.review import review
from games.okey.events import Discarded, Revealed, Took
from games.okey.play import evolve, time_out
from games.okey.seats import SEATS
from tests.coach.rounds import Play, RoundStep
from tests.coach.test_hint import MELDED, ODDS, OPENING

WAITING = f"{MELDED} b11b12 l2"


def reviewed(play):
    return review(play.dealt, play.steps).seats


def slips(seat):
    return [(slip.turn, slip.played.move, slip.better.move) for slip in seat.slips]


def test_breaking_a_meld_loses_ground():
    seat = reviewed(Play.prepared(f"{WAITING} l2").play("ddPg6"))[0]

    assert slips(seat) == [(1, "ddPg6", "ddPl2")]
    assert (seat.slips[0].played.needs, seat.slips[0].better.needs) == (2, 1)
    assert [each.distance for each in seat.standings] == [1, 2]


def test_a_sound_discard_is_not_remarked_on():
    seat = reviewed(Play.prepared(f"{WAITING} l2").play("ddPl2"))[0]

    assert (seat.slips, seat.decisions) == ([], 1)


def test_passing_over_a_win_is_a_slip():
    seat = reviewed(Play.prepared(f"{WAITING} b13").play("ddPl2"))[0]

    assert seat.slips[0].better.move.startswith("ddsG")


def test_passing_over_the_left_tile_points_at_the_position_before_the_draw():
    play = Play.prepared("b13", WAITING, stock="l11").play("ddPb13", "dm")

    seat = reviewed(play)[1]

    assert slips(seat) == [(1, "dm", "dl")]
    assert seat.slips[0].index == play.steps[-2].at


@pytest.mark.parametrize(("drawn", "outs_drawn"), [("b10", 1), ("l11", 0)])
def test_luck_is_outs_drawn_against_outs_expected(drawn, outs_drawn):
    seat = reviewed(Play.prepared("g12", WAITING, stock=drawn).play("ddPg12", "dm"))[1]

    assert (seat.draws, seat.outs_drawn) == (1, outs_drawn)
    # Six outs among the 106 tiles less the rack, the gösterge and one discard.
    assert seat.outs_expected == pytest.approx(6 / 90)


def test_a_time_out_is_marked():
    play = Play.prepared("g12", WAITING, stock="b10").play("ddPg12")
    for event in time_out(play.round):
        before, play.round = play.round, evolve(play.round, event)
        play.steps.append(RoundStep(len(play.steps) + 1, before, event, play.round))

    assert [slip.timed_out for slip in reviewed(play)[1].slips] == [True]


def test_101_marks_the_opening_and_a_penalty():
    play = Play.prepared(f"{OPENING} {ODDS}".replace("g9", "g5"), game_type="yuzbir")
    play.play(f"osG{OPENING}", "ddPg5")

    seat = reviewed(play)[0]

    assert [each.opened for each in seat.standings] == [False, True]
    assert [(slip.played.move, slip.penalised) for slip in seat.slips] == [("ddPg5", True)]
    assert "g5" in seat.slips[0].better.move


@pytest.mark.parametrize("game_type", ["standard", "yuzbir"])
def test_a_whole_round_faults_the_beginner_and_never_the_strong(game_type):
    play = Play.shuffled(game_type, 1).play_out("easy", "strong", "easy", "strong")

    seats = reviewed(play)

    assert seats[0].slips or seats[2].slips
    assert seats[1].slips == seats[3].slips == []
    for seat in SEATS:
        own = [step.event for step in play.steps if getattr(step.event, "seat", 9) == seat]
        turns = sum(isinstance(event, (Discarded, Revealed)) for event in own)
        assert len(seats[seat].standings) == 1 + turns
        assert seats[seat].draws == sum(isinstance(e, Took) and not e.from_left for e in own)
    if play.round.outcome.winner is not None:
        assert seats[play.round.outcome.winner].standings[-1].distance == 0


@pytest.mark.parametrize("game_type", ["standard", "yuzbir"])
def test_tiles_that_a_player_could_not_see_change_nothing_said_of_them(game_type):
    def disguised(round_):
        hidden = [tile for rack in round_.racks[1:] for tile in rack] + list(round_.stock)
        racks = [tuple(hidden.pop() for _ in rack) for rack in round_.racks[1:]]
        return replace(round_, racks=(round_.racks[0], *racks), stock=tuple(hidden))

    play = Play.prepared("l7", game_type=game_type).play("ddPl7").play_out(*["easy"] * 4)
    own = [step for step in play.steps if getattr(step.event, "seat", None) == 0]
    other = [
        RoundStep(at, disguised(before), event, disguised(after))
        for at, before, event, after in own
    ]

    assert review(play.dealt, own).seats[0].slips
    assert review(disguised(play.dealt), other).seats[0] == review(play.dealt, own).seats[0]
