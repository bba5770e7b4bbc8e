"""Accounts that a club makes for its members, and the printed codes that sign them in."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import count
from typing import Any

from django.db import IntegrityError
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import links
from accounts.links import Purpose
from accounts.models import Player, SignInLink
from accounts.names import MAX_NAME_LENGTH, name_key
from accounts.throttles import SIGN_UPS, Throttled
from games.clubs.membership import ClubError, changing, check_room
from games.clubs.models import Club, Membership

MAX_NAMES_AT_ONCE = 100
CODE_DAYS = 3_650


def plan(club: Club, names: Sequence[str]) -> list[tuple[str, str | None]]:
    """Each name with that of its new account, or None for someone who is a member already.

    A name that a stranger has gets a number: a list never brings in an existing account.
    """
    here = {name_key(n) for m in club.members for n in (m.listed_name, m.player.display_name)}
    given = {name_key(name) for name in names}
    return [(name, None if name_key(name) in here else _free_name(name, given)) for name in names]


def make_accounts(club: Club, names: Sequence[str], address: str) -> int:
    try:
        with changing(club):
            new = [(name, username) for name, username in plan(club, names) if username]
            check_room(club, len(new))
            for name, username in new:
                SIGN_UPS.spend(address)
                player = Player.objects.create_user(username)
                club.memberships.create(player=player, listed_name=name, uses_code=True)
    except Throttled as refusal:
        raise ClubError(str(refusal)) from refusal
    except IntegrityError as clash:
        raise ClubError(_("Someone has just taken one of these names. Try again.")) from clash
    return len(new)


def code_users(club: Club) -> QuerySet[Membership]:
    """The only accounts that this club's organisers can make a code for."""
    entered = Player.objects.open_to_club_codes()
    return club.members.filter(uses_code=True, player__in=entered).order_by("player__display_key")


def with_a_code(club: Club) -> set[int]:
    codes = SignInLink.objects.filter(purpose=Purpose.CLUB, player__memberships__club=club)
    return set(codes.values_list("player", flat=True))


def issue(request: HttpRequest, club: Club, chosen: Sequence[int]) -> list[tuple[Player, str]]:
    """Each replaces that member's last code."""
    with changing(club):
        players = [member.player for member in code_users(club).filter(pk__in=chosen)]
        life, onward = timedelta(CODE_DAYS), f"?next={club.get_absolute_url()}"
        return [(p, links.issue_link(request, p, Purpose.CLUB, life) + onward) for p in players]


def revoke(member: Membership) -> None:
    """Also signs out whoever has used the code, since it may have been found by a stranger."""
    with changing(member.club):
        entered = code_users(member.club).filter(pk=member.pk).values("player")
        for player in (
            Player.objects.open_to_club_codes().select_for_update().filter(pk__in=entered)
        ):
            _sign_everyone_out(player)


def end_with_password_or_rights(instance: Player, created: bool, **_signal: Any) -> None:
    """For good: the club gains nothing if the password or the rights are later taken away."""
    has_password = instance.has_usable_password()
    if created or not (has_password or instance.is_staff or instance.is_superuser):
        return
    if instance.memberships.filter(uses_code=True).update(uses_code=False) and not has_password:
        _sign_everyone_out(instance)


def end_with_membership(instance: Membership, **_signal: Any) -> None:
    if instance.uses_code:
        SignInLink.objects.filter(player=instance.player_id, purpose=Purpose.CLUB).delete()


def _sign_everyone_out(player: Player) -> None:
    player.set_unusable_password()  # a new one, which ends sessions, tokens and links
    player.save()


def _free_name(name: str, given: set[str]) -> str:
    if not Player.objects.known_as(name).exists():
        return name
    stem = name[: MAX_NAME_LENGTH - 5].rstrip(" ._'-")
    numbered = (f"{stem} {number}" for number in count(2))
    free = next(
        n for n in numbered if name_key(n) not in given and not Player.objects.known_as(n).exists()
    )
    given.add(name_key(free))
    return free
