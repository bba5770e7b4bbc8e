"""What an operator's monitoring asks of the worker that answers."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from games.monitoring.health import Health
from games.worker.process import this_worker

_HEALTH = Health()


async def answer_monitor(request: HttpRequest) -> HttpResponse | None:
    """Ahead of Django: a monitor asks by IP address, and must not queue behind slow pages."""
    response: HttpResponse
    if request.path_info == "/healthz":
        parts = await _HEALTH.parts(this_worker())
        response = JsonResponse(parts, status=200 if {*parts.values()} <= {"ok", "unused"} else 503)
    elif request.path_info == "/metrics" and _has_token(request):
        response = _metrics()
    else:
        return None
    add_never_cache_headers(response)
    return response


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    """Without the token it is for staff only. Behind a proxy everyone looks local."""
    if not request.user.is_staff:
        raise Http404
    return _metrics()


def _has_token(request: HttpRequest) -> bool:
    token, given = settings.METRICS_TOKEN, request.headers.get("Authorization", "")
    return bool(token) and constant_time_compare(given, f"Bearer {token}")


def _metrics() -> HttpResponse:
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)
