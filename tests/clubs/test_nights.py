import html
import re
from datetime import UTC, date, datetime, timedelta

from django.utils import timezone

from accounts.deletion import delete_account
from games.clubs import codes, nights, seasons
from games.clubs.season_points import standings
from games.okey.rules import GameType, Rules
from games.tournaments.creating import Setup, create


def night(club, day, places):
    played = create(Setup("Cuma", club_id=club.pk, starts_at=day), None)
    for who, place in places.items():
        person = {"name": who} if isinstance(who, str) else {"player": who}
        played.entrants.create(place=place, **person)
    played.stage = "over"
    played.save()


def test_a_night_gives_a_point_for_coming_and_one_for_each_person_below():
    played = [{"a": 1, "b": 2, "c": 2, "d": 4}, {"b": 1, "d": 2}, {"d": 1, "c": 2, "b": 3}]

    def table(best):
        return [(row.place, row.person, row.total) for row in standings(played, best)]

    assert table(None) == [(1, "b", 5), (1, "d", 5), (3, "a", 4), (3, "c", 4)]
    assert table(1) == [(1, "a", 4), (2, "d", 3), (3, "b", 2), (3, "c", 2)]
    assert standings(played)[2].points == (4, None, None)


def test_a_season_joins_online_and_real_nights_within_its_days(club, ayse, organiser, home):
    codes.make_accounts(club, ["Işık"], "here")
    days = [datetime(2026, 3, day, 12, tzinfo=UTC) for day in (1, 2, 9, 10)]
    night(club, days[0], {"Erken": 1})
    night(club, days[1], {ayse: 1, club.members.get(uses_code=True).player: 2})
    night(club, days[2], {"IŞIK": 1, "Konuk": 2, "ayşe": 3})
    night(club, days[3], {"Geç": 1})
    form = {"name": "Bahar", "first_day": date(2026, 3, 2), "last_day": date(2026, 3, 9)}

    assert "Konuk" in organiser.post(f"{home}seasons/new/", form, follow=True).text
    rows = seasons.table_of(club.seasons.get())["rows"]
    assert [(r["name"], r["total"]) for r in rows] == [("Işık", 4), ("Ayşe", 3), ("Konuk", 2)]
    delete_account(ayse)
    assert "Ayşe" not in str(seasons.table_of(club.seasons.get())["rows"])


def test_a_weekly_night_opens_once_and_keeps_its_hour(club, organiser, home, wait, settings):
    settings.TIME_ZONE = "Europe/Berlin"
    start = timezone.now() + timedelta(hours=1)
    first = create(Setup("Cuma", tours=5, club_id=club.pk, starts_at=start), None)
    organiser.post(f"{home}weekly/{first.pk}/")
    nights.open_next_weeks()
    assert club.tournaments.count() == 1

    wait(hours=2)
    nights.open_next_weeks()
    organiser.post(f"{home}weekly/{first.pk}/")
    nights.open_next_weeks()
    [second] = club.tournaments.exclude(pk=first.pk)
    assert second.tours == 5 and organiser.get(home).text.count("Stop repeating") == 2

    wait(weeks=26)  # the site was down
    club.weeklies.update(created_at=timezone.now())
    nights.open_next_weeks()
    third = club.weeklies.get().tournament
    assert club.tournaments.count() == 3 and nights.series_of(third) == nights.series_of(first)
    assert timedelta(0) < third.starts_at - timezone.now() <= timedelta(weeks=1)

    wait(weeks=13)  # and nobody came
    nights.open_next_weeks()
    assert not club.weeklies.exists()


def test_members_find_the_coming_night_in_the_lobby(club, browser_of, django_user_model):
    member, asking = (django_user_model.objects.create_user(name) for name in ("Gül", "Nur"))
    club.memberships.create(player=member)
    club.memberships.create(player=asking, role="asking")
    start = timezone.now() + timedelta(days=1)
    coming = create(Setup("Cuma gecesi", club_id=club.pk, starts_at=start), None)

    for path in ("/", "/tournaments/"):
        assert coming.get_absolute_url() in browser_of(member).get(path).text
        assert "Cuma gecesi" not in browser_of(asking).get(path).text

    club.tournaments.update(stage="over", finished_at=timezone.now())
    assert "Cuma gecesi" not in browser_of(member).get("/").text


def test_the_clubs_rules_open_a_table_a_sheet_and_a_tournament(club, organiser, home):
    form = {"name": "Bizim", "game_type": "yuzbir", "rounds": 7, "katlamali": "on"}
    organiser.post(f"{home}rules/new/", form)
    page = organiser.post(f"{home}rules/{club.presets.get().pk}/table/", follow=True).text

    standing = club.tables.get().standing
    assert standing.options.rules == Rules(GameType.YUZBIR, katlamali=True, islek_penalty=False)
    assert standing.options.private and standing.get_absolute_url() in page
    links = re.findall(r'href="([^"]+katlamali[^"]+)"', page)
    assert len(links) == 2
    for link in links:
        filled = organiser.get(html.unescape(link)).text
        ticked = re.findall(r'<input type="checkbox" name="(\w+)"[^>]* checked', filled)
        assert "katlamali" in ticked and "islek_penalty" not in ticked
        assert 'name="rounds" value="7"' in filled
