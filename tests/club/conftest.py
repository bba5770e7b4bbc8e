import pytest
from django.contrib.auth.models import Group

from accounts.models import Player
from tests.accounts.conftest import browser_of, quick_hashes, wait
from tests.support.browser import PASSWORD

__all__ = ["browser_of", "quick_hashes", "wait"]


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
