"""Decorators that turn a club's key into the club, for those who may see it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.access import current_page, player_required
from accounts.models import Player
from games.clubs.membership import ClubError, Role
from games.clubs.models import Club, Membership

View: TypeAlias = Callable[..., HttpResponse]


def membership_of(request: HttpRequest, club: Club) -> Membership | None:
    user = request.user
    return club.memberships.filter(player=user).first() if isinstance(user, Player) else None


def showing_errors(view: View) -> View:
    """A refusal is shown on the page whose button was pressed."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except ClubError as refusal:
            messages.error(request, str(refusal))
            return redirect(current_page(request))

    return never_cache(guarded)


def _for(*roles: Role) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, key: str, **kwargs: Any) -> HttpResponse:
            club = get_object_or_404(Club, key=key)
            mine = membership_of(request, club)
            if mine is None or mine.role == Role.ASKING:
                return redirect(club)
            if mine.role not in roles:
                raise PermissionDenied(_("Only the club's organisers can do that."))
            return view(request, club, **kwargs)

        return player_required(showing_errors(guarded))

    return decorate


for_members = _for(Role.MEMBER, Role.ORGANISER)
for_organisers = _for(Role.ORGANISER)
