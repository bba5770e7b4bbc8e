from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from accounts.deletion import delete_account
from games.export import export_of
from games.okey.rules import GameType, Rules
from games.scoresheets import sheets
from games.scoresheets.models import Sheet
from games.tournaments.creating import Setup, create

NAMES = ["Ayşe", "<b>Ali</b>", "Şükrü", "Işık"]
FORM = {f"name{seat}": name for seat, name in enumerate(NAMES)}


@pytest.fixture
def sheet(db):
    return sheets.open_sheet(NAMES, Rules(), 5)


def write(client, sheet, row, revision, facts):
    change = {"row": row, "revision": revision, "facts": facts}
    return client.post(f"{sheet.keeper_url}write/", change, content_type="application/json")


def test_a_visitor_opens_a_sheet_and_finds_it_again(client, db):
    form = FORM | {"game_type": "traditional", "start_points": 10, "pairs": "on", "strict": "on"}
    page = client.post("/yazboz/", form, follow=True).text

    sheet = Sheet.objects.get()
    assert sheet.rules == Rules(GameType.TRADITIONAL, partners=True, start_points=10)
    assert "Start at 10" in page and "<b>Ali" not in page
    assert sheet.keeper_url in client.get("/yazboz/").text
    client.cookies.clear()
    assert sheet.keeper_url not in client.get("/yazboz/").text


def test_two_players_cannot_have_one_name(client, db):
    page = client.post("/yazboz/", FORM | {"game_type": "yuzbir", "name0": "IŞIK"})

    assert "Two players have this name" in page.text and not Sheet.objects.exists()


def test_a_round_sent_again_is_written_once_even_after_its_correction(client, sheet):
    for revision, winner in [(1, 0), (1, 0), (2, 1), (1, 0), (2, 1)]:
        assert write(client, sheet, 1, revision, {"winner": winner}).status_code == 200

    assert sheets.tally_of(sheet).totals == (0, 3, 0, 0) and sheet.entries.count() == 2


def test_a_second_phone_is_told_of_a_difference(client, sheet):
    write(client, sheet, 1, 1, {"winner": 0})
    answer = write(client, sheet, 1, 1, {"winner": 2})

    assert answer.status_code == 409 and answer.json()["sheet"]["totals"] == [3, 0, 0, 0]


def test_a_round_is_struck_out(client, sheet):
    write(client, sheet, 1, 1, {"winner": 0})
    write(client, sheet, 2, 1, {"winner": 1})

    assert write(client, sheet, 1, 2, None).json()["sheet"]["totals"] == [0, 3, 0, 0]


@pytest.mark.parametrize(
    "facts", [{"winner": 4}, {"marks": [{"seat": 0, "kind": "collected"}]}, {"four_pairs": True}, 7]
)
def test_an_impossible_round_is_refused(client, sheet, facts):
    answer = write(client, sheet, 1, 1, facts)

    assert answer.status_code == 400 and answer.json()["error"] and not sheet.entries.exists()


def test_a_watcher_sees_changes_and_cannot_make_any(client, sheet):
    state = f"{sheet.watch_url}state/?version=0"
    assert client.get(state).status_code == 204
    write(client, sheet, 1, 1, {"winner": 0})

    assert client.get(state).json()["totals"] == [3, 0, 0, 0]
    for path in (state, sheet.watch_url, f"/yazboz/?like={sheet.watch_key}"):
        assert sheet.keeper_key not in client.get(path).text
    assert client.post(f"/yazboz/keep/{sheet.watch_key}/write/").status_code == 404


def test_a_tournaments_sheet_cannot_be_deleted_nor_written_once_closed(client, sheet):
    sheets.update(sheet, is_managed=True, is_locked=True)

    assert client.post(f"{sheet.keeper_url}edit/", {"delete": ""}).status_code == 404
    assert "closed" in write(client, sheet, 1, 1, {"winner": 0}).json()["error"]


def test_sheets_are_exported_deleted_and_pruned(ayse, sheet):
    owned = sheets.open_sheet(NAMES, Rules(), 5, owner=ayse)
    managed = sheets.open_sheet(NAMES, Rules(), 5, is_managed=True)
    create(Setup("Cuma", real_tables=True), None).matches.create(tour=1, number=1, sheet=managed)
    Sheet.objects.update(changed_at=timezone.now() - timedelta(366))
    fresh = sheets.open_sheet(NAMES, Rules(), 5)

    call_command("prune")

    assert set(Sheet.objects.all()) == {owned, managed, fresh}
    assert [row["names"] for row in export_of(ayse)["score_sheets"]] == [NAMES]
    delete_account(ayse)
    assert set(Sheet.objects.all()) == {managed, fresh}
