"""The club's settings, rules, tables, weekly nights and seasons."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Manager
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import player_of
from games.clubs import nights
from games.clubs.forms import ClubForm, PresetForm, SeasonForm
from games.clubs.membership import ClubError, changing
from games.clubs.models import Club, Preset, Season
from games.clubs.views.access import for_organisers
from games.standing import tables
from games.tournaments.models import Tournament

MAX_OF_EACH = 30  # presets, standing tables and seasons


@for_organisers
def settings(request: HttpRequest, club: Club) -> HttpResponse:
    # A copy, so that a refused name does not show on the page.
    form = ClubForm(_posted(request), instance=Club.objects.get(pk=club.pk))
    if form.is_valid():
        form.instance.save(update_fields=list(form.fields))
        return redirect(club)
    return render(request, "clubs/settings.html", {"club": club, "form": form})


@require_POST
@for_organisers
def delete(request: HttpRequest, club: Club) -> HttpResponse:
    with changing(club):
        if club.tournaments.filter(stage=Tournament.Stage.RUNNING).exists():
            raise ClubError(_("A tournament of the club is under way. End it first."))
        club.delete()
    messages.success(request, _("The club is deleted."))
    return redirect("clubs:index")


@require_POST
@for_organisers
def weekly(request: HttpRequest, club: Club, pk: int) -> HttpResponse:
    tournament = get_object_or_404(club.tournaments, pk=pk)
    (nights.stop_repeating if "stop" in request.POST else nights.repeat_weekly)(club, tournament)
    return redirect(club)


@for_organisers
def preset(request: HttpRequest, club: Club, pk: int | None = None) -> HttpResponse:
    saved = get_object_or_404(club.presets, pk=pk) if pk else Preset(club=club, values={})
    if pk and "delete" in request.POST:
        saved.delete()
        return redirect(club)
    if not pk and _is_full(request, club.presets):
        return redirect(club)
    form = PresetForm(_posted(request), initial={"name": saved.name, **saved.values})
    if form.is_valid():
        saved.name, saved.values = form.cleaned_data["name"], form.chosen()
        saved.save()
        return redirect(club)
    context = {"club": club, "form": form, "title": _("The club's rules"), "deletable": bool(pk)}
    return render(request, "clubs/preset.html", context)


@require_POST
@for_organisers
def add_table(request: HttpRequest, club: Club, pk: int) -> HttpResponse:
    rules = get_object_or_404(club.presets, pk=pk)
    with changing(club):
        if not _is_full(request, club.tables):
            namesakes = club.tables.filter(standing__name__startswith=rules.name[:50]).count()
            name = f"{rules.name[:50]} {namesakes + 1}" if namesakes else rules.name
            try:
                standing = tables.create(player_of(request), name, rules.options)
            except ValidationError as refusal:
                raise ClubError(refusal.messages[0]) from refusal
            club.tables.create(standing=standing)
    return redirect(club)


@require_POST
@for_organisers
def remove_table(request: HttpRequest, club: Club, pk: int) -> HttpResponse:
    """The table and its tally stay, for those who have its link."""
    club.tables.filter(pk=pk).delete()
    return redirect(club)


@for_organisers
def season(request: HttpRequest, club: Club, pk: int | None = None) -> HttpResponse:
    new = Season(club=club, first_day=timezone.localdate())
    saved = get_object_or_404(club.seasons, pk=pk) if pk else new
    if pk and "delete" in request.POST:
        saved.delete()
        return redirect(club)
    if not pk and _is_full(request, club.seasons):
        return redirect(club)
    form = SeasonForm(_posted(request), instance=saved)
    if form.is_valid():
        return redirect(form.save())
    context = {"club": club, "form": form, "title": _("Season"), "deletable": bool(pk)}
    return render(request, "clubs/form.html", context)


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def _is_full(request: HttpRequest, things: Manager[Any]) -> bool:
    if is_full := things.count() >= MAX_OF_EACH:
        messages.error(request, _("The club has as many of these as it can. Remove one first."))
    return is_full
