"""The pages on which rule sets are listed, read, copied, exported and imported."""

from pathlib import PurePath

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from msgspec import to_builtins

from accounts.access import player_of, player_required, resumed_after_sign_in
from games.houserules.files import MAX_FILE_BYTES, write_file
from games.houserules.problem import InvalidRules, quoted
from games.houserules.secrecy import can_reveal
from games.rulesets import listing, saving
from games.rulesets.models import RuleSet
from games.rulesets.reading import read_apart
from games.rulesets.schema_json import schema
from games.rulesets.wording import with_its_place

PROBLEMS_SHOWN = 5


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    context = {
        "own": listing.owned_by(request.user.pk),
        "presets": listing.presets(),
        "published": listing.published(),
        "max_file_bytes": MAX_FILE_BYTES,
    }
    return render(request, "rulesets/overview.html", context)


@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    return render(request, "rulesets/reference.html", {"schema": schema()})


@require_safe
@never_cache
def schema_json(request: HttpRequest) -> HttpResponse:
    return JsonResponse(schema())


@require_safe
def detail(request: HttpRequest, code: str) -> HttpResponse:
    found = _find(request, code)
    rules = [{**to_builtins(rule), "reveals": can_reveal(rule)} for rule in found.rules]
    if [rule.name for rule in found.rules] == [found.name]:
        rules[0]["name"] = ""  # it is the page's title already
    context = {
        "set": found,
        "is_own": found.is_owned_by(request.user.pk),
        "link": request.build_absolute_uri(found.url),
        "data": {"rules": rules, "schema": schema()},
    }
    return render(request, "rulesets/detail.html", context)


@require_safe
def export(request: HttpRequest, code: str) -> HttpResponse:
    found = _find(request, code)
    filename = "".join(c if c.isalnum() else "-" for c in found.name)
    return HttpResponse(
        write_file(found.name, found.rules),
        content_type="application/json; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{filename}.json")},
    )


@require_http_methods(["GET", "POST"])
@resumed_after_sign_in
def copy(request: HttpRequest, code: str) -> HttpResponse:
    found = _find(request, code)
    if request.method == "GET":
        return redirect(found.url)
    try:
        saved = saving.save_once(player_of(request), found.name, found.rules, source=code)
    except InvalidRules as error:
        return _refused(request, error)
    return redirect("rulesets:edit", saved.code)


@require_POST
@player_required
def delete(request: HttpRequest, code: str) -> HttpResponse:
    RuleSet.objects.filter(owner=player_of(request), code=code).delete()
    if listing.by_code(code, request.user.pk):
        raise Http404  # it is someone else's; a set that is gone already is what was asked for
    messages.success(request, _("The rule set was deleted. Tables that use it keep their copy."))
    return redirect("rulesets:list")


@require_http_methods(["GET", "POST"])
@player_required
def import_file(request: HttpRequest) -> HttpResponse:
    upload = request.FILES.get("file")
    if upload is None:
        messages.error(request, _("Choose a file to import."))
        return redirect("rulesets:list")
    try:
        file = read_apart(upload)
        name = file.name or quoted(PurePath(upload.name or "").stem).strip() or file.rules[0].name
        saved = saving.save_once(player_of(request), name, file.rules)
    except InvalidRules as error:
        return _refused(request, error)
    return redirect(saved)


def _find(request: HttpRequest, code: str) -> listing.ListedSet:
    is_admin = request.user.has_perm("rulesets.change_ruleset")
    found = listing.by_code(code, request.user.pk, withdrawn_too=is_admin)
    if found is None:
        raise Http404
    return found


def _refused(request: HttpRequest, error: InvalidRules) -> HttpResponse:
    for problem in error.problems[:PROBLEMS_SHOWN]:
        messages.error(request, with_its_place(problem))
    return redirect("rulesets:list")
