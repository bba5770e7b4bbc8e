import pytest

from games.clubs import membership
from games.clubs.models import Club


@pytest.fixture
def club(ayse):
    club = Club(name="Moda", notice="Cuma <b>20.00</b>")
    membership.found(club, ayse)
    return club


@pytest.fixture
def organiser(club, ayse, browser_of):
    return browser_of(ayse)


@pytest.fixture
def home(club):
    return club.get_absolute_url()
