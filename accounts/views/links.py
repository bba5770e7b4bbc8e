"""Making a sign-in link, and opening one."""

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import links, sessions
from accounts.access import next_page, player_of, player_required
from accounts.links import Purpose
from accounts.models import Player
from accounts.passwords import MAY_SET_PASSWORD


@never_cache
def open_link(request: HttpRequest, secret: str) -> HttpResponse:
    """Only the page's button uses the link up, because messengers fetch it for a preview."""
    link = links.find_link(secret)
    if link is None or not link.player.is_active:
        context = {"banned": link is not None}
        return render(request, "accounts/link_spent.html", context, status=410)
    lasts = link.purpose == Purpose.CLUB
    unasked = request.user != link.player and sessions.may_lose_guest_unasked(request)
    if request.method != "POST" or unasked:
        return render(request, "accounts/link.html", {"player": link.player, "lasts": lasts})
    if not lasts and not links.use_up(link):
        return render(request, "accounts/link_spent.html", status=410)
    sessions.sign_in(request, link.player)
    messages.success(
        request, _("You are signed in as %(name)s.") % {"name": link.player.display_name}
    )
    if link.purpose == Purpose.RECOVERY and not link.player.is_guest:
        request.session[MAY_SET_PASSWORD] = True
        return redirect("password_change")
    return redirect(next_page(request))


@never_cache
@player_required
def other_device(request: HttpRequest) -> HttpResponse:
    path = None
    if request.method == "POST":
        lifetime = links.DEVICE_LINK_LIFETIME
        path = links.issue_link(request, player_of(request), Purpose.DEVICE, lifetime)
    return render(request, "accounts/other_device.html", {"path": path})


@admin.site.admin_view
def recovery_link(request: HttpRequest, pk: int) -> HttpResponse:
    """For superusers alone, since whoever has the link can become the player."""
    superuser = player_of(request)
    if not superuser.is_superuser:
        raise PermissionDenied
    player, path = get_object_or_404(Player, pk=pk, deleted_at=None), None
    if request.method == "POST" and player.is_active:
        before = set(player.sign_in_links.values_list("pk", flat=True))
        path = links.issue_link(request, player, Purpose.RECOVERY, links.RECOVERY_LINK_LIFETIME)
        if player.sign_in_links.exclude(pk__in=before).exists():
            LogEntry.objects.log_actions(superuser.pk, [player], CHANGE, _("Made a sign-in link."))
    context = {"title": _("Sign-in link"), "player": player, "path": path}
    return render(
        request, "accounts/recovery_link.html", admin.site.each_context(request) | context
    )
