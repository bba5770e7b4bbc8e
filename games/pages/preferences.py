"""How the site looks to a visitor, and the translations that scripts use."""

import json
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_POST, require_safe
from django.views.i18n import JavaScriptCatalog

# Each is kept in a cookie of its name.
CHOICES = {
    "theme": ("auto", "light", "dark"),
    "size": ("normal", "large"),
    "colour": ("green", "yellow"),
}
COOKIE_SECONDS = 365 * 24 * 3600


class _BareCatalog(JavaScriptCatalog):
    """Leaves out Django's helper functions and date formats: i18n.js needs neither."""

    def render_to_response(self, context: dict[str, Any], **_: Any) -> HttpResponse:
        entries = json.dumps(context["catalog"], ensure_ascii=False, separators=(",", ":"))
        plural = context["plural"] or "n != 1"
        script = f"globalThis.django={{catalog:{entries},pluralidx:(n)=>Number({plural})}};\n"
        return HttpResponse(script, content_type="text/javascript; charset=utf-8")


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


@require_safe
@cache_control(no_cache=True)
@gzip_page
@conditional_page
def js_catalog(request: HttpRequest, language: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        # Naming a package keeps the admin's strings out; LOCALE_PATHS is always read.
        return _BareCatalog().get(request, packages="games")
