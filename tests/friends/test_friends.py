import json
from datetime import timedelta

import pytest

from accounts.deletion import delete_account
from accounts.models import Player, Worker
from games.friends import invitations, relations
from games.friends.blocks import blocked_pairs
from games.friends.models import Block, Friendship, Invitation
from games.moderation import sanctions
from games.okey.refusal import RefusedError
from games.storage.offline import submit_now
from games.table.actions import Leave, Sit
from games.table.refusal import TableRefusal
from tests.support.matches import deal_next, played, seated, state


class Person:
    def __init__(self, player, client):
        self.player, self.client, self.id = player, client, player.public_id

    def do(self, verb, other=None, **fields):
        fields |= {"player": other.id} if other else {}
        return self.client.post(f"/friends/{verb}/", fields).json()

    def lists(self):
        return self.client.get("/friends/lists/?all").json()

    def names(self, which):
        return [person["name"] for person in self.lists()[which]]


@pytest.fixture
def people(four, browser_of):
    return [Person(player, browser_of(player)) for player in four]


@pytest.fixture
def friends(people):
    """Ayşe and Şükrü, who are friends."""
    Friendship.objects.create(asker=people[0].player, asked=people[1].player, accepted=True)
    return people[:2]


def test_ask_accept_and_remove_each_twice(people):
    ayse, _, isik, _ = people
    for _ in range(2):
        ayse.do("ask", name=" @ışık ")
        ayse.do("accept", isik)  # not hers to accept
    assert (ayse.names("asked"), isik.names("asking")) == (["IŞIK"], ["Ayşe"])

    assert isik.do("accept", ayse)["friends"] and isik.do("accept", ayse)["friends"]
    assert (ayse.names("friends"), isik.names("friends")) == (["IŞIK"], ["Ayşe"])

    assert "error" not in ayse.do("remove", isik) | ayse.do("remove", isik)
    assert "withdrawn" in isik.do("accept", ayse)["error"]
    assert not Friendship.objects.exists()


@pytest.mark.parametrize("name", ["", "kimse", "AYŞE", "\0"])
def test_nobody_and_oneself_cannot_be_asked(people, name):
    assert people[0].do("ask", name=name)["error"]


def test_a_block_ends_everything_and_is_not_told(friends, four):
    ayse, sukru = friends
    table_id = sukru.do("invite", ayse, game="yuzbir")["table"]

    ayse.do("block", sukru)

    assert state(table_id).seat_of(ayse.id) is None
    assert "error" not in sukru.do("ask", ayse) and sukru.names("asked") == ["Ayşe"]
    assert not any(ayse.lists()[name] for name in ("friends", "asking", "invitations"))
    assert "blocked" in ayse.do("ask", sukru)["error"]
    assert ayse.client.get("/chat/mutes/").json()["muted"] == [sukru.id]
    pks = [player.pk for player in four]
    assert (blocked_pairs(pks), blocked_pairs(pks[1:])) == ({frozenset(pks[:2])}, set())
    ayse.do("unblock", sukru)
    assert ayse.names("asking") == ["Şükrü"]


def test_mutes_and_bans_are_respected(friends, people):
    ayse, sukru, isik, cagri = people
    for friend in (sukru, isik):
        friend.player.mutes.create(muted=ayse.player)
    ayse.do("ask", isik)
    assert isik.names("asking") == []
    assert "cannot be invited" in ayse.do("invite", sukru, game="standard")["error"]

    sanctions.mute(sukru.player, timedelta(days=1))
    assert "muted" in sukru.do("ask", cagri)["error"]
    assert "muted" in sukru.do("invite", ayse, game="standard")["error"]

    sanctions.ban(sukru.player)
    assert ayse.names("friends") == [] and cagri.do("ask", sukru)["error"]


def test_the_rates_of_requests_and_invitations(friends, people):
    ayse, sukru, isik, _ = people
    table_id = seated([ayse.player], bots=0)

    def accepted(times, do, undo):
        return [("error" not in do(), undo())[0] for _ in range(times + 1)]

    times = relations.REQUESTS_TO_ONE.limit
    asks = accepted(times, lambda: ayse.do("ask", isik), lambda: isik.do("remove", ayse))
    assert asks == [True] * times + [False]
    times = invitations.INVITATIONS_TO_ONE.limit
    invites = accepted(
        times,
        lambda: ayse.do("invite", sukru, table=table_id),
        lambda: sukru.do("withdraw", ayse, table=table_id),
    )
    assert invites == [True] * times + [False]


