import pytest
from django.core.management import call_command

from accounts.deletion import delete_account
from accounts.models import Player
from games.clubs.models import Club
from games.export import export_of
from tests.support.browser import PASSWORD


@pytest.fixture
def veli(db):
    return Player.objects.create_user("Veli", PASSWORD)


def test_whoever_starts_a_club_runs_it(veli, browser_of, client):
    page = browser_of(veli).post("/clubs/new/", {"name": "Kadıköy"}, follow=True)

    assert "Plan a tournament" in page.text and "Kadıköy" not in client.get("/clubs/").text
    Club.objects.update(is_listed=True)
    assert "Kadıköy" in client.get("/clubs/").text


def test_the_link_admits_until_it_is_replaced(club, home, organiser, veli, browser_of, client):
    assert "Create an account" in client.post(club.join_url).text
    browser_of(Player.objects.create_guest()).post(club.join_url)
    assert club.members.count() == 1

    page = browser_of(veli).post(club.join_url, follow=True).text
    assert "Cuma &lt;b&gt;20.00" in page
    assert club.join_key not in browser_of(veli).get(f"{home}members/").text
    organiser.post(f"{home}members/link/")
    assert browser_of(veli).post(club.join_url).status_code == 404


def test_someone_who_asks_sees_nothing_until_approved(club, home, organiser, veli, browser_of):
    asking = browser_of(veli)
    assert "Cuma" not in asking.post(f"{home}ask/", follow=True).text
    assert asking.get(f"{home}members/").url == home
    assert "1 person asks to join" in organiser.get(home).text

    for answer in ("admit", "decline"):
        organiser.post(f"{home}members/{veli.memberships.get().pk}/", {"do": answer})

    assert "Cuma" in asking.get(home).text


def test_a_member_cannot_organise(club, home, veli, browser_of):
    own = club.memberships.create(player=veli)
    paths = ["settings", "delete", "codes", "members/add", "members/link", f"members/{own.pk}"]
    paths += ["rules/new", "rules/1/table", "tables/1/remove", "seasons/new", "weekly/1"]
    member = browser_of(veli)

    assert {member.post(f"{home}{path}/").status_code for path in paths} == {403}
    assert member.get(f"/tournaments/new/?club={club.key}").status_code == 403


def test_the_last_organiser_must_appoint_another(club, home, organiser, veli):
    other = club.memberships.create(player=veli)
    assert "needs an organiser" in organiser.post(f"{home}leave/", follow=True).text

    organiser.post(f"{home}members/{other.pk}/", {"do": "appoint"})
    organiser.post(f"{home}leave/")

    assert [(m.player, m.role) for m in club.members] == [(veli, "organiser")]


def test_a_membership_is_exported_and_goes_with_its_account(club, ayse, boss):
    assert [row["name"] for row in export_of(ayse)["clubs"]] == ["Moda"]
    assert "Ayşe" in boss.get(f"/admin/clubs/club/{club.pk}/change/").text
    call_command("prune")
    assert Club.objects.exists()

    delete_account(ayse)
    call_command("prune")

    assert not Club.objects.exists()
