"""The pages and buttons that change a tournament."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from accounts.access import player_of, player_required, resumed_after_sign_in
from games.okey.refusal import RefusedError
from games.protocol.refusals import in_words
from games.tournaments import entries, organising
from games.tournaments.forms import CorrectionForm, NamesForm
from games.tournaments.models import Tournament
from games.tournaments.views.showing import entrants_of, is_organiser, names_at


@contextmanager
def _refusal_as_message(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except RefusedError as refused:
        messages.error(request, in_words(refused))


def _organised(request: HttpRequest, tournament_id: int) -> Tournament:
    tournament = get_object_or_404(Tournament, pk=tournament_id)
    if not is_organiser(request, tournament):
        raise PermissionDenied(_("Only the organiser can do that."))
    return tournament


def _number(request: HttpRequest, name: str) -> int:
    text = request.POST.get(name) or "0"
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        raise BadRequest(name)
    return int(text)


@resumed_after_sign_in
def join(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = get_object_or_404(Tournament, pk=tournament_id)
    if request.method == "POST":
        with _refusal_as_message(request):
            entries.join(tournament_id, player_of(request))
    return redirect(tournament)


@player_required
def press(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament, player = get_object_or_404(Tournament, pk=tournament_id), player_of(request)
    with _refusal_as_message(request):
        match request.POST.get("do"):
            case "leave":
                entries.leave(tournament_id, player)
            case "start":
                organising.start(tournament_id, player)
            case "go_on":
                organising.go_on(tournament_id, player, _number(request, "tour"))
            case "pause" | "resume" as verb:
                organising.set_paused(tournament_id, player, paused=verb == "pause")
    return redirect(tournament)


@player_required
def stop(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = _organised(request, tournament_id)
    if request.method != "POST":
        return render(request, "tournaments/stop.html", {"tournament": tournament})
    with _refusal_as_message(request):
        organising.stop(tournament_id, player_of(request))
    return redirect(tournament)


@player_required
def add_names(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament, form = _organised(request, tournament_id), NamesForm(request.POST or None)
    if form.is_valid():
        try:
            entries.add_names(tournament_id, player_of(request), form.cleaned_data["names"])
        except RefusedError as refused:
            form.add_error(None, in_words(refused))
        else:
            return redirect(tournament)
    return render(request, "tournaments/names.html", {"tournament": tournament, "form": form})


@player_required
def entrants(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament, player = _organised(request, tournament_id), player_of(request)
    if request.method != "POST":
        context = {"tournament": tournament, "entrants": entrants_of(tournament).values()}
        return render(request, "tournaments/entrants.html", context)
    entrant = _number(request, "entrant")
    with _refusal_as_message(request):
        match request.POST.get("do"):
            case "remove":
                entries.remove(tournament_id, player, entrant)
            case "take_back":
                entries.take_back(tournament_id, player, entrant)
            case "pair":
                entries.set_partner(tournament_id, player, entrant, _number(request, "partner"))
    return redirect("tournaments:entrants", tournament_id)


@player_required
def correct(request: HttpRequest, tournament_id: int, match_id: int) -> HttpResponse:
    tournament = _organised(request, tournament_id)
    match = get_object_or_404(tournament.matches, pk=match_id)
    # The organiser may be playing the same deals.
    is_hidden = tournament.duplicate and tournament.matches.filter(tour=match.tour, ended=False)
    totals = () if is_hidden else match.totals or ()
    form = CorrectionForm(
        names_at(match, tournament, entrants_of(tournament)),
        request.POST or None,
        initial={f"total{seat}": total for seat, total in enumerate(totals)},
    )
    if form.is_valid():
        with _refusal_as_message(request):
            reason = form.cleaned_data["reason"]
            organising.correct(match, player_of(request), form.totals(), reason)
        return redirect(tournament)
    tour = tournament.name_of_tour(match.tour)
    context = {"tournament": tournament, "match": match, "tour": tour, "form": form}
    return render(request, "tournaments/correct.html", context)
