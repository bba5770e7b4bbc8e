"""A guest's chosen name. It carries a mark in brackets, which no account's name may have."""

from contextlib import suppress
from itertools import count

from django.db import IntegrityError
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.names import unmarked


def name_guest(guest: Player, name: str) -> None:
    """Many guests may be Ayşe: the second is "Ayşe (guest 2)"."""
    if name == chosen_name(guest):
        return
    # A narrow screen cuts off a name's end, which must not leave an account's name.
    is_an_accounts = Player.objects.known_as(name).exists()
    for number in count(1):
        mark = f"({_('guest')} {number})" if number > 1 else f"({_('guest')})"
        guest.display_name = f"{mark} {name}" if is_an_accounts else f"{name} {mark}"
        if not Player.objects.known_as(guest.display_name).exclude(pk=guest.pk).exists():
            with suppress(IntegrityError):
                guest.save(update_fields=["display_name"])
                return


def chosen_name(guest: Player) -> str:
    return "" if guest.display_name == guest.username else unmarked(guest.display_name)


def needs_a_name(visitor: object) -> bool:
    """True of someone who is signed out, and of a guest who is still only a number."""
    return not isinstance(visitor, Player) or (visitor.is_guest and not chosen_name(visitor))
