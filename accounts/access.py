"""Who may open a page, and the way back to it after signing in."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast
from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from accounts.models import Player

View = TypeVar("View", bound=Callable[..., HttpResponseBase])

PRESSED = "pressed_while_signed_out"


def player_required(view: View) -> View:
    """The sign-in page offers guest play and sign-up too, and each leads back here."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.user.is_authenticated:
            return view(request, *args, **kwargs)
        if "X-CSRFToken" in request.headers:  # a script would take the sign-in page for success
            return JsonResponse({"error": _("You are signed out.")}, status=401)
        if request.method == "POST":
            messages.warning(request, _("You were signed out. Sign in, and then try again."))
        return redirect_to_login(current_page(request))

    return cast(View, guarded)


def account_required(view: View) -> View:
    """For what a guest does not have, such as a password. A guest is sent to sign up."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if player_of(request).is_guest:
            return redirect_to_login(current_page(request), "signup")
        return view(request, *args, **kwargs)

    return player_required(cast(View, guarded))


def resumed_after_sign_in(view: View) -> View:
    """For a button with no fields: pressed while signed out, it takes effect on coming back."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            if request.method == "POST":
                request.session[PRESSED] = request.path
            return redirect_to_login(request.path)
        if request.session.pop(PRESSED, None) == request.path:
            request.method = "POST"
        return view(request, *args, **kwargs)

    return cast(View, guarded)


def player_of(request: HttpRequest) -> Player:
    """The signed-in player, in a view behind `player_required`."""
    if not isinstance(request.user, Player):
        raise PermissionDenied
    return request.user


def current_page(request: HttpRequest) -> str:
    """The page that the visitor is looking at. A form's own address may not be a page."""
    if request.method != "POST":
        return request.get_full_path()
    referrer = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(referrer, request.get_host()):
        return "/"
    return urlsplit(referrer)._replace(scheme="", netloc="").geturl()


def next_page(request: HttpRequest) -> str:
    """What the visitor came for, and never a page of another site."""
    page = request.POST.get("next") or request.GET.get("next", "")
    is_here = page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)
    return page if is_here else "/"
