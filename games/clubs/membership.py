"""Who belongs to a club, and who runs it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from accounts.models import Player
from games.clubs.models import Club, Membership
from games.storage.transactions import writing

Role = Membership.Role

MAX_MEMBERS = 300
MAX_ASKING = 100
MAX_CLUBS_RUN = 10


class ClubError(Exception):
    """Its text is for whoever pressed the button."""


@contextmanager
def changing(club: Club) -> Iterator[None]:
    """One change to a club at a time, so that its limits and its last organiser hold."""
    with writing():
        Club.objects.select_for_update().get(pk=club.pk)
        yield


@writing()
def found(club: Club, founder: Player) -> None:
    _check_may_organise(founder)
    club.save()
    club.memberships.create(player=founder, role=Role.ORGANISER)


def ask(club: Club, player: Player) -> None:
    with changing(club):
        if club.memberships.filter(role=Role.ASKING).count() >= MAX_ASKING:
            raise ClubError(_("Too many people are waiting to join. Try again later."))
        club.memberships.get_or_create(player=player, defaults={"role": Role.ASKING})


def admit(club: Club, player: Player) -> None:
    with changing(club):
        if not club.members.filter(player=player).exists():
            check_room(club, 1)
            club.memberships.update_or_create(player=player, defaults={"role": Role.MEMBER})


def appoint(member: Membership) -> None:
    with changing(member.club):
        if not member.is_organiser:
            _check_may_organise(member.player)
            member.club.members.filter(pk=member.pk).update(role=Role.ORGANISER)


def stand_down(member: Membership) -> None:
    with changing(member.club):
        _check_not_last(member)
        member.club.members.filter(pk=member.pk).update(role=Role.MEMBER)


def remove(member: Membership) -> None:
    with changing(member.club):
        _check_not_last(member)
        member.delete()


def check_room(club: Club, newcomers: int) -> None:
    if club.members.count() + newcomers > MAX_MEMBERS:
        raise ClubError(_("A club can have %(most)d members.") % {"most": MAX_MEMBERS})


def _check_may_organise(player: Player) -> None:
    # Or whoever printed their code could run a club in their name.
    if player.memberships.filter(uses_code=True).exists():
        words = _("%(name)s must set a password before running a club.")
        raise ClubError(words % {"name": player.display_name})
    if player.memberships.filter(role=Role.ORGANISER).count() >= MAX_CLUBS_RUN:
        raise ClubError(_("One player can run %(most)d clubs.") % {"most": MAX_CLUBS_RUN})


def _check_not_last(member: Membership) -> None:
    organisers = member.club.memberships.filter(role=Role.ORGANISER).values_list("pk", flat=True)
    if list(organisers) == [member.pk]:
        raise ClubError(_("A club needs an organiser. Appoint another one first."))
