"""The front page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from games.okey.rules import GameType
from games.standing.tables import tables_of
from games.table.lobby_games import CLASSIC_LOBBY_GAME, YUZBIR_LOBBY_GAME
from games.tournaments.listing import unfinished_for

STANDING_SHOWN = TOURNAMENTS_SHOWN = 3


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    player = request.user if isinstance(request.user, Player) else None
    # Never cached: Back from a first game must show the lobby, not the signed-out page.
    return render(
        request,
        "lobby/lobby.html",
        {
            "classic_lobby_game": CLASSIC_LOBBY_GAME,
            "yuzbir_lobby_game": YUZBIR_LOBBY_GAME,
            "tables": tables_of(player)[:STANDING_SHOWN] if player else (),
            "tournaments": unfinished_for(player)[:TOURNAMENTS_SHOWN] if player else (),
            "rated_games": [
                (GameType.STANDARD, _("Classic Okey")),
                (GameType.YUZBIR, _("101 Okey")),
            ],
        },
    )
