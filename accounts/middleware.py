"""What every form of the site gets: it outlives its CSRF token, and a repeat does nothing new."""

from collections.abc import Callable
from typing import Any

from asgiref.sync import iscoroutinefunction
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from accounts import repeats


class OwnPagesMiddleware(MiddlewareMixin):
    """Spares a form the CSRF token's check if the browser says that one of our pages sent it.

    No other site can forge `Origin`, and a page left open may have outlived its cookie.
    """

    def process_request(self, request: HttpRequest) -> None:
        if request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}":
            request.csrf_processing_done = True  # type: ignore[attr-defined]


class RepeatedFormsMiddleware(MiddlewareMixin):
    """Must be listed last, because it calls the view.

    It does so in one thread, which finishes even if a second tap cancels the first request.
    """

    def process_view(
        self, request: HttpRequest, view: Callable[..., HttpResponseBase], args: Any, kwargs: Any
    ) -> HttpResponseBase | None:
        if not repeats.is_form(request) or iscoroutinefunction(view):
            return None
        return repeats.once(request, lambda: view(request, *args, **kwargs))
