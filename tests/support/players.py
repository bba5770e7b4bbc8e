"""Fixtures for tests of pages, through Django's test client."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import Group
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from tests.support.browser import PASSWORD


@pytest.fixture(autouse=True)
def quick_hashes(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture(autouse=True)
def no_index_of_static_files(settings):
    """Or each new test client would list them all, which takes longer than most tests."""
    settings.SERVESTATIC_AUTOREFRESH = True


@pytest.fixture
def ayse(db):
    return Player.objects.create_user("Ayşe", PASSWORD, email="ayse@example.org")


@pytest.fixture
def browser_of(db):
    """A test client in which the player is signed in."""

    def sign_in(player):
        client = Client()
        client.force_login(player)
        return client

    return sign_in


@pytest.fixture
def wait(monkeypatch):
    """Stops Django's clock; `wait(minutes=1)` moves it on."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def advance(**duration):
        now[0] += timedelta(**duration)

    return advance


@pytest.fixture
def four(db):
    names = ["Ayşe", "Şükrü", "IŞIK", "Çağrı"]
    return [Player.objects.create_user(name, PASSWORD) for name in names]


@pytest.fixture
def boss(browser_of):
    return browser_of(Player.objects.create_superuser("boss"))


@pytest.fixture
def moderator(browser_of):
    staff = Player.objects.create_user("moderator", is_staff=True)
    staff.groups.add(Group.objects.get(name="Moderators"))
    return browser_of(staff)
