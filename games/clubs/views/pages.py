"""What members and would-be members see."""

from datetime import timedelta

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.access import account_required, player_of, player_required
from accounts.models import Player
from games.clubs import membership, nights, seasons
from games.clubs.forms import NewClubForm
from games.clubs.membership import ClubError, Role
from games.clubs.models import Club
from games.clubs.views.access import for_members, membership_of, showing_errors
from games.scoresheets.forms import in_words
from games.tournaments.models import Tournament

CLUBS_A_PAGE = 50
MISSED_AFTER = timedelta(days=2)
LAST_NIGHTS = 10
SEASON_LEADERS = 10


@never_cache
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    user = request.user
    mine = user.memberships.select_related("club") if isinstance(user, Player) else []
    others = Club.objects.filter(is_listed=True).exclude(pk__in=[m.club_id for m in mine])
    page = Paginator(others.order_by("name", "pk"), CLUBS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "clubs/index.html", {"mine": mine, "page": page})


@never_cache
@account_required
def new(request: HttpRequest) -> HttpResponse:
    form = NewClubForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            membership.found(form.instance, player_of(request))
        except ClubError as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(form.instance)
    return render(request, "clubs/form.html", {"form": form, "title": _("Start a club")})


@showing_errors
def join(request: HttpRequest, join_key: str) -> HttpResponse:
    club = Club.objects.filter(join_key=join_key).first()
    if club is None:
        return render(request, "clubs/old_link.html", status=404)
    if (mine := membership_of(request, club)) and mine.role != Role.ASKING:
        return redirect(club)
    if request.method != "POST" or not _has_account(request):
        return _door(request, club, invited=True)
    membership.admit(club, player_of(request))
    messages.success(request, _("Welcome to the club."))
    return redirect(club)


@require_POST
@account_required
@showing_errors
def ask(request: HttpRequest, key: str) -> HttpResponse:
    club = get_object_or_404(Club, key=key)
    membership.ask(club, player_of(request))
    return redirect(club)


@require_POST
@player_required
@showing_errors
def leave(request: HttpRequest, key: str) -> HttpResponse:
    if mine := membership_of(request, get_object_or_404(Club, key=key)):
        if mine.uses_code:
            raise ClubError(_("Your code ends when you leave. Set a password first."))
        membership.remove(mine)
    return redirect("clubs:index")


@never_cache
@require_safe
def detail(request: HttpRequest, key: str) -> HttpResponse:
    club = get_object_or_404(Club, key=key)
    mine = membership_of(request, club)
    if mine is None or mine.role == Role.ASKING:
        return _door(request, club, has_asked=mine is not None)
    every_season, stages = list(club.seasons.all()), Tournament.Stage
    begun = [season for season in every_season if season.first_day <= timezone.localdate()]
    table = seasons.table_of(begun[0]) if begun else None
    repeating = nights.repeating(club)
    # A week that is called off still carries the repeat, and one that nobody came to is dropped.
    shown = Q(stage__in=(stages.OPEN, stages.RUNNING)) | Q(
        pk__in=club.weeklies.values("tournament")
    )
    missed = Q(stage=stages.OPEN, starts_at__lt=timezone.now() - MISSED_AFTER)
    coming = club.tournaments.filter(shown).exclude(missed)
    coming = coming.order_by(F("starts_at").asc(nulls_first=True))
    context = {
        "club": club,
        "mine": mine,
        "asking": club.memberships.filter(role=Role.ASKING).count() if mine.is_organiser else 0,
        "coming": coming,
        "weekly": {night.pk for night in coming if nights.series_of(night) in repeating},
        "played": club.tournaments.filter(stage=stages.OVER).order_by("-finished_at")[:LAST_NIGHTS],
        "tables": club.tables.select_related("standing"),
        "presets": [(preset, in_words(preset.options.rules)) for preset in club.presets.all()],
        "seasons": every_season,
        "current": table and table | {"rows": table["rows"][:SEASON_LEADERS]},
    }
    return render(request, "clubs/detail.html", context)


@require_safe
@for_members
def season(request: HttpRequest, club: Club, pk: int) -> HttpResponse:
    table = seasons.table_of(get_object_or_404(club.seasons, pk=pk))
    context = {"club": club, "mine": membership_of(request, club)}
    return render(request, "clubs/season.html", context | table)


def _has_account(request: HttpRequest) -> bool:
    return isinstance(request.user, Player) and not request.user.is_guest


def _door(request: HttpRequest, club: Club, **shown: bool) -> HttpResponse:
    context = {"club": club, "has_account": _has_account(request)}
    return render(request, "clubs/door.html", context | shown)
