"""The translations that scripts use."""

import json
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.views.i18n import JavaScriptCatalog


class _BareCatalog(JavaScriptCatalog):
    """Leaves out Django's helper functions and date formats: i18n.js needs neither."""

    def render_to_response(self, context: dict[str, Any], **_: Any) -> HttpResponse:
        entries = json.dumps(context["catalog"], ensure_ascii=False, separators=(",", ":"))
        plural = context["plural"] or "n != 1"
        return HttpResponse(
            f"globalThis.django={{catalog:{entries},pluralidx:(n)=>Number({plural})}};\n"
        )


def script_catalogue(language: str) -> str:
    with translation.override(language):
        # Naming a package keeps the admin's strings out; LOCALE_PATHS is always read.
        return _BareCatalog().get(HttpRequest(), packages="games").content.decode()
