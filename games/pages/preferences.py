"""How the site looks to a visitor."""

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

# Each is kept in a cookie of its name.
CHOICES = {
    "theme": ("auto", "light", "dark"),
    "size": ("normal", "large"),
    "colour": ("green", "yellow"),
}
COOKIE_SECONDS = 365 * 24 * 3600


@require_POST
def set_theme(request: HttpRequest) -> HttpResponse:
    """Keep how the site looks in cookies, so that the server draws it and no page flashes."""
    chosen = {name: request.POST[name] for name in CHOICES if name in request.POST}
    for name, value in (chosen or {"theme": ""}).items():
        if value not in CHOICES[name]:
            words = {"name": name, "choices": ", ".join(CHOICES[name])}
            return HttpResponseBadRequest(_("The %(name)s must be one of: %(choices)s.") % words)
    target = request.POST.get("next", "")
    is_ours = target.startswith("/") and url_has_allowed_host_and_scheme(target, None)
    response = redirect(target if is_ours else "lobby")
    for name, value in chosen.items():
        response.set_cookie(name, value, max_age=COOKIE_SECONDS, samesite="Lax")
    return response
