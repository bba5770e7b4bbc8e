from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from msgspec.structs import replace

from accounts.access import player_of, player_required
from accounts.throttles import Throttle, Throttled
from games.okey.refusal import RefusedError
from games.protocol.refusals import in_words
from games.rulesets.resolve import resolve
from games.tournaments.clubs import clubs
from games.tournaments.creating import club_run_by, create
from games.tournaments.forms import TournamentForm
from games.tournaments.models import Tournament

NEW_TOURNAMENTS = Throttle("tournament", 30, timedelta(hours=1))


@player_required
def new(request: HttpRequest) -> HttpResponse:
    """The query may name a `club`, and give any field its first value."""
    try:
        key = request.GET.get("club")
        club_id = club_run_by(key, player_of(request)) if key else None
    except RefusedError as refused:
        raise PermissionDenied(in_words(refused)) from None
    form = TournamentForm(request.POST or None, initial=request.GET.dict())
    if form.is_valid():
        try:
            tournament = _create(request, form, club_id)
        except RefusedError as refused:
            form.add_error(None, in_words(refused))
        except Throttled as throttled:
            form.add_error(None, str(throttled))
        else:
            page = "tournaments:names" if tournament.real_tables else "tournaments:detail"
            return redirect(page, tournament.id)
    club = club_id and clubs().link(club_id)
    return render(request, "tournaments/new.html", {"form": form, "club": club})


def _create(request: HttpRequest, form: TournamentForm, club_id: int | None) -> Tournament:
    player, setup = player_of(request), replace(form.setup(), club_id=club_id)
    NEW_TOURNAMENTS.spend(player.public_id)
    if (chosen := request.POST.getlist("house_rules")) and not setup.real_tables:
        rules = resolve(chosen, player.pk, setup.options.rules.game_type)
        options = replace(setup.options, house_rules=rules)
        setup = replace(setup, options=options)
    return create(setup, player)
