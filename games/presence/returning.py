"""Answers a crowd's requests for socket tokens together, ahead of the queue of pages."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.request import split_domain_port, validate_host
from django.urls import reverse
from django.utils.cache import add_never_cache_headers

from accounts.returning import first_tokens
from games.live.database import Batches, Database
from games.okey.refusal import RefusedError


class ReturningPages:
    def __init__(self, database: Database) -> None:
        self._path = reverse("socket_token")
        self._tokens = Batches(database, first_tokens)

    async def answer(self, request: HttpRequest) -> HttpResponse | None:
        """None leaves the request to Django, which gives every refusal."""
        if (request.method, request.path) != ("GET", self._path) or not _passes_middleware(request):
            return None
        key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
        try:
            token = await self._tokens.add(key) if key.isascii() and key.isalnum() else None
        except RefusedError:
            return None
        if token is None:
            return None
        response = JsonResponse({"token": token}, headers={"X-Content-Type-Options": "nosniff"})
        response["Content-Length"] = len(response.content)
        add_never_cache_headers(response)
        return response


def _passes_middleware(request: HttpRequest) -> bool:
    host, _ = split_domain_port(request.META.get("HTTP_HOST", ""))
    is_secure = request.is_secure() or not settings.SECURE_SSL_REDIRECT
    return is_secure and validate_host(host, settings.ALLOWED_HOSTS)
