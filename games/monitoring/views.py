"""What an operator's monitoring asks of the worker that answers."""

import asyncio

from django.conf import settings
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from games.okey.refusal import RefusedError
from games.worker.process import Worker, this_worker

DATABASE_PATIENCE_S = 3
MAX_LAG_S = 2


@never_cache
async def healthz(request: HttpRequest) -> JsonResponse:
    """200 when every part is `ok` or `unused`, else 503."""
    worker = this_worker()
    redis = "ok" if worker.fanout.linked else "down"
    parts = {
        "database": "ok" if await _database_answers(worker) else "down",
        "redis": redis if worker.fanout.uses_redis else "unused",
        "loop": "down" if not worker.is_running else "slow" if worker.lag > MAX_LAG_S else "ok",
    }
    return JsonResponse(parts, status=200 if set(parts.values()) <= {"ok", "unused"} else 503)


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    """For staff, or whoever has OKEY_METRICS_TOKEN. Behind a proxy everyone looks local."""
    token, given = settings.METRICS_TOKEN, request.headers.get("Authorization", "")
    if not ((token and constant_time_compare(given, f"Bearer {token}")) or request.user.is_staff):
        raise Http404
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)


async def _database_answers(worker: Worker) -> bool:
    try:
        await asyncio.wait_for(worker.database.run(_ask_database), DATABASE_PATIENCE_S)
    except (RefusedError, TimeoutError):
        return False
    return True


def _ask_database() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM games_table LIMIT 1")
