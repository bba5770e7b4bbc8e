"""Every form that checks a password spends the same allowance of wrong guesses."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.access import player_of
from accounts.models import Player
from accounts.names import name_key
from accounts.throttles import (
    WRONG_PASSWORDS_PER_ADDRESS,
    WRONG_PASSWORDS_PER_NAME,
    Throttled,
    address_of,
)

MAY_SET_PASSWORD = "may_set_password"  # in the session: the old password is not asked for


@contextmanager
def password_attempt(request: HttpRequest, username: str) -> Iterator[None]:
    """Counts as a wrong guess unless the block ends normally.

    Paid in advance, so that guesses sent all at once cannot slip under the limit. A name is
    counted per address, so that a stranger elsewhere cannot lock its owner out.
    """
    address = address_of(request)
    # With the password's hash in it, the count starts afresh however the password is replaced.
    password = Player.objects.known_as(username).values_list("password", flat=True).first()
    name_here = f"{address} {name_key(username)} {password}"
    try:
        with transaction.atomic():
            WRONG_PASSWORDS_PER_ADDRESS.spend(address)
            WRONG_PASSWORDS_PER_NAME.spend(name_here)
    except Throttled as refusal:
        raise ValidationError(str(refusal), code="throttled") from refusal
    yield
    WRONG_PASSWORDS_PER_ADDRESS.refund(address)
    WRONG_PASSWORDS_PER_NAME.refund(name_here)


def confirm_password(request: HttpRequest, password: str) -> None:
    player = player_of(request)
    with password_attempt(request, player.username):
        if not player.check_password(password):
            raise ValidationError(_("The password is wrong."), code="wrong_password")
