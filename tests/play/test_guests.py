import pytest

from accounts.models import Player
from accounts.signals import guest_left
from games.storage.seats import tables_held_by
from tests.support.matches import deal_next, seated, state


@pytest.mark.django_db
@pytest.mark.parametrize("signs_in", [True, False])
def test_a_guests_seats_pass_to_the_account_or_are_freed(signs_in):
    guest, account = Player.objects.create_guest(), Player.objects.create_user("Ayşe")
    waiting, running = seated([guest], bots=0), seated([guest])
    deal_next(running)

    guest_left.send(None, guest=guest, successor=account if signs_in else None)

    assert tables_held_by(guest.pk) == []
    assert sorted(tables_held_by(account.pk)) == ([waiting, running] if signs_in else [])
    assert state(running).chairs[0].player == (account.public_id if signs_in else None)
