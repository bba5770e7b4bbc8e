import re

import pytest
from django.test import Client

from accounts.models import Player, SiteSettings
from games.clubs import codes
from games.clubs.models import Club, Membership
from tests.support.browser import PASSWORD


def paste(organiser, home, names):
    return organiser.post(f"{home}members/add/", {"names": names, "confirm": ""}, follow=True)


def print_all(organiser, home):
    everyone = list(Membership.objects.values_list("pk", flat=True))
    page = organiser.post(f"{home}codes/", {"member": everyone}).text
    return dict(
        re.findall(r'value="http://testserver(\S+)" aria-label="Sign-in link: (.+?)"', page)
    )


def scan(code):
    """The phone, if the code signed it in."""
    phone = Client()
    return phone if phone.post(code).status_code == 302 else None


@pytest.fixture
def code(organiser, home):
    paste(organiser, home, "Nur")
    [code] = print_all(organiser, home)
    return code


def test_24_pasted_names_get_a_code_each(club, home, organiser):
    names = [f"Üye {letter}" for letter in "ABCÇDEFGHJKLMNOÖPRSŞTUVY"]
    pasted = "\r\n".join(f"{n}. {name}" for n, name in enumerate(names, start=1))
    assert "Is this right?" in organiser.post(f"{home}members/add/", {"names": pasted}).text
    assert club.members.count() == 1

    paste(organiser, home, pasted)
    paste(organiser, home, pasted)

    cards = print_all(organiser, home)
    assert sorted(cards.values()) == sorted(names) and club.members.count() == 25
    code, name = cards.popitem()
    for _phone in range(2):
        page = Client().post(code, follow=True).text
        assert f"You are signed in as {name}." in page and "Cuma" in page


def test_a_bad_name_is_named_and_no_account_is_made(club, home, organiser):
    page = paste(organiser, home, "Nur\nAli (kaptan)\nMisafir").text

    assert "“Ali (kaptan)”: Use Latin" in page and "“Misafir”: This name is reserved" in page
    assert club.members.count() == 1


def test_no_code_is_made_for_an_account_that_this_club_did_not_make(club, home, organiser):
    stranger, passwordless = (Player.objects.create_user(name) for name in ("Veli", "Can"))
    club.memberships.create(player=passwordless)
    other = Club.objects.create(name="Öteki")
    codes.make_accounts(other, ["Nur"], "here")
    club.memberships.create(player=other.members.get().player)

    paste(organiser, home, "VELİ\nVeli 2\nCan\nNur")

    assert sorted(print_all(organiser, home).values()) == ["VELİ 3", "Veli 2"]
    assert not stranger.memberships.exists()


def test_a_password_ends_the_clubs_hold_for_good(code, organiser, home):
    owner, other = scan(code), scan(code)
    owner.post("/accounts/password/", {"new_password1": PASSWORD, "new_password2": PASSWORD})
    nur = Player.objects.get(username="Nur")
    organiser.post(f"{home}members/{nur.memberships.get().pk}/", {"do": "revoke"})

    assert scan(code) is None and "Cuma" not in other.get(home).text
    assert "Cuma" in owner.get(home).text
    nur.set_unusable_password()
    nur.save()
    assert print_all(organiser, home) == {}


def test_a_code_never_opens_an_account_with_rights(code, organiser, home):
    phone, nur = scan(code), Player.objects.get(username="Nur")
    assert "must set a password" in phone.post("/clubs/new/", {"name": "Yeni"}).text

    nur.is_staff = True
    nur.save()

    assert scan(code) is None and print_all(organiser, home) == {}
    assert phone.get("/admin/").status_code == 302


def test_revoking_signs_the_finder_out_and_a_new_code_works(code, organiser, home, club):
    finder = scan(code)
    organiser.post(f"{home}members/{club.members.get(uses_code=True).pk}/", {"do": "revoke"})

    assert scan(code) is None and "Cuma" not in finder.get(home).text
    assert scan(*print_all(organiser, home))


def test_a_code_ends_with_its_club(code, organiser, home):
    organiser.post(f"{home}delete/")

    assert scan(code) is None and Player.objects.filter(username="Nur").exists()


def test_a_list_is_no_way_round_a_closed_sites_invitations(club, organiser, home, ayse):
    SiteSettings(members_only=True).save()
    assert "only those who may invite" in paste(organiser, home, "Nur").text

    Player.objects.filter(pk=ayse.pk).update(is_superuser=True)
    paste(organiser, home, "Nur")
    assert "Cuma" in scan(*print_all(organiser, home)).get(home).text
