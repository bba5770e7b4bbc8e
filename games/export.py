"""All that the site keeps about one player, except the hashes of their secrets."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import player_of, player_required
from accounts.models import Player
from games.features import FEATURES


@never_cache
@require_safe
@player_required
def export_account(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        export_of(player_of(request)),
        json_dumps_params={"ensure_ascii": False, "indent": 1},
        headers={"Content-Disposition": 'attachment; filename="okey-account.json"'},
    )


def export_of(player: Player) -> dict[str, Any]:
    parts = (feature.export(player) for feature in FEATURES if feature.export)
    return {
        name: list(rows.order_by("pk")) if isinstance(rows, QuerySet) else rows
        for part in parts
        for name, rows in part.items()
    }
