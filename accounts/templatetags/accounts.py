"""What templates need to know about the visitor."""

from typing import Any

from django import template
from django.http import HttpRequest

from accounts import sessions
from accounts.access import current_page, next_page
from accounts.forms import GuestNameForm
from accounts.guests import chosen_name
from accounts.models import FailedMail

register = template.Library()

# Nobody comes for these pages: they are on the way to the one that `next` names.
ON_THE_WAY = {
    "login",
    "logout",
    "signup",
    "guest",
    "guest_name",
    "sign_in_link",
    "password_reset",
    "password_reset_done",
    "password_reset_confirm",
}


@register.filter
def destination(request: HttpRequest | str) -> str:
    """Where a link to sign in or sign up should lead afterwards."""
    if not isinstance(request, HttpRequest):  # some error pages are drawn without one
        return "/"
    on_the_way = request.resolver_match and request.resolver_match.url_name in ON_THE_WAY
    return next_page(request) if on_the_way else current_page(request)


@register.filter
def page_to_reload(request: HttpRequest | str) -> str:
    return current_page(request) if isinstance(request, HttpRequest) else "/"


@register.filter
def is_banned(request: HttpRequest | str) -> bool:
    return (
        isinstance(request, HttpRequest)
        and hasattr(request, "user")
        and sessions.is_banned(request)
    )


@register.inclusion_tag("accounts/guest_name_form.html", takes_context=True)
def guest_name_form(
    context: template.RequestContext, target: str, button: str, form: GuestNameForm | None = None
) -> dict[str, Any]:
    """Asks for a name, makes the visitor a guest if they are signed out, and leads to `target`."""
    guest = sessions.guest_of(context.request)
    form = form or GuestNameForm(initial={"name": chosen_name(guest) if guest else ""})
    return {"form": form, "next": target, "button": button}


@register.simple_tag
def failed_mail_count() -> int:
    return FailedMail.objects.count()
