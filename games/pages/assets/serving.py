"""Static files have two addresses.

`/static/VERSION/NAME`, which `{% static %}` gives, is packed and never changes.
`/static/NAME` is the file as written, which a browser must ask about each time.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotAllowed
from django.utils.cache import get_conditional_response

from games.pages.assets.snapshot import VERSION_LENGTH
from games.pages.assets.templates import texts_at_start
from games.pages.assets.versions import Versions

Handler: TypeAlias = Callable[[HttpRequest], HttpResponseBase]

ADDRESS = re.compile(rf"(?:([0-9a-f]{{{VERSION_LENGTH}}})/)?(.*)", re.DOTALL)
ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))")
FOR_EVER = "public, max-age=31536000, immutable"


@cache
def versions() -> Versions:
    return Versions(settings.DATA_DIR / "static")


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(name if settings.DEBUG else f"{versions().current.version}/{name}")


def middleware(get_response: Handler) -> Handler:
    # Read now, before an upgrade can change the folders.
    versions()
    texts_at_start()

    def serve(request: HttpRequest) -> HttpResponseBase:
        versions().notice_edits()
        if request.path.startswith(settings.STATIC_URL):
            return _static_file(request, request.path.removeprefix(settings.STATIC_URL))
        return get_response(request)

    return serve


def _static_file(request: HttpRequest, address: str) -> HttpResponseBase:
    if request.method not in ("GET", "HEAD"):
        return HttpResponseNotAllowed(["GET", "HEAD"])
    [(version, name), *_] = ADDRESS.findall(address)
    snapshot = versions().find(version) if version else versions().current
    if not snapshot or name not in snapshot.files:
        return HttpResponse(status=404, headers={"Cache-Control": "no-store"})

    asset = snapshot.asset(name, packed=bool(version))
    headers = {
        "Cache-Control": FOR_EVER if version else "max-age=0, must-revalidate",
        "ETag": f'W/"{version or snapshot.version}"',
        "Vary": "Accept-Encoding",
        "Access-Control-Allow-Origin": "*",  # other sites may embed the board
    }
    body = asset.body
    if ACCEPTS_GZIP.search(request.headers.get("Accept-Encoding", "")):
        body, headers["Content-Encoding"] = asset.gzipped, "gzip"
    headers["Content-Length"] = str(len(body))
    response = HttpResponse(
        body if request.method == "GET" else b"", asset.content_type, headers=headers
    )
    return get_conditional_response(request, headers["ETag"], response=response) or response
