"""The editor's page, and the requests that it makes. Each carries the set as a file would."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import wraps
from threading import BoundedSemaphore

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from msgspec import to_builtins

from accounts.access import player_of, player_required
from accounts.throttles import Throttle, Throttled, address_of
from games.houserules.files import RuleFile
from games.houserules.problem import InvalidRules, Problem
from games.houserules.secrecy import can_reveal
from games.houserules.validation import read_name
from games.live.page_pool import run_in_pool
from games.okey.rules import GameType, Rules
from games.rulesets import listing, saving
from games.rulesets.reading import read_apart
from games.rulesets.schema_json import schema
from games.rulesets.trial import try_for
from games.rulesets.wording import what_is_wrong

TRIAL_SECONDS = 4.0
TRIALS_PER_PLAYER = Throttle("trial by player", 20, timedelta(minutes=5))
TRIALS_PER_ADDRESS = Throttle("trial by address", 60, timedelta(minutes=5))

# Analyses and reviews wait behind a trial, so one runs at a time.
trial_slot = BoundedSemaphore()


@require_safe
@never_cache
@player_required
def editor(request: HttpRequest, code: str = "") -> HttpResponse:
    found = listing.by_code(code, request.user.pk) if code else None
    if code and not (found and found.is_owned_by(request.user.pk)):
        raise Http404
    data = {
        "name": found.name if found else "",
        "rules": to_builtins(found.rules) if found else [],
        "version": found.saved.version if found and found.saved else "",
        "schema": schema(),
        "urls": {
            "check": reverse("rulesets:check"),
            "try": reverse("rulesets:try"),
            "save": reverse("rulesets:save", args=[code] if code else []),
        },
    }
    return render(request, "rulesets/editor.html", {"set": found, "data": data})


def _takes_a_set(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Calls the view with the checked set. Any refusal is `{"problems": [...]}`."""

    @require_POST
    @wraps(view)
    def checked(request: HttpRequest, **arguments: str) -> HttpResponse:
        if not request.user.is_authenticated:
            return _refusal(_("You are signed out. Sign in in another tab, then try again."), 403)
        try:
            return view(request, read_apart(request), **arguments)
        except Throttled as error:
            return _refusal(str(error), 429)
        except InvalidRules as error:
            return _problems(error.problems, 400)

    return checked


@require_POST
def check(request: HttpRequest) -> HttpResponse:
    try:
        rules = read_apart(request).rules
    except InvalidRules as error:
        return _problems(error.problems, 200)  # they are what was asked for
    return JsonResponse({"problems": [], "reveals": list(map(can_reveal, rules))})


@_takes_a_set
def save(request: HttpRequest, file: RuleFile, code: str = "") -> HttpResponse:
    owner, name = player_of(request), read_name(file.name)
    if code:
        saved = saving.save_changes(owner, code, request.GET.get("version", ""), name, file.rules)
    else:
        saved = saving.save_once(owner, name, file.rules)
    if code and saved.code != code:
        sentence = _(
            "This set was changed or deleted in another window after you opened it. "
            "Nothing was overwritten: your version is saved as “%(name)s”."
        )
        messages.warning(request, sentence % {"name": saved.name})
    return JsonResponse({"url": saved.get_absolute_url()})


@_takes_a_set
def trial(request: HttpRequest, file: RuleFile) -> HttpResponse:
    try:
        game = Rules(GameType(request.GET.get("game_type", GameType.STANDARD)))
        seed = int(request.GET.get("seed", 1))
    except ValueError:
        return _refusal(_("A trial needs a game type and a whole number as its seed."), 400)
    if not trial_slot.acquire(blocking=False):
        return _refusal(_("The bots are busy with another trial. Try again in a moment."), 503)
    try:
        TRIALS_PER_PLAYER.spend(str(request.user.pk))
        TRIALS_PER_ADDRESS.spend(address_of(request))
        report = run_in_pool(try_for, TRIAL_SECONDS, file.rules, game, seed)
    finally:
        trial_slot.release()
    if not report.rounds:
        return _refusal(_("The bots ran out of time before they finished a round."), 503)
    return JsonResponse(to_builtins(report))


def _refusal(text: str, status: int) -> HttpResponse:
    return _problems([Problem("%(text)s", {"text": text})], status)


def _problems(problems: Sequence[Problem], status: int) -> HttpResponse:
    listed = [
        {"rule": p.rule, "action": p.action, "param": p.param, "text": what_is_wrong(p)}
        for p in problems
    ]
    return JsonResponse({"problems": listed}, status=status)
