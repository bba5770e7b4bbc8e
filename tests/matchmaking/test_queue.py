import pytest
from django.utils import timezone

from accounts.deletion import delete_account
from accounts.models import Player, Presence, Worker
from games.matchmaking import queue
from games.matchmaking.grouping import company_for, first_group
from games.matchmaking.models import Seek
from games.models import Table
from games.okey.refusal import RefusedError
from games.okey.rules import GameType
from tests.support.matches import state


@pytest.fixture
def later(wait):
    """Time passes, with a worker running."""

    def pass_time(seconds):
        for _ in range(seconds // 5):
            wait(seconds=5)
            Worker.objects.update(renewed_at=timezone.now())
            queue.advance()

    return pass_time


@pytest.fixture
def seekers(db, wait):
    worker = Worker.objects.create(id="w", renewed_at=timezone.now())

    def add(count, game=GameType.YUZBIR):
        players = []
        for _ in range(count):
            players.append(Player.objects.create_user(f"player{Player.objects.count()}"))
            worker.presences.create(player=players[-1])
            wait(milliseconds=1)
            queue.join(players[-1].pk, game)
        return players

    return add


def states():
    return list(Seek.objects.order_by("since").values_list("state", flat=True))


def accept(*players):
    for player in players:
        queue.accept(player.pk, Seek.objects.get(player=player).offer)


def test_the_earliest_who_may_sit_together_are_grouped():
    apart = {frozenset((2, 3)), frozenset((2, 4))}
    assert first_group([1, 2, 3, 4, 5], 4, set()) == (1, 2, 3, 4)
    assert first_group([1, 2, 3, 4, 5], 4, apart) == (1, 3, 4, 5)
    assert first_group([1, 2, 3, 4], 4, apart) is None
    assert company_for(2, [1, 2, 3, 4], apart) == (2, 1)


def test_four_who_accept_get_one_table_with_their_seats(seekers):
    seekers(1, GameType.STANDARD)
    *four, _fifth = seekers(5)
    accept(*four, four[0])

    assert states() == ["waiting", *["seated"] * 4, "waiting"]
    table = state(Table.objects.get().pk)
    assert {chair.person for chair in table.chairs} == {player.public_id for player in four}
    assert table.options.may_be_rated and table.options.rules.is_yuzbir


def test_whoever_does_not_answer_leaves_and_the_rest_keep_their_places(seekers, later):
    players = seekers(6)
    offer = Seek.objects.get(player=players[1]).offer
    accept(players[0], players[2], players[3])
    later(20)

    assert states() == ["called", "no_answer", "called", "called", "called", "waiting"]
    with pytest.raises(RefusedError, match="NO_SUCH_OFFER"):
        queue.accept(players[1].pk, offer)


@pytest.mark.parametrize("go", [lambda player: queue.leave(player.pk), delete_account])
def test_an_offer_is_withdrawn_when_one_of_the_four_goes(seekers, go):
    *stay, goes = seekers(4)
    accept(*stay)
    go(goes)
    queue.advance()

    assert states()[:3] == ["waiting"] * 3 and not Table.objects.exists()


def test_nobody_is_called_with_someone_they_have_blocked(seekers):
    first, second = seekers(2)
    second.blocks.create(blocked=first)
    seekers(3)

    assert states() == ["called", "waiting", "called", "called", "called"]


def test_a_short_absence_keeps_the_place_and_a_long_one_does_not(seekers, later):
    returns, _goes = seekers(2)
    Presence.objects.all().delete()
    later(15)
    Worker.objects.get().presences.create(player=returns)
    later(15)

    assert states() == ["waiting", "gone"]


def test_an_outage_costs_nobody_their_place(seekers, wait):
    seekers(4)
    wait(minutes=10)
    queue.advance()

    assert states() == ["waiting"] * 4


def test_after_a_minute_those_who_wait_are_offered_bots_once(seekers, later):
    first, second, _silent = seekers(3)
    later(55)
    assert states() == ["waiting"] * 3
    later(5)
    accept(first, second)
    later(25)

    assert states() == ["seated", "seated", "waiting"]
    table = state(Table.objects.get().pk)
    assert sum(chair.bot for chair in table.chairs) == 2 and not table.options.may_be_rated


def test_a_rated_match_goes_before_an_unrated_offer(seekers, later):
    seekers(3)
    later(60)
    seekers(1)

    assert list(Seek.objects.values_list("state", "offer_is_rated")) == [("called", True)] * 4
