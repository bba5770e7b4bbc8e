"""What a player can do about someone else's chat: mute them, or report a line."""

from datetime import timedelta

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from accounts.access import player_of, player_required
from accounts.models import Player
from accounts.throttles import Throttle, Throttled
from games.chat.hearing import lines_heard_by
from games.moderation.reports import file_report

MAX_MUTES = 200
REPORTS = Throttle("report", 10, timedelta(hours=1))


class SpeakerForm(forms.Form):
    speaker = forms.ModelChoiceField(Player.objects.all(), to_field_name="public_id")


class LineForm(forms.Form):
    line = forms.IntegerField()


@require_GET
@never_cache
def mutes(request: HttpRequest) -> JsonResponse:
    muted: list[str] = []
    if isinstance(request.user, Player):
        muted += request.user.mutes.values_list("muted__public_id", flat=True)
        muted += request.user.blocks.values_list("blocked__public_id", flat=True)
    return JsonResponse({"muted": muted, "csrf": get_token(request)})


@require_POST
@player_required
def mute(request: HttpRequest) -> JsonResponse:
    player, form = player_of(request), SpeakerForm(request.POST)
    if not form.is_valid() or form.cleaned_data["speaker"] == player:
        return _refusal(_("There is no such player to mute."), 404)
    speaker = form.cleaned_data["speaker"]
    if player.mutes.exclude(muted=speaker).count() >= MAX_MUTES:
        full = _("You may mute %(limit)d players. Unmute someone in your settings first.")
        return _refusal(full % {"limit": MAX_MUTES}, 400)
    player.mutes.get_or_create(muted=speaker)
    return JsonResponse({})


@require_POST
@player_required
def report(request: HttpRequest) -> JsonResponse:
    """The line must be a stored one that they could have heard: reports are in their export."""
    player, form = player_of(request), LineForm(request.POST)
    try:
        REPORTS.spend(player.public_id)
    except Throttled as refusal:
        return _refusal(str(refusal), 429)
    heard = lines_heard_by(player.public_id).exclude(player=player)
    message = heard.filter(pk=form.cleaned_data["line"]).first() if form.is_valid() else None
    if message is None:
        return _refusal(_("That message was not found."), 404)
    file_report(player, message)
    return JsonResponse({})


@player_required
def muted_players(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    if request.method == "POST":
        form = SpeakerForm(request.POST)
        if form.is_valid():
            player.mutes.filter(muted=form.cleaned_data["speaker"]).delete()
        return redirect("muted_players")
    muted = [mute.muted for mute in player.mutes.select_related("muted").order_by("pk")]
    return render(request, "profiles/muted.html", {"muted": muted})


def _refusal(text: str, status: int) -> JsonResponse:
    return JsonResponse({"error": text}, status=status)
