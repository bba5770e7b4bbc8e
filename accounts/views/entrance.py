"""The three ways in: sign in, sign up, or play as a guest."""

from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView, redirect_to_login
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts.forms import SignInForm, SignUpForm
from accounts.models import Player
from accounts.throttles import GUESTS, SIGN_UPS, Throttled, address_of


class SignInView(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        # Whoever was signed in in this browser, often a guest, is signed out by this.
        if self.request.user.is_authenticated:
            logout(self.request)
        return super().form_valid(form)


@require_POST
def guest(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        try:
            GUESTS.spend(address_of(request))
        except Throttled as refusal:
            messages.error(request, str(refusal))
            return redirect_to_login(_next_page(request))
        login(request, Player.objects.create_guest())
    return redirect(_next_page(request))


@never_cache
@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    visitor = request.user
    if isinstance(visitor, Player) and not visitor.is_guest:
        return redirect(_next_page(request))
    # A copy, so that a refused name does not show in the page's header.
    guest_account = Player.objects.get(pk=visitor.pk) if visitor.pk else None
    form = SignUpForm(request.POST if request.method == "POST" else None, instance=guest_account)
    if form.is_valid():
        try:
            SIGN_UPS.spend(address_of(request))
            player = form.save(commit=False)
            with transaction.atomic():
                player.save()
        except Throttled as refusal:
            form.add_error(None, str(refusal))
        except IntegrityError:
            form.add_error("username", _("This name is taken."))
        else:
            login(request, player)
            return redirect(_next_page(request))
    return render(request, "accounts/sign_up.html", {"form": form, "next": _next_page(request)})


def _next_page(request: HttpRequest) -> str:
    page = request.POST.get("next") or request.GET.get("next", "")
    is_here = page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)
    return page if is_here else "/"
