"""Who may open a page."""

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from accounts.models import Player

# The sign-in page offers guest play and sign-up too, and each leads back to the page asked for.
player_required = login_required


def player_of(request: HttpRequest) -> Player:
    """The signed-in player, in a view behind `player_required`."""
    if not isinstance(request.user, Player):
        raise PermissionDenied
    return request.user
