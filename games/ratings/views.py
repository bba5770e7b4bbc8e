from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.ratings.models import ESTABLISHED_AFTER, Rating, Variant

PLAYERS_PER_PAGE = 50


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    asked = request.GET.get("variant", "")
    variant = Variant(asked) if asked in Variant.values else Variant.CLASSIC
    ratings = (
        Rating.objects.filter(variant=variant, player__is_active=True)
        .select_related("player")
        .alias(provisional=Q(matches__lt=ESTABLISHED_AFTER))
        .order_by("provisional", "-mu", "pk")
    )
    context = {
        "page": Paginator(ratings, PLAYERS_PER_PAGE).get_page(request.GET.get("page")),
        "variant": variant,
        "variants": list(Variant),
        "established_after": ESTABLISHED_AFTER,
    }
    return render(request, "ratings/leaderboard.html", context)
