"""Changing who is signed in in a browser."""

from django.contrib.auth import SESSION_KEY, login, logout
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Player
from accounts.signals import guest_left


def sign_in(request: HttpRequest, player: Player) -> None:
    if request.user.is_authenticated and request.user != player:
        sign_out(request, successor=player)
    csrf_secret = request.META.get("CSRF_COOKIE")
    login(request, player)
    if player.is_guest:
        request.session.save()  # after a sign-out it has no key yet
        player.browsers.get_or_create(session_key=request.session.session_key)
    else:
        player.browsers.all().delete()
    if csrf_secret:
        # Django replaces it, which would spoil the forms in every other tab.
        request.META["CSRF_COOKIE"] = csrf_secret


def sign_out(request: HttpRequest, successor: Player | None = None) -> None:
    guest = guest_of(request)
    if guest and (successor or not is_guest_elsewhere_too(request)):
        guest_left.send(Player, guest=guest, successor=successor)
    logout(request)


def guest_of(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) and request.user.is_guest else None


def is_guest_elsewhere_too(request: HttpRequest) -> bool:
    if (guest := guest_of(request)) is None:
        return False
    keys = guest.browsers.exclude(session_key=request.session.session_key).values("session_key")
    return Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now()).exists()


def may_lose_guest_unasked(request: HttpRequest) -> bool:
    """A page that has warned of losing the guest names that guest in its form."""
    guest = guest_of(request)
    return guest is not None and request.POST.get("leaving") != guest.public_id


def is_banned(request: HttpRequest) -> bool:
    """Whether this browser is signed out only because its player is banned."""
    if request.user.is_authenticated or SESSION_KEY not in request.session:
        return False
    banned = Player.objects.filter(is_active=False, deleted_at=None)
    return banned.filter(pk=request.session[SESSION_KEY]).exists()
