import pytest

from accounts.models import Player
from accounts.signals import guest_left
from games.friends import relations
from games.friends.lists import met_at
from tests.support.matches import deal_next, finish, seated

pytestmark = pytest.mark.django_db


def test_a_guests_friends_blocks_and_mutes_pass_to_the_account():
    guest = Player.objects.create_guest()
    names = ("account", "friend", "both", "asker", "pest", "foe", "loud")
    account, friend, both, asker, pest, foe, loud = map(Player.objects.create_user, names)
    for one, other in [(guest, p) for p in (friend, both, foe, account)] + [(account, pest)]:
        relations.ask(one, other)
        relations.accept(other, one)
    relations.ask(account, both)
    relations.ask(asker, guest)
    relations.block(guest, pest)
    relations.block(foe, account)
    for muted in (loud, account):
        guest.mutes.create(muted=muted)

    for _repeat in range(2):
        guest_left.send(Player, guest=guest, successor=account)

    assert set(relations.friends_of(account)) == {friend, both}
    assert list(relations.friends_of(friend)) == [account]
    assert list(relations.asking(account)) == [asker]
    assert [block.blocked for block in account.blocks.all()] == [pest]
    assert [mute.muted for mute in account.mutes.all()] == [loud]


def test_nobody_is_offered_their_own_former_guest_as_a_friend():
    guest = Player.objects.create_guest()
    account, other = map(Player.objects.create_user, ("account", "other"))
    table = seated([other, guest])
    deal_next(table)

    guest_left.send(Player, guest=guest, successor=account)
    finish(table)

    assert list(met_at(account, table)) == [other]
