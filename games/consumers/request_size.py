"""The limit on the body of any HTTP request."""

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _

MAX_BODY_BYTES = 2 * 1024 * 1024


def too_large() -> HttpResponse:
    """In every language, since it is sent before the request has been read."""
    lines = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            sentence = _("That is too large: this site takes at most %(megabytes)d MB at a time.")
        lines.append(sentence % {"megabytes": MAX_BODY_BYTES // 2**20})
    response = HttpResponse("\n".join(lines), "text/plain; charset=utf-8", status=413)
    response["Content-Length"], response["Connection"] = len(response.content), "close"
    return response
