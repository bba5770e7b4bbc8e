"""What a table's link shows to someone who is signed out, and to a messenger's preview."""

from io import BytesIO

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import player_of, player_required
from accounts.models import Player
from games.friends.activity import game_name
from games.models import Table
from games.standing.tables import behind
from games.table.state import UNFINISHED, Stage


@never_cache  # the same address is the table, once signed in
def invitation(request: HttpRequest, table: Table) -> HttpResponse:
    options, seats = table.options, list(table.seats.select_related("player"))
    people = [seat.player for seat in seats if seat.player and not seat.left]
    host = next((person for person in people if person.pk == table.creator_id), None)
    has_room = any(seat.player is None and (options.late_entry or not seat.bot) for seat in seats)
    can_sit = has_room and table.stage in UNFINISHED
    # House rules and prepared deals are read in the waiting room first.
    at_once = can_sit and not (options.house_rules or options.deals)
    context = {
        "table": table,
        "options": options,
        "heading": _heading(table, host if can_sit else None),
        "seats": seats,
        "can_sit": can_sit,
        "is_over": table.stage in (Stage.OVER, Stage.CLOSED),
        "target": request.path + ("?sit" if at_once else ""),
        "button": _("Sit down") if at_once else _("Continue"),
    }
    return render(request, "lobby/invitation.html", context)


def _heading(table: Table, host: Player | None) -> str:
    if host is None:
        return game_name(table)
    words = _("%(name)s invites you to %(game)s.")
    return words % {"name": host.display_name, "game": game_name(table)}


@require_safe
@never_cache
@player_required
def qr_code(request: HttpRequest, table_id: int) -> HttpResponse:
    standing = behind(get_object_or_404(Table, pk=table_id), player_of(request))
    path = standing.get_absolute_url() if standing else reverse("table", args=[table_id])
    link = settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)
    image = BytesIO()
    segno.make_qr(link).save(image, kind="svg", light="#fff", omitsize=True)
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")
