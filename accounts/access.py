"""Who may open a page."""

from collections.abc import Callable
from typing import TypeVar

from django.contrib.auth.decorators import login_required, user_passes_test
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase

from accounts.models import Player

View = TypeVar("View", bound=Callable[..., HttpResponseBase])

# The sign-in page offers guest play and sign-up too, and each leads back to the page asked for.
player_required = login_required


def account_required(view: View) -> View:
    """For what a guest does not have, such as a password. A guest is sent to sign up."""
    registered = user_passes_test(lambda user: not getattr(user, "is_guest", True), "signup")
    return player_required(registered(view))


def player_of(request: HttpRequest) -> Player:
    """The signed-in player, in a view behind `player_required`."""
    if not isinstance(request.user, Player):
        raise PermissionDenied
    return request.user
