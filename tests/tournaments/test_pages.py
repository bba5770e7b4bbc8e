import csv
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from games.okey.rules import GameType
from games.scoresheets import sheets
from games.scoresheets.facts import Facts
from games.tournaments.forms import TournamentForm
from games.tournaments.models import Tournament
from games.tournaments.places import final_places
from tests.tournaments.nights import advance

NAMES = ["Şükrü", "IŞIK", "=CMD()", "<b>Ali</b>", "Çağrı", "Gül", "İpek"]


def filled(**changes):
    values = {field.name: field.value() for field in TournamentForm() if field.value()}
    chosen = {"name": "Cuma", "place": "real", "game_type": "standard", "seating": "swiss"}
    return values | chosen | {"rounds": 1, "tours": 1} | changes


@pytest.fixture
def organiser(ayse, browser_of):
    return browser_of(ayse)


@pytest.fixture
def night(organiser):
    def create(names=NAMES, **changes):
        names_page = organiser.post("/tournaments/new/", filled(**changes)).url
        organiser.post(names_page, {"names": "\n".join(names)})
        return Tournament.objects.get()

    return create


def press(client, tournament, verb, **fields):
    return client.post(f"{tournament.get_absolute_url()}do/", {"do": verb, **fields}, follow=True)


def win(match, seat=0, revision=1):
    sheets.write(match.sheet, sheets.Change(1, revision, Facts(winner=seat)))


def test_a_night_at_real_tables(night, organiser, client):
    tournament = night(final="on")
    page = tournament.get_absolute_url()
    press(organiser, tournament, "start")
    first, second = advance(tournament)
    assert first.sheet.keeper_key in organiser.get(page).text
    for path in ("", "live/", "screen/", "seating/"):
        shown = client.get(page + path).text
        assert "&lt;b&gt;Ali" in shown
        assert first.sheet.keeper_key not in shown
        assert "Scan this" not in shown
    assert f'href="{page}"' in client.get(first.sheet.keeper_url).text
    assert page not in client.get(first.sheet.watch_url).text

    win(first)
    assert "Table 2 has no result yet." in press(organiser, tournament, "go_on", tour=1).text
    win(first, seat=1, revision=2)
    win(second)
    for _ in range(2):
        press(organiser, tournament, "go_on", tour=1)
        (final,) = advance(tournament)
    with pytest.raises(sheets.NotWrittenError):
        win(first, seat=2, revision=3)
    assert first.sheet.names[1] in final.sheet.names
    win(final, seat=3)
    press(organiser, tournament, "go_on", tour=2)
    assert final_places(tournament)[0][0].name == final.sheet.names[3]

    totals = {"total0": 3, "total1": 0, "total2": 0, "total3": 0, "reason": "Yanlış yazıldı"}
    organiser.post(f"{page}matches/{final.pk}/", totals)

    assert final_places(tournament)[0][0].name == final.sheet.names[0]
    assert "Yanlış yazıldı" in client.get(page).text


def test_the_spreadsheet_keeps_names_as_text(night, client):
    body = client.get(f"{night().get_absolute_url()}results.csv").content

    assert body.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(body.decode("utf-8-sig").splitlines(), delimiter=";"))
    assert {row[1] for row in rows[1:]} == {"'=CMD()", "'<b>Ali</b>", *NAMES[:2], *NAMES[4:]}


def test_only_the_organiser_runs_it(night, browser_of, django_user_model):
    tournament = night()
    other, page = browser_of(django_user_model.objects.create_user("Veli")), f"{tournament.id}/"

    assert "Only the organiser" in press(other, tournament, "start").text
    for path in ("names/", "entrants/", "stop/", "matches/1/"):
        assert other.post(f"/tournaments/{page}{path}").status_code == 403
    assert advance(tournament) == []


def test_partners_are_pasted_on_one_line_and_a_repeated_name_adds_nobody(night, organiser):
    tournament = night(["1. Ali & Veli", "2. Gül ve İpek", "3. Can"], pairs="on")

    again = organiser.post(f"{tournament.get_absolute_url()}names/", {"names": "Su\nİPEK"})

    assert "is there twice" in again.text
    partners = {e.name: e.partner and e.partner.name for e in tournament.entrants.all()}
    assert partners == {"Ali": "Veli", "Veli": "Ali", "Gül": "İpek", "İpek": "Gül", "Can": None}


def test_ending_early_counts_the_complete_tours(night, organiser):
    tournament = night(tours=3)
    press(organiser, tournament, "start")
    for match in advance(tournament):
        win(match)
    press(organiser, tournament, "go_on", tour=1)
    win(advance(tournament)[0])

    organiser.post(f"{tournament.get_absolute_url()}stop/")

    advance(tournament)
    assert (tournament.stage, tournament.tour, len(final_places(tournament))) == ("over", 1, 7)


def test_the_form_reads_the_time_in_the_browsers_zone_and_only_the_games_switches():
    day = (timezone.now() + timedelta(days=2)).date()
    form = TournamentForm(filled(starts_at=f"{day}T20:30", zone_offset=-60, katlamali="on"))

    assert form.is_valid(), form.errors
    assert form.setup().starts_at == datetime(day.year, day.month, day.day, 19, 30, tzinfo=UTC)
    rules = form.setup().options.rules
    assert (rules.game_type, rules.katlamali) == (GameType.STANDARD, False)
