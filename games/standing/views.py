"""A player's standing tables, and the page behind each one's link."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST, require_safe

from accounts.access import player_of, player_required
from accounts.guests import needs_a_name
from games.models import Table
from games.okey.refusal import RefusedError
from games.protocol.refusals import in_words
from games.standing import tables, tally
from games.standing.forms import NameForm, NewForm
from games.standing.models import Member, StandingTable


@never_cache
@player_required
def own_tables(request: HttpRequest) -> HttpResponse:
    player, form = player_of(request), NewForm(request.POST or None)
    if form.is_valid():
        try:
            return redirect(tables.create(player, form.cleaned_data["name"], form.options()))
        except ValidationError as refusal:
            form.add_error(None, refusal)
    return render(request, "standing/list.html", {"form": form, "tables": tables.tables_of(player)})


@never_cache
@player_required
def keep(request: HttpRequest, table_id: int) -> HttpResponse:
    """Makes a standing table of one that the player has created."""
    player = player_of(request)
    table = get_object_or_404(Table, pk=table_id, creator=player)
    if standing := tables.behind(table, player):
        return redirect(standing)
    form = NameForm(request.POST or None, initial={"name": table.name})
    if form.is_valid():
        try:
            return redirect(tables.create(player, form.cleaned_data["name"], table.options, table))
        except ValidationError as refusal:
            form.add_error(None, refusal)
    return render(request, "standing/list.html", {"form": form, "options": table.options})


@require_safe
@never_cache
def standing_table(request: HttpRequest, key: str) -> HttpResponse:
    standing = get_object_or_404(StandingTable, key=key)
    context = {
        "standing": standing,
        "names": tables.names_at(standing),
        "tally": tally.lines(standing),
        "needs_a_name": needs_a_name(request.user),
        "is_listed": standing.members.filter(player__pk=request.user.pk or 0, listed=True).exists(),
        "form": NameForm(initial={"name": standing.name}, auto_id="table_%s"),
    }
    return render(request, "standing/table.html", context)


@require_GET  # so that the way through the sign-in page or the guest's name ends in the seat
@never_cache
@player_required
def play(request: HttpRequest, key: str) -> HttpResponse:
    standing = get_object_or_404(StandingTable, key=key)
    try:
        table_id = tables.match_for(standing, player_of(request))
    except RefusedError as refusal:
        messages.error(request, in_words(refusal))
        return redirect(standing)
    return redirect(f"{reverse('table', args=[table_id])}?sit")


@require_POST
@player_required
def rename(request: HttpRequest, key: str) -> HttpResponse:
    standing, form = get_object_or_404(_owned(request), key=key), NameForm(request.POST)
    if form.is_valid():
        standing.name = form.cleaned_data["name"]
        standing.save(update_fields=["name"])
    else:
        messages.error(request, f"{form['name'].label}: {form.errors['name'][0]}")
    return redirect(standing)


@require_POST
@player_required
def remove(request: HttpRequest, key: str) -> HttpResponse:
    """Its owner deletes it. Anyone else takes it off their list, and stays in the tally."""
    _owned(request).filter(key=key).delete()
    Member.objects.filter(standing__key=key, player=player_of(request)).update(listed=False)
    return redirect("standing_tables")


def _owned(request: HttpRequest) -> QuerySet[StandingTable]:
    return player_of(request).standing_tables.all()
