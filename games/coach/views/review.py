"""The review of a finished round, for its replay."""

from datetime import timedelta
from http import HTTPStatus

import msgspec
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from accounts.throttles import Throttle, Throttled, address_of
from games.books import finished_steps
from games.coach.review import RoundStep, review
from games.live.page_pool import run_in_pool
from games.table.log import Step

REVIEWS = Throttle("review", 20, timedelta(minutes=1))
KEPT_SECONDS = 3600


@require_safe
def round_review(request: HttpRequest, table_id: int, deal: int) -> HttpResponse:
    # Read before the cache, so that a round that has been deleted has no review either.
    steps = finished_steps(table_id, deal)
    if steps is None:
        message = _("Only a finished round can be reviewed.")
        return JsonResponse({"error": message}, status=HTTPStatus.NOT_FOUND)
    key = f"review {table_id} {deal}"
    if (body := cache.get(key)) is None:
        try:
            REVIEWS.spend(address_of(request))
        except Throttled as refusal:
            return JsonResponse({"error": str(refusal)}, status=HTTPStatus.TOO_MANY_REQUESTS)
        body = _written(steps)
        cache.set(key, body, KEPT_SECONDS)
    return HttpResponse(body, content_type="application/json")


def _written(steps: list[tuple[int, Step]]) -> bytes:
    (first_index, (_before, _deal, dealt)), *rest = steps
    round_steps = [RoundStep(at, old.current, event, new.current) for at, (old, event, new) in rest]
    reviewed = run_in_pool(review, dealt.current, round_steps, first_index)
    return msgspec.json.encode(replace(reviewed, house_rules=bool(dealt.options.house_rules)))
