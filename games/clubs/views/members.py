"""The list of members, and what organisers do with it."""

from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from accounts.members_only import may_make_accounts
from accounts.throttles import address_of
from games.clubs import codes, membership
from games.clubs.forms import MembersForm
from games.clubs.membership import ClubError, Role
from games.clubs.models import Club, new_key
from games.clubs.views.access import for_members, for_organisers, membership_of


@require_safe
@for_members
def members(request: HttpRequest, club: Club) -> HttpResponse:
    context = {
        "club": club,
        "mine": membership_of(request, club),
        "members": club.members.order_by("-role", "player__display_key"),
        "asking": club.memberships.filter(role=Role.ASKING).select_related("player"),
        "uses_codes": codes.code_users(club).exists(),
    }
    return render(request, "clubs/members.html", context)


@for_organisers
def member(request: HttpRequest, club: Club, pk: int) -> HttpResponse:
    found = club.memberships.filter(pk=pk).first()
    if found and request.method != "POST":
        uses_code = codes.code_users(club).filter(pk=pk).exists()
        context = {"club": club, "member": found, "uses_code": uses_code}
        return render(request, "clubs/member.html", context)
    if found:
        match request.POST.get("do"):
            case "admit":
                membership.admit(club, found.player)
            case "decline":  # unless another organiser has just said yes
                club.memberships.filter(pk=pk, role=Role.ASKING).delete()
            case "appoint":
                membership.appoint(found)
            case "stand_down":
                membership.stand_down(found)
            case "remove":
                membership.remove(found)
            case "revoke":
                codes.revoke(found)
                messages.success(request, _("The code is revoked."))
    return redirect("clubs:members", club.key)


@require_POST
@for_organisers
def new_link(request: HttpRequest, club: Club) -> HttpResponse:
    Club.objects.filter(pk=club.pk).update(join_key=new_key())
    messages.success(request, _("The old link no longer works."))
    return redirect("clubs:members", club.key)


@for_organisers
def add(request: HttpRequest, club: Club) -> HttpResponse:
    """Shows how the list was read before it makes any account."""
    if not may_make_accounts(request):
        messages.error(request, _("On this site, only those who may invite can make accounts."))
        return redirect("clubs:members", club.key)
    form, plan = MembersForm(request.POST if request.method == "POST" else None), None
    if form.is_valid():
        names = form.cleaned_data["names"]
        plan = codes.plan(club, names)
        if "confirm" in request.POST:
            try:
                made = codes.make_accounts(club, names, address_of(request))
            except ClubError as refusal:
                form.add_error(None, str(refusal))
            else:
                words = ngettext("%(count)d account is made.", "%(count)d accounts are made.", made)
                messages.success(request, words % {"count": made})
                return redirect("clubs:codes", club.key)
    return render(request, "clubs/add_members.html", {"club": club, "form": form, "plan": plan})


@for_organisers
def print_codes(request: HttpRequest, club: Club) -> HttpResponse:
    """Answers with the codes themselves, which are stored nowhere."""
    chosen = request.POST.getlist("member")
    users = list(codes.code_users(club))
    cards = (
        codes.issue(request, club, [m.pk for m in users if str(m.pk) in chosen]) if chosen else []
    )
    if request.method == "POST" and not cards:
        messages.error(request, _("Tick at least one name."))
    host = urlsplit(settings.SITE_URL or request.build_absolute_uri()).hostname
    context = {
        "club": club,
        "cards": cards,
        "users": users,
        "with_a_code": codes.with_a_code(club),
        "is_local": host in ("localhost", "127.0.0.1", "0.0.0.0", "::1"),
    }
    return render(request, "clubs/cards.html" if cards else "clubs/codes.html", context)
