"""A player's own settings: display name, e-mail address and API tokens."""

from typing import Any

from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts import tokens
from accounts.access import account_required, player_of, player_required
from accounts.forms import ProfileForm, TokenForm
from accounts.models import Player


@never_cache
@player_required
@sensitive_post_parameters()
def account_settings(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" or player_of(request).is_guest:
        return _page(request)
    form = ProfileForm(request, request.POST)
    if form.is_valid():
        try:
            form.instance.save(update_fields=["display_name", "email"])
        except IntegrityError:
            form.add_error("display_name", _("This name is taken."))
        else:
            messages.success(request, _("Your settings are saved."))
            return redirect("account_settings")
    return _page(request, profile_form=form)


@never_cache
@account_required
def create_token(request: HttpRequest) -> HttpResponse:
    """Answers with the page itself: a redirect would have to store the secret on the way."""
    if request.method != "POST":
        return redirect("account_settings")
    form = TokenForm(request.POST)
    with transaction.atomic():
        player = Player.objects.select_for_update(no_key=True).get(pk=player_of(request).pk)
        if tokens.api_tokens(player).count() >= tokens.MAX_API_TOKENS:
            full = _("You may have %(limit)d tokens. Revoke one first.")
            form.add_error(None, full % {"limit": tokens.MAX_API_TOKENS})
        if not form.is_valid():
            return _page(request, token_form=form)
        [secret] = tokens.issue_api_tokens([player], form.cleaned_data["label"])
    return _page(request, new_token=secret)


@require_POST
@player_required
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    tokens.revoke(get_object_or_404(tokens.api_tokens(player_of(request)), pk=pk))
    messages.success(request, _("The token is revoked."))
    return redirect("account_settings")


def _page(request: HttpRequest, **shown: Any) -> HttpResponse:
    context = {
        "profile_form": ProfileForm(request),
        "token_form": TokenForm(),
        "tokens": tokens.api_tokens(player_of(request)),
    }
    return render(request, "accounts/settings.html", context | shown)