def test_an_invitation_holds_a_seat_until_it_runs_out(friends, people, wait):
    ayse, sukru, isik, _ = people
    table_id = seated([ayse.player], bots=2, private=True)
    assert "only your friends" in ayse.do("invite", isik, table=table_id)["error"]
    assert "where you are waiting" in sukru.do("invite", ayse, table=table_id)["error"]

    assert ayse.do("invite", sukru, table=table_id) == {"table": table_id}
    invitations.withdraw_lapsed()
    assert [one["table"] for one in sukru.lists()["invitations"]] == [table_id]
    with pytest.raises(RefusedError) as refusal:
        submit_now(table_id, Sit(isik.id))
    assert refusal.value.reason is TableRefusal.TABLE_FULL

    wait(seconds=invitations.SEAT_HELD_FOR.seconds + 1)
    invitations.withdraw_lapsed()
    assert not sukru.lists()["invitations"]
    submit_now(table_id, Sit(isik.id))


@pytest.mark.parametrize("guest_comes", [True, False])
def test_an_invitation_ends_when_the_guest_comes_or_the_host_goes(friends, guest_comes):
    ayse, sukru = friends
    table_id = ayse.do("invite", sukru, game="standard")["table"]
    assert ayse.do("invite", sukru, game="standard")["table"] == table_id

    submit_now(table_id, Sit(sukru.id) if guest_comes else Leave(ayse.id))
    invitations.withdraw_lapsed()

    assert not Invitation.objects.exists()
    assert (state(table_id).seat_of(sukru.id) is not None) == guest_comes


@pytest.mark.parametrize(
    ("options", "dealt", "expected"),
    [
        ({"bots": 0}, False, ("Waiting to play Classic Okey", True, False)),
        ({}, True, ("Playing Classic Okey", False, True)),
        ({"spectators": False}, True, ("Playing Classic Okey", False, False)),
        ({"private": True}, True, ("At a private table", False, False)),
    ],
)
def test_what_a_friend_is_doing(friends, options, dealt, expected):
    ayse, sukru = friends
    table_id = seated([sukru.player], **options)
    if dealt:
        deal_next(table_id)
    assert ayse.lists()["friends"][0]["doing"] == "Offline"
    sukru.player.presences.create(worker=Worker.objects.create(id="one"))

    [friend] = ayse.lists()["friends"]

    assert (friend["doing"], bool(friend["join"]), bool(friend["watch"])) == expected
    assert (str(table_id) in json.dumps(ayse.lists())) == any(expected[1:])


def test_the_people_of_a_match_are_asked_at_once(friends, people, four, browser_of):
    ayse, table_id = people[0], played(four, private=True)
    outsider = Player.objects.create_user("yabancı")
    assert browser_of(outsider).get(f"/friends/met/{table_id}/").json() == {"names": []}
    people[2].do("ask", ayse)
    assert ayse.names("recent") == ["Çağrı"]

    ayse.do("ask-table", table=table_id)

    assert (sorted(ayse.names("friends")), ayse.names("asked")) == (["IŞIK", "Şükrü"], ["Çağrı"])
    assert ayse.client.get(f"/friends/met/{table_id}/").json() == {"names": []}


def test_it_is_all_exported_and_goes_with_the_account(friends, people):
    ayse, sukru, isik, _ = people
    ayse.do("block", isik)
    ayse.do("invite", sukru, game="standard")

    data = ayse.client.get("/accounts/export/").json()

    assert data["blocked_players"] == ["IŞIK"]
    assert [data[name][0]["recipient"] for name in ("friends", "invitations")] == ["Şükrü"] * 2
    assert sukru.client.get("/accounts/export/").json()["blocked_players"] == []
    table_id = data["invitations"][0]["table"]
    delete_account(ayse.player)
    assert not any(model.objects.exists() for model in (Friendship, Block, Invitation))
    assert state(table_id).seat_of(sukru.id) is None
