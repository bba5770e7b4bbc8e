"""Accounts that a program plays. The mark is for good."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.access import account_required, player_of
from games.moderation.sanctions import mark_as_bot


@never_cache
@account_required
def declare_bot(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    is_too_late = player.seats.filter(table__rated=True).exists()
    if request.method == "POST" and not is_too_late:
        mark_as_bot(player)
    if player.is_bot:
        messages.success(request, _("This is a bot account."))
        return redirect("account_settings")
    return render(request, "profiles/declare_bot.html", {"is_too_late": is_too_late})
