"""Replays, their books and the stories. None needs signing in: a private table's id is its key."""

from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.gzip import gzip_page

from accounts.models import Player
from games.books import finished_round
from games.books.stored import seat_in_round
from games.models import RoundResult, Table
from games.storage.duplicates import shown_results


def replay(request: HttpRequest, table_id: int, deal: int) -> HttpResponse:
    result = _finished(table_id, deal)
    if not shown_results(result.table).filter(deal=deal).exists():
        return render(request, "books/not_yet.html", status=HTTPStatus.FORBIDDEN)
    neighbours = RoundResult.objects.filter(table_id=table_id, deal__in=(deal - 1, deal + 1))
    # A profile's links name its player. Without one, a visitor sees their own rack, if they played.
    player = request.GET.get("player", "")
    whose = [player, request.user.public_id] if isinstance(request.user, Player) else [player]
    seat = seat_in_round(table_id, deal, whose)
    query = {"player": player} if player else None
    links = {
        other.deal: reverse("replay", args=(table_id, other.deal), query=query)
        for other in neighbours
    }
    source = {
        "tableId": table_id,
        "deal": deal,
        "bookUrl": reverse("book", args=(table_id, deal)),
        "earlier": links.get(deal - 1),
        "later": links.get(deal + 1),
        "seat": (result.winner_seat or 0) if seat is None else seat,
    }
    heading = _("Replay of round %(round)s") % {"round": result.round}
    return render(request, "books/replay.html", {"heading": heading, "source": source})


@gzip_page
def book(request: HttpRequest, table_id: int, deal: int) -> HttpResponse:
    found = finished_round(_finished(table_id, deal).table_id, deal)
    if found is None:
        raise Http404
    return JsonResponse(
        found,
        json_dumps_params={"ensure_ascii": False, "separators": (",", ":")},
        headers={"Content-Disposition": f'attachment; filename="okey-{found["id"]}.json"'},
    )


def _finished(table_id: int, deal: int) -> RoundResult:
    # By way of the table, since only its own key is checked for numbers too large to store.
    return get_object_or_404(get_object_or_404(Table, pk=table_id).results, deal=deal)


def open_book(request: HttpRequest) -> HttpResponse:
    return render(request, "books/replay.html", {"heading": _("Open a book"), "source": None})


def stories(request: HttpRequest) -> HttpResponse:
    return render(request, "books/stories.html", {"heading": _("Stories")})
