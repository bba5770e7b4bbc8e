"""The pages that only show. None needs signing in: a private tournament's id is its key."""

from http import HTTPStatus

from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from accounts.models import Player
from games.okey.match import ends_on_points
from games.table.declared import DECLARED, differences
from games.tournaments.clubs import clubs
from games.tournaments.listing import concerning
from games.tournaments.models import Tournament
from games.tournaments.spreadsheet import results_csv
from games.tournaments.views.showing import context_of

LISTED = 30


def index(request: HttpRequest) -> HttpResponse:
    newest = Tournament.objects.exclude(stage=Tournament.Stage.CANCELLED).order_by("-created_at")
    user = request.user
    is_own = Q(id__in=concerning(user) if isinstance(user, Player) else ())
    # Those at real tables name people who never came to this site.
    public = newest.filter(private=False, real_tables=False, club_id=None).exclude(is_own)
    lists = {
        "own": _listed(newest.filter(is_own)),
        "coming": _listed(public.filter(finished_at=None)),
        "finished": _listed(public.exclude(finished_at=None)),
    }
    return render(request, "tournaments/index.html", lists)


def _listed(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    return tournaments.annotate(size=Count("entrants", Q(entrants__withdrawn=False)))[:LISTED]


@never_cache
def detail(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = get_object_or_404(Tournament, pk=tournament_id)
    options = tournament.options
    changed = differences(options)
    about = {
        "club": tournament.club_id and clubs().link(tournament.club_id),
        "options": options,
        "rounds": None if ends_on_points(options.rules) else options.rounds,
        "switches": [
            gettext(d.option.changed) % {"value": changed[d.name]}
            for d in DECLARED
            if d.name in changed and d.option.changed
        ],
        "no_show_seconds": tournament.no_show_ms // 1000,
    }
    return render(request, "tournaments/detail.html", context_of(request, tournament) | about)


@never_cache
def live(request: HttpRequest, tournament_id: int) -> HttpResponse:
    """The part of a page that changes, unless the asker has this version of it."""
    tournament = get_object_or_404(Tournament, pk=tournament_id)
    if request.GET.get("version") == str(tournament.version):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    part = "screen_live" if "screen" in request.GET else "live"
    return render(request, f"tournaments/{part}.html", context_of(request, tournament))


@never_cache
def screen(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = get_object_or_404(Tournament, pk=tournament_id)
    return render(request, "tournaments/screen.html", context_of(request, tournament))


def seating(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = get_object_or_404(Tournament, pk=tournament_id)
    return render(request, "tournaments/seating.html", context_of(request, tournament))


def spreadsheet(_request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = get_object_or_404(Tournament, pk=tournament_id)
    name = f"{slugify(tournament.name, allow_unicode=True) or 'okey'}.csv"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(results_csv(tournament), "text/csv; charset=utf-8", headers=headers)
