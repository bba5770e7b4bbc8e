"""The table's page. All that it shows comes over the socket; the view only says where to go."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from accounts.access import player_of, player_required
from accounts.guests import needs_a_name
from games.lobby.invitation import invitation
from games.models import Table
from games.standing.tables import behind
from games.table.lobby_games import LOBBY_GAMES
from games.table.state import Stage


def play(request: HttpRequest, table_id: int) -> HttpResponse:
    if request.user.is_authenticated or table_id in LOBBY_GAMES:
        return _play(request, table_id)
    return invitation(request, get_object_or_404(Table, pk=table_id))


@player_required
def _play(request: HttpRequest, table_id: int) -> HttpResponse:
    if table_id in LOBBY_GAMES:
        return _page(request, table_id, _("Play now"), wants_seat=True)
    player, table = player_of(request), get_object_or_404(Table, pk=table_id)
    is_own = table.seats.filter(player=player).exists()
    # A newcomer to a waiting table reads its rules first. Once play has started, joining gives
    # only a seat that was the visitor's own, and everyone else is left to watch.
    wants_seat = "sit" in request.GET or table.stage != Stage.WAITING or is_own
    standing = behind(table, player)
    return _page(
        request,
        table.game_id,
        table.name,
        wants_seat=wants_seat,
        # A private tournament's address is for its own players, not for whoever is sent to watch.
        home=table.options.kind.home if is_own else None,
        standing=standing and standing.get_absolute_url(),
        mayKeep=standing is None and table.creator_id == player.pk,
        needsName=needs_a_name(player),
    )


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
    **more: object,
) -> HttpResponse:
    data = {"gameId": game_id, "wantsSeat": wants_seat, "tableId": table_id or game_id, **more}
    return render(request, "play/table.html", {"heading": name or _("Table"), "table_data": data})
