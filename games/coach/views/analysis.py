"""The analysis page. The rack is in the address, which is therefore the link to share."""

from datetime import timedelta
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.throttles import Throttle, Throttled, address_of
from games.coach.analysis import ClassicAnalysis, analyse
from games.coach.question import QuestionError, is_whole, read_fields, read_question
from games.live.page_pool import run_in_pool

ANALYSES = Throttle("analysis", 60, timedelta(minutes=1))
DISCARDS_SHOWN = 5


@require_safe
def analysis(request: HttpRequest) -> HttpResponse:
    gosterge, rack = (request.GET.get(name, "").strip() for name in ("gosterge", "rack"))
    yuzbir = request.GET.get("game") == "101"
    context: dict[str, object] = {"yuzbir": yuzbir, "gosterge": gosterge, "rack": rack}

    def page(status: int = HTTPStatus.OK, **more: object) -> HttpResponse:
        return render(request, "coach/analysis.html", context | more, status=status)

    if not gosterge and not rack:
        return page()
    if not gosterge and not is_whole(rack):
        return page(HTTPStatus.BAD_REQUEST, error=_("Give the gösterge too."))
    try:
        question = read_question(rack) if is_whole(rack) else read_fields(yuzbir, gosterge, rack)
        ANALYSES.spend(address_of(request))
    except QuestionError as error:
        return page(HTTPStatus.BAD_REQUEST, error=_(error.message) % {"token": error.token})
    except Throttled as refusal:
        return page(HTTPStatus.TOO_MANY_REQUESTS, error=str(refusal))
    if is_whole(rack):
        context |= {"yuzbir": question.yuzbir, "gosterge": question.gosterge}
        context["rack"] = rack if "/" in rack else " ".join(question.rack)
    answer = run_in_pool(analyse, question)
    discards = answer.discards[:DISCARDS_SHOWN]
    if isinstance(answer, ClassicAnalysis):
        discards = tuple(each for each in answer.discards if each.needs == answer.needs)
    elif answer.finish:
        discards = tuple(each for each in answer.discards if each.wins)
    return page(analysis=answer, discards=discards)
