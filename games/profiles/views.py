from django.contrib import messages
from django.contrib.auth import logout
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from accounts import deletion
from accounts.access import player_of, player_required
from accounts.forms import DeletionForm
from accounts.models import Player
from games.moderation.sanctions import LAST_SUPERUSER, is_last_superuser, leave_all_tables
from games.profiles import history
from games.ratings.graph import graph_of

TABLES_PER_PAGE = 20
STATISTICS = {
    "matches": gettext_lazy("Matches played"),
    "matches_won": gettext_lazy("Matches won"),
    "rounds": gettext_lazy("Rounds played"),
    "rounds_won": gettext_lazy("Rounds won"),
    "okey_finishes": gettext_lazy("Finished with the okey"),
    "pairs_finishes": gettext_lazy("Finished with pairs"),
    "gosterge_finishes": gettext_lazy("Finished with the gösterge"),
}


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    """Found by username or by display name, which is all that a roster has."""
    player = Player.objects.known_as(name).filter(deleted_at=None).first()
    if player is None:
        raise Http404
    ids = history.table_ids(player, request.user.pk)
    page = Paginator(ids, TABLES_PER_PAGE).get_page(request.GET.get("page"))
    counts = history.statistics(player)
    context = {
        "player": player,
        "may_befriend": request.user.is_authenticated
        and request.user != player
        and player.is_active,
        "ratings": [(rating, graph_of(rating)) for rating in player.ratings.order_by("variant")],
        "statistics": [
            (label, counts["classic"][key], counts["yuzbir"][key])
            for key, label in STATISTICS.items()
        ],
        "page": page,
        "tables": history.played_tables(player, list(page)),
    }
    return render(request, "profiles/profile.html", context)


@player_required
@sensitive_post_parameters()
def delete_account(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    if is_last_superuser(player):
        messages.error(request, LAST_SUPERUSER)
        return redirect("account_settings")
    form = DeletionForm(request)
    if not form.is_valid():
        return render(request, "profiles/delete.html", {"form": form})
    leave_all_tables(player)
    deletion.delete_account(player)
    logout(request)
    messages.success(request, _("Your account is deleted."))
    return redirect("lobby")
