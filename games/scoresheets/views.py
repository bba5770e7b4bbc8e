from datetime import timedelta
from typing import Any

import msgspec
from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Player
from accounts.throttles import Throttle, Throttled, address_of
from games.okey.match import ends_on_points
from games.scoresheets import sheets
from games.scoresheets.forms import EditSheetForm, NewSheetForm, in_words, values_of
from games.scoresheets.models import Sheet
from games.scoresheets.shown import shown

NEW_SHEETS = Throttle("score sheet", 100, timedelta(hours=1))
KEPT = "kept_sheets"  # in the session, so that a keeper with no account finds them again
MOST_LISTED = 20


@never_cache
def new_sheet(request: HttpRequest) -> HttpResponse:
    """The query may fill the form in: with a sheet to play again, or with a club's rules."""
    like = Sheet.objects.filter(watch_key=request.GET.get("like", "").replace("\0", "")).first()
    initial = _values(like) if like else request.GET.dict()
    form = NewSheetForm(request.POST if request.method == "POST" else None, initial=initial)
    user = request.user
    owner = user if isinstance(user, Player) and not user.is_guest else None
    if form.is_valid():
        try:
            NEW_SHEETS.spend(address_of(request))
        except Throttled as refusal:
            form.add_error(None, str(refusal))
        else:
            options = form.options()
            sheet = sheets.open_sheet(form.names(), options.rules, options.rounds, owner=owner)
            return redirect(sheet.keeper_url)
    mine = Q(pk__in=request.session.get(KEPT, [])) | (Q(owner=owner) if owner else Q())
    kept = Sheet.objects.filter(mine).order_by("-changed_at")[:MOST_LISTED]
    return render(request, "scoresheets/new.html", {"form": form, "kept": kept})


@never_cache
@require_safe
def watch(request: HttpRequest, key: str) -> HttpResponse:
    return _page(request, get_object_or_404(Sheet, watch_key=key), keeps=False)


@never_cache
@require_safe
def keep(request: HttpRequest, key: str) -> HttpResponse:
    sheet = get_object_or_404(Sheet, keeper_key=key)
    if sheet.pk not in (kept := request.session.get(KEPT, [])):
        request.session[KEPT] = [sheet.pk, *kept][:MOST_LISTED]
    return _page(request, sheet, keeps=True)


@never_cache
@require_safe
def state(request: HttpRequest, key: str) -> HttpResponse:
    sheet = get_object_or_404(Sheet, watch_key=key)
    if request.GET.get("version") == str(sheet.version):
        return HttpResponse(status=204)
    return JsonResponse(shown(sheet))


@csrf_exempt  # the key in the address is the permission, and no cookie counts
@require_POST
def write(request: HttpRequest, key: str) -> HttpResponse:
    sheet, status, error = get_object_or_404(Sheet, keeper_key=key), 200, ""
    try:
        sheets.write(sheet, msgspec.json.decode(request.body, type=sheets.Change))
    except (msgspec.DecodeError, UnicodeDecodeError) as fault:
        status, error = 400, _("This round cannot be read: %(cause)s") % {"cause": fault}
    except sheets.NotWrittenError as refusal:
        status, error = 409 if isinstance(refusal, sheets.ConflictError) else 400, str(refusal)
    sheet.refresh_from_db()
    return JsonResponse({"sheet": shown(sheet), "error": error}, status=status)


@never_cache
def edit(request: HttpRequest, key: str) -> HttpResponse:
    sheet = get_object_or_404(Sheet, keeper_key=key, is_managed=False)
    if "delete" in request.POST:
        sheet.delete()
        messages.success(request, _("The sheet is deleted."))
        return redirect("yazboz")
    form = EditSheetForm(request.POST if request.method == "POST" else None, initial=_values(sheet))
    if ends_on_points(sheet.rules):
        del form.fields["rounds"]
    if form.is_valid():
        rounds = form.cleaned_data.get("rounds") or sheet.rounds
        sheets.update(sheet, names=form.names(), rounds=rounds)
        return redirect(sheet.keeper_url)
    return render(request, "scoresheets/edit.html", {"form": form, "sheet": sheet})


def _values(sheet: Sheet) -> dict[str, Any]:
    names = {f"name{seat}": name for seat, name in enumerate(sheet.names)}
    return names | values_of(sheet.rules, sheet.rounds)


def _page(request: HttpRequest, sheet: Sheet, *, keeps: bool) -> HttpResponse:
    context = {"sheet": sheet, "state": shown(sheet), "rules": in_words(sheet.rules)}
    return render(request, "scoresheets/sheet.html", context | {"keeps": keeps})
