from django.core.paginator import Paginator
from django.db.models import F, Q, Window
from django.db.models.functions import Rank, Round
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.ratings.models import ESTABLISHED_AFTER, Rating, Variant
from games.ratings.skill import POINTS_PER_MU

PLAYERS_PER_PAGE = 50


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    asked = request.GET.get("variant", "")
    variant = Variant(asked) if asked in Variant.values else Variant.CLASSIC
    ratings = (
        Rating.objects.filter(variant=variant, player__is_active=True, player__is_bot=False)
        .select_related("player")
        .alias(provisional=Q(matches__lt=ESTABLISHED_AFTER))
        # Those who show the same number share a place.
        .annotate(
            place=Window(Rank(), order_by=["provisional", Round(F("mu") * POINTS_PER_MU).desc()])
        )
        .order_by("provisional", "-mu", "pk")
    )
    context = {
        "page": Paginator(ratings, PLAYERS_PER_PAGE).get_page(request.GET.get("page")),
        "variant": variant,
        "variants": list(Variant),
        "established_after": ESTABLISHED_AFTER,
    }
    return render(request, "ratings/leaderboard.html", context)
