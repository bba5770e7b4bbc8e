"""The three ways in (sign in, sign up, play as a guest), and the way out."""

from django.contrib import admin, messages
from django.contrib.auth.views import redirect_to_login
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from accounts import members_only, sessions
from accounts.access import next_page
from accounts.forms import GuestNameForm, SignInForm, SignUpForm
from accounts.guests import name_guest
from accounts.mail import can_send_mail
from accounts.models import Player
from accounts.throttles import GUESTS, RENAMES, SIGN_UPS, Throttled, address_of


@never_cache
@sensitive_post_parameters()
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, request.POST if request.method == "POST" else None)
    if form.is_valid():
        if not sessions.may_lose_guest_unasked(request):
            sessions.sign_in(request, form.get_user())
            return redirect(next_page(request))
        form.add_error(
            None, _("You are playing as a guest. To leave the guest, sign in once more.")
        )
    context = {"form": form, "next": next_page(request), "can_reset": can_send_mail()}
    return render(request, "accounts/sign_in.html", context)


def admin_sign_in(request: HttpRequest) -> HttpResponse:
    """The admin's own page would drop a guest without asking."""
    if sessions.guest_of(request):
        return redirect_to_login(next_page(request))
    return admin.site.login(request)


@never_cache
def sign_out(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect("lobby")
    if request.method != "POST" or sessions.may_lose_guest_unasked(request):
        context = {"elsewhere_too": sessions.is_guest_elsewhere_too(request)}
        return render(request, "accounts/sign_out.html", context)
    sessions.sign_out(request)
    return redirect(next_page(request))


@require_POST
def guest(request: HttpRequest) -> HttpResponse:
    """Makes a guest if nobody is signed in, and gives the guest the name in the form, if any."""
    form = GuestNameForm(request.POST)
    if not form.is_valid():
        return _name_page(request, form)
    try:
        if not request.user.is_authenticated:
            GUESTS.spend(address_of(request))
            sessions.sign_in(request, Player.objects.create_guest())
        if (player := sessions.guest_of(request)) and form.cleaned_data["name"]:
            RENAMES.spend(player.public_id)
            name_guest(player, form.cleaned_data["name"])
    except Throttled as refusal:
        messages.error(request, str(refusal))
        return redirect_to_login(next_page(request))
    return redirect(next_page(request))


@require_safe
@never_cache
def guest_name(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated and not sessions.guest_of(request):
        return redirect("account_settings")
    return _name_page(request, None)


def _name_page(request: HttpRequest, form: GuestNameForm | None) -> HttpResponse:
    return render(request, "accounts/guest_name.html", {"form": form, "next": next_page(request)})


@never_cache
@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    visitor = request.user
    if isinstance(visitor, Player) and not visitor.is_guest:
        return redirect(next_page(request))
    if not members_only.may_sign_up(request):
        return _invitation_needed(request, is_spent=members_only.INVITATION in request.session)
    # A copy, so that a refused name does not show in the page's header.
    guest_account = Player.objects.get(pk=visitor.pk) if visitor.pk else None
    form = SignUpForm(request.POST if request.method == "POST" else None, instance=guest_account)
    if form.is_valid():
        try:
            SIGN_UPS.spend(address_of(request))
            player = form.save(commit=False)
            with transaction.atomic():
                if not members_only.take_place(request):
                    return _invitation_needed(request, is_spent=True)
                player.save()
        except Throttled as refusal:
            form.add_error(None, str(refusal))
        except IntegrityError:
            form.add_error("username", _("This name is taken."))
        else:
            sessions.sign_in(request, player)
            return redirect(next_page(request))
    return render(request, "accounts/sign_up.html", {"form": form, "next": next_page(request)})


@never_cache
@require_safe
def invitation(request: HttpRequest, key: str) -> HttpResponse:
    """Opening it uses nothing up, because messengers fetch it for a preview."""
    if members_only.valid_invitation(key).exists():
        request.session[members_only.INVITATION] = key
    elif members_only.site_of(request).members_only and not request.user.is_authenticated:
        return _invitation_needed(request, is_spent=True)
    return redirect("signup")


def _invitation_needed(request: HttpRequest, *, is_spent: bool) -> HttpResponse:
    return render(request, "accounts/invitation_needed.html", {"is_spent": is_spent}, status=403)
