"""The page of friends, and what every page asks and does about them."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from accounts.access import player_of, player_required
from accounts.models import Player
from accounts.throttles import Throttled
from games.friends import invitations, lists, relations
from games.okey.refusal import RefusedError
from games.okey.rules import GameType
from games.protocol.refusals import in_words

RELATIONS = {
    "ask": relations.ask,
    "accept": relations.accept,
    "remove": relations.remove,
    "block": relations.block,
    "unblock": relations.unblock,
}
JsonAction = Callable[..., dict[str, Any] | None]


class FriendsForm(forms.Form):
    player = forms.CharField(required=False)  # a public id
    name = forms.CharField(required=False)
    table = forms.IntegerField(required=False, min_value=0, max_value=2**63 - 1)
    game = forms.ChoiceField(required=False, choices=[(game, game) for game in GameType])


@require_GET
@player_required
def friends(request: HttpRequest) -> HttpResponse:
    return render(request, "friends/friends.html")


@require_GET
@never_cache
@player_required
def friends_lists(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    further = lists.further_lists_of(player) if "all" in request.GET else {}
    return JsonResponse({**lists.lists_of(player), **further, "csrf": get_token(request)})


@require_GET
@never_cache
@player_required
def met_at(request: HttpRequest, table_id: int) -> HttpResponse:
    names = lists.met_at(player_of(request), table_id).values_list("display_name", flat=True)
    return JsonResponse({"names": list(names)})


def json_action(act: JsonAction) -> Callable[..., HttpResponse]:
    """Makes a view that passes the player and the form's values, and says why it was refused."""

    @require_POST
    @player_required
    @wraps(act)
    def view(request: HttpRequest, **path: str) -> HttpResponse:
        form = FriendsForm(request.POST)
        if not form.is_valid():
            return JsonResponse({"error": form.errors.as_text()}, status=400)
        try:
            return JsonResponse(act(player_of(request), form.cleaned_data, **path) or {})
        except ValidationError as refusal:
            return JsonResponse({"error": refusal.messages[0]}, status=400)
        except RefusedError as refusal:
            return JsonResponse({"error": in_words(refusal)}, status=400)
        except Throttled as refusal:
            return JsonResponse({"error": str(refusal)}, status=429)

    return view


@json_action
def relate(player: Player, given: dict[str, Any], verb: str) -> dict[str, Any]:
    if verb not in RELATIONS:
        raise Http404
    other = _other(player, given, banned_too=verb in ("remove", "block", "unblock"))
    RELATIONS[verb](player, other)
    if verb in ("remove", "block"):
        invitations.withdraw_between(player, other)
    return {"name": other.display_name, "friends": relations.friends_of(player).contains(other)}


@json_action
def ask_table(player: Player, given: dict[str, Any]) -> None:
    for other in lists.met_at(player, given["table"]):
        relations.ask(player, other)


@json_action
def invite(player: Player, given: dict[str, Any]) -> dict[str, Any]:
    guest, table_id = _other(player, given), given["table"]
    if given["game"]:
        table_id = invitations.invite_to_new_table(player, guest, GameType(given["game"]))
    else:
        invitations.invite(player, guest, table_id)
    return {"table": table_id}


@json_action
def withdraw(player: Player, given: dict[str, Any]) -> None:
    """The guest declines, or the host takes it back."""
    invitations.withdraw_between(player, _other(player, given, banned_too=True), given["table"])


def _other(player: Player, given: dict[str, Any], *, banned_too: bool = False) -> Player:
    named = Player.objects.known_as(given["name"].removeprefix("@"))
    found = named if given["name"] else Player.objects.filter(public_id=given["player"])
    other = found.filter(deleted_at=None).first()
    if other is None or not (other.is_active or banned_too):
        raise ValidationError(_("There is no player of that name."))
    if other == player:
        raise ValidationError(_("That is you."))
    return other
