import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Notice, Player
from accounts.tokens import identify, issue_api_tokens
from games.clubs.models import Club
from games.friends.invitations import invite_to_new_table
from games.friends.models import Friendship
from games.matchmaking import queue
from games.models import ChatMessage, RoundResult
from games.moderation.models import Report
from games.okey.rules import GameType, Rules
from games.okey.score import Ending
from games.profiles.history import statistics
from games.profiles.views import TABLES_PER_PAGE
from games.scoresheets import sheets
from games.scoresheets.facts import Facts
from games.standing import tables as standing_tables
from games.storage.offline import submit_now
from games.table.actions import Leave, Sit
from games.table.lobby_games import CLASSIC_LOBBY_GAME, LOBBY_GAMES
from games.table.options import Options
from games.tournaments.creating import Setup
from games.tournaments.creating import create as create_tournament
from tests.accounts.forms import is_signed_in, sign_up
from tests.support.browser import PASSWORD
from tests.support.matches import (
    OKEY,
    PAIRS,
    deal_next,
    finish,
    played,
    run_out_the_stock,
    seated,
    state,
)


def test_the_history_links_to_finished_rounds_only(four, client):
    table_id = played(four, rounds=3)
    deal_next(table_id)

    page = client.get("/players/ayşe/").text

    assert f'href="/t/{table_id}/1/?player={four[0].public_id}"' in page
    assert f"/t/{table_id}/2/" not in page
    assert client.get(f"/t/{table_id}/1/").status_code == 200


def test_rounds_of_the_lobby_game_stay_in_the_history_after_the_seat_is_gone(four, client):
    table_id = played(four[:2], kind=LOBBY_GAMES[CLASSIC_LOBBY_GAME].kind, bots=4)
    submit_now(table_id, Leave(four[0].public_id))
    deal_next(table_id)
    finish(table_id)

    page = client.get("/players/Ayşe/").text

    assert f"/t/{table_id}/1/" in page and f"/t/{table_id}/2/" not in page


def test_a_private_table_is_shown_only_to_those_who_sat_at_it(four, client, browser_of):
    table_id = str(played(four[:2], private=True))

    viewers = [browser_of(four[0]), browser_of(four[1]), browser_of(four[2]), client]
    shown = [table_id in viewer.get("/players/Ayşe/").text for viewer in viewers]

    assert shown == [True, True, False, False]


def test_the_statistics_count_wins_and_kinds_of_finish(four):
    played(four)
    played(four, discard=OKEY)
    played(four, hand=PAIRS)
    played(four, hand=PAIRS, discard=OKEY, rounds=2)
    played(four, winner=1)

    counts = statistics(four[0])

    assert counts["classic"] == {
        "matches": 4,
        "matches_won": 3,
        "rounds": 5,
        "rounds_won": 4,
        "okey_finishes": 2,
        "pairs_finishes": 2,
        "gosterge_finishes": 0,
    }
    assert not any(counts["yuzbir"].values())


@pytest.mark.parametrize("partners", [False, True])
def test_a_drawn_match_is_won_by_nobody(four, client, partners):
    table_id = seated(four, rules=Rules(partners=partners))
    deal_next(table_id)
    run_out_the_stock(table_id)

    counts = [statistics(player)["classic"] for player in four]

    assert [(own["matches"], own["matches_won"]) for own in counts] == [(1, 0)] * 4
    assert "Drawn, score 0" in client.get("/players/Ayşe/").text


def test_rounds_that_a_bot_played_for_someone_are_not_theirs(four):
    table_id = seated(four, rounds=3)
    for deal in range(3):
        deal_next(table_id, winner=1)
        if deal == 0:
            submit_now(table_id, Leave(four[0].public_id))
        finish(table_id, winner=1)

    counts = [statistics(player)["classic"] for player in four[:2]]

    assert [(own["matches"], own["rounds"]) for own in counts] == [(1, 1), (1, 3)]


def test_a_void_round_is_not_counted(four):
    played(four, winner=1)
    RoundResult.objects.update(ending=Ending.FOUR_PAIRS)

    assert statistics(four[0])["classic"]["rounds"] == 0


def test_a_replay_opens_from_the_seat_that_the_player_had_then(four, client, browser_of):
    def seat(viewer, deal, **query):
        return viewer.get(f"/t/{table_id}/{deal}/", query).context["source"]["seat"]

    table_id = played(four[:3], kind=LOBBY_GAMES[CLASSIC_LOBBY_GAME].kind, bots=4)
    for player in four[1:3]:
        submit_now(table_id, Leave(player.public_id))
    deal_next(table_id)
    submit_now(table_id, Sit(four[2].public_id))
    finish(table_id)

    assert [seat(browser_of(four[2]), deal) for deal in (1, 2)] == [2, 1]
    assert seat(browser_of(four[1]), 1) == 1
    assert seat(browser_of(four[1]), 1, player=four[2].public_id) == 2
    assert seat(client, 1, player="nobody") == 0


def test_a_longer_history_costs_no_more_queries(four, client, django_assert_num_queries):
    played(four)
    with CaptureQueriesContext(connection) as first:
        client.get("/players/Ayşe/")
    queries = len(first)
    ids = [played(four) for _ in range(TABLES_PER_PAGE)]

    with django_assert_num_queries(queries):
        page = client.get("/players/Ayşe/")
    assert [row.table.pk for row in page.context["tables"]] == ids[::-1]
    assert "?page=2" in page.text


