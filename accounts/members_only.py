"""A club's own site: nobody but its members gets past the sign-in page."""

from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _

from accounts.access import current_page
from accounts.models import Player, SignUpInvitation, SiteSettings

INVITATION = "sign_up_invitation"  # in the session

# The ways in, and pages that check a key of their own. A new page is closed unless it is listed.
OPEN_VIEWS = {
    "login",
    "logout",
    "signup",
    "sign_up_invitation",
    "sign_in_link",
    "password_reset",
    "password_reset_done",
    "password_reset_confirm",
    "set_language",
    "set_theme",
    "manifest",
    "metrics",
    "rules",
    "watch_sheet",
    "sheet_state",
    "keep_sheet",
    "write_sheet",
}
# A guest from before the site was closed may still take their data, or have it deleted.
OPEN_TO_GUESTS = {"export_account", "delete_account"}


class MembersOnlyMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponseBase | None:
        view, user = request.resolver_match and request.resolver_match.view_name, request.user
        if view in OPEN_VIEWS or not site_of(request).members_only:
            return None
        if isinstance(user, Player) and (not user.is_guest or view in OPEN_TO_GUESTS):
            return None
        if view == "socket_token" or "X-CSRFToken" in request.headers:
            return JsonResponse({"error": _("This site is for its members.")}, status=401)
        return redirect_to_login(current_page(request))


def site_of(request: HttpRequest) -> SiteSettings:
    """Read once for each request."""
    if "site_settings" not in vars(request):
        vars(request)["site_settings"] = SiteSettings.current()
    site: SiteSettings = vars(request)["site_settings"]
    return site


def context(request: HttpRequest) -> dict[str, Any]:
    return {"this_site": SimpleLazyObject(lambda: site_of(request))}


def valid_invitation(key: str) -> QuerySet[SignUpInvitation]:
    return SignUpInvitation.objects.filter(key=key, places__gt=0, expires_at__gt=timezone.now())


def may_sign_up(request: HttpRequest) -> bool:
    return not site_of(request).members_only or _held(request).exists()


def take_place(request: HttpRequest) -> bool:
    """False if someone else has just taken the invitation's last place."""
    return not site_of(request).members_only or bool(_held(request).update(places=F("places") - 1))


def may_make_accounts(request: HttpRequest) -> bool:
    """For others, as a club does. On a closed site that is as good as inviting them."""
    may_invite = request.user.has_perm("accounts.add_signupinvitation")
    return may_invite or not site_of(request).members_only


def _held(request: HttpRequest) -> QuerySet[SignUpInvitation]:
    return valid_invitation(request.session.get(INVITATION, ""))
