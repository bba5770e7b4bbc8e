"""The front page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.table.options import LOBBY_GAME


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    # Never cached: Back from a first game must show the lobby, not the signed-out page.
    return render(request, "lobby/lobby.html", {"lobby_game": LOBBY_GAME})
