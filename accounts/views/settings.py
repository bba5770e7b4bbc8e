"""A player's own settings: display name, e-mail address and API tokens."""

from typing import Any

from django.contrib import messages
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import repeats, tokens
from accounts.access import account_required, player_of, player_required
from accounts.forms import ProfileForm, TokenForm
from accounts.models import Token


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
    if form.is_valid():
        label, key = form.cleaned_data["label"], repeats.form_key(request)
        if secret := tokens.issue_form_token(player_of(request), label, key):
            return _page(request, new_token=secret)
        full = _("You may have %(limit)d tokens. Revoke one first.")
        form.add_error(None, full % {"limit": tokens.MAX_API_TOKENS})
    return _page(request, token_form=form)


@never_cache
@player_required
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    token = tokens.api_tokens(player_of(request)).filter(pk=pk).first()
    if token is None:
        if Token.objects.filter(pk=pk).exists():
            raise Http404
    elif request.method == "POST":
        tokens.revoke(token)
    else:
        return render(request, "accounts/revoke_token.html", {"token": token})
    messages.success(request, _("The token is revoked."))
    return redirect("account_settings")


def _page(request: HttpRequest, **shown: Any) -> HttpResponse:
    context = {
        "profile_form": ProfileForm(request),
        "token_form": TokenForm(),
        "tokens": tokens.api_tokens(player_of(request)),
    }
    return render(request, "accounts/settings.html", context | shown)
