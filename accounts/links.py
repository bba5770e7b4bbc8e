"""Links that sign one browser in, once, and a club's codes, which work again."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from accounts import repeats
from accounts.models import Player, SignInLink
from accounts.tokens import digest_of

Purpose = SignInLink.Purpose

DEVICE_LINK_LIFETIME = timedelta(minutes=5)
RECOVERY_LINK_LIFETIME = timedelta(days=1)
SECRET_LENGTH = 32  # hex digits: a longer one makes a QR code harder to scan


@transaction.atomic
def issue_link(request: HttpRequest, player: Player, purpose: Purpose, lifetime: timedelta) -> str:
    """The link's path. It replaces the player's last link for that purpose.

    A repeat of the form that asked gets the same link, for as long as that works.
    """
    now, key = timezone.now(), f"{repeats.form_key(request)} {player.public_id}"
    SignInLink.objects.filter(expires_at__lte=now).delete()
    link, _ = player.sign_in_links.get_or_create(
        purpose=purpose,
        form_digest=repeats.form_digest(key),
        defaults={
            "created_at": now,
            "expires_at": now + lifetime,
            "digest": digest_of(_secret(key, now)),
        },
    )
    player.sign_in_links.filter(purpose=purpose).exclude(pk=link.pk).delete()
    return reverse("sign_in_link", args=[_secret(key, link.created_at)])


def find_link(secret: str) -> SignInLink | None:
    links = SignInLink.objects.select_related("player").filter(expires_at__gt=timezone.now())
    allowed = ~Q(purpose=Purpose.CLUB) | Q(player__in=Player.objects.open_to_club_codes())
    return links.filter(allowed, digest=digest_of(secret)).first()


def use_up(link: SignInLink) -> bool:
    """True for one caller alone."""
    deleted, _ = SignInLink.objects.filter(pk=link.pk).delete()
    return bool(deleted)


def _secret(key: str, made_at: datetime) -> str:
    return repeats.secret_of(key, made_at)[:SECRET_LENGTH]
