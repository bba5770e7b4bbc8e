"""The table's page. All that it shows comes over the socket; the view only says where to go."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from accounts.access import player_of, player_required
from games.models import Table
from games.table.lobby_games import LOBBY_GAMES
from games.table.state import Stage


@player_required
def play(request: HttpRequest, table_id: int) -> HttpResponse:
    if table_id in LOBBY_GAMES:
        return _page(request, table_id, _("Play now"), wants_seat=True)
    table = get_object_or_404(Table, pk=table_id)
    is_own = table.seats.filter(player=player_of(request)).exists()
    # A newcomer to a waiting table reads its rules first. Once play has started, joining gives
    # only a seat that was the visitor's own, and everyone else is left to watch.
    wants_seat = "sit" in request.GET or table.stage != Stage.WAITING or is_own
    # A private tournament's address is for its own players, not for whoever is sent to watch.
    home = table.options.kind.home if is_own else None
    return _page(request, table.game_id, table.name, wants_seat=wants_seat, home=home)


@player_required
def watch(request: HttpRequest, table_id: int) -> HttpResponse:
    if table_id in LOBBY_GAMES:
        return _page(request, table_id, "", wants_seat=False)
    table = get_object_or_404(Table, pk=table_id)
    if shared_id := table.options.kind.shared_id:
        return _page(request, shared_id, "", wants_seat=False, table_id=table_id)
    return _page(request, table_id, table.name, wants_seat=False)


def _page(
    request: HttpRequest,
    game_id: int,
    name: str,
    *,
    wants_seat: bool,
    table_id: int | None = None,
    home: str | None = None,
) -> HttpResponse:
    data = {
        "gameId": game_id,
        "wantsSeat": wants_seat,
        "tableId": table_id or game_id,
        "home": home,
    }
    return render(request, "play/table.html", {"heading": name or _("Table"), "table_data": data})