def test_a_profile_is_found_by_either_name_in_any_case(db, client):
    Player.objects.create_user("IŞIK", display_name="Usta Işık")

    names = ["ışık", "USTA IŞIK", "nobody", "%00"]

    assert [client.get(f"/players/{n}/").status_code for n in names] == [200, 200, 404, 404]


def test_a_tables_name_stays_text(four, client):
    played(four, name="<b>masa</b>")

    assert "&lt;b&gt;masa" in client.get("/players/Ayşe/").text


def test_a_guest_who_signs_up_keeps_their_games(db, browser_of):
    guest = Player.objects.create_guest()
    table_id = played([guest])

    sign_up(client := browser_of(guest), "Veli")

    assert f"/t/{table_id}/1/" in client.get("/players/Veli/").text


@pytest.fixture
def ayse(four):
    """A player with something of every kind."""
    player = four[0]
    player.email, player.display_name = "ayse@example.org", "Kraliçe"
    player.save()
    played(four)
    player.messages.create(text="benim sözüm")
    player.mutes.create(muted=four[1])
    player.blocks.create(blocked=four[3])
    Friendship.objects.create(asker=player, asked=four[2], accepted=True)
    invite_to_new_table(four[2], player, GameType.STANDARD)
    player.rule_sets.create(name="Bizim kurallar", rules_json="[]")
    sheets.write(sheets.open_sheet("abcd", Rules(), 5, owner=player), sheets.Change(1, 1, Facts()))
    player.memberships.create(club=Club.objects.create(name="Moda"), listed_name="Ayşe")
    standing_tables.create(player, "Cuma", Options())
    night = create_tournament(Setup("Cuma"), player)
    night.entrants.create(player=player)
    night.matches.create(tour=1, number=1).corrections.create(by=player, after=[1, 2, 3, 4])
    queue.join(player.pk, GameType.YUZBIR)
    player.reports_made.create(speaker=four[1], text="kaba söz")
    Report.objects.create(reporter=four[1], speaker=player, text="benim sözüm", status="upheld")
    four[1].messages.create(text="başkasının sözü")
    return player


def test_the_export_has_ones_own_data_and_no_secret(ayse, browser_of):
    [secret] = issue_api_tokens([ayse], "botum")

    response = browser_of(ayse).get("/accounts/export/")

    data = json.loads(response.text)
    assert [name for name, part in data.items() if not part] == []
    assert data["account"]["email"] == "ayse@example.org"
    assert [line["text"] for line in data["chat"]] == ["benim sözüm"]
    for hidden in (secret, ayse.password, ayse.tokens.get().digest, "başkasının"):
        assert hidden not in response.text


def whole_database():
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names()
        return str([cursor.execute(f"SELECT * FROM {table}").fetchall() for table in tables])


def test_deletion_leaves_no_trace_of_the_person(ayse, browser_of, boss):
    boss.post("/admin/accounts/player/", {"action": "unmute", "_selected_action": ayse.pk})
    secrets = issue_api_tokens([ayse], "botum")
    traces = ["Ayşe", "ayşe", "Kraliçe", "ayse@", "benim sözüm", "Bizim", "botum", ayse.password]
    assert all(trace in whole_database() for trace in traces)
    here, there = browser_of(ayse), browser_of(ayse)

    here.post("/accounts/delete/", {"password": PASSWORD})

    assert not [trace for trace in traces if trace in whole_database()]
    assert not (is_signed_in(here) or is_signed_in(there) or identify(secrets))
    assert Notice.objects.filter(kind="close", public_id=ayse.public_id, credential="").exists()
    assert here.get("/players/Ayşe/").status_code == 404
    assert sign_up(here, "Ayşe").status_code == 302


def test_deletion_leaves_other_peoples_games_whole(four, browser_of, client):
    finished, running = played(four), seated(four)
    deal_next(running)
    book = client.get(f"/t/{finished}/1/book.json").text
    others = statistics(four[1]), four[1].ratings.get().points

    browser_of(four[0]).post("/accounts/delete/", {"password": PASSWORD})

    after = client.get(f"/t/{finished}/1/book.json").text
    assert "Ayşe" in book and "Ayşe" not in after and "Deleted player" in after
    assert len(json.loads(after)["events"]) == len(json.loads(book)["events"])
    assert (statistics(four[1]), four[1].ratings.get().points) == others
    assert "Deleted player" in client.get("/players/Şükrü/").text
    assert state(running).chairs[0].bot


def test_deletion_needs_the_password(ayse, browser_of):
    assert "wrong" in browser_of(ayse).post("/accounts/delete/", {"password": "guess"}).text
    assert ChatMessage.objects.filter(player=ayse).exists()


def test_a_guest_is_deleted_by_the_button_alone(db, browser_of):
    client = browser_of(Player.objects.create_guest())

    client.get("/accounts/delete/")
    assert not Player.objects.get().deleted_at
    client.post("/accounts/delete/")
    assert Player.objects.get().deleted_at
