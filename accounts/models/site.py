import secrets
from datetime import datetime, timedelta
from typing import Any

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models.notice import Notice
from accounts.models.presence import Presence

DEFAULT_NAME = "Okey"
INVITATION_DAYS = 14


class SiteSettings(models.Model):
    """One row, or none while everything is at its default."""

    name = models.CharField(_("site's name"), max_length=40, default=DEFAULT_NAME)
    members_only = models.BooleanField(
        _("members only"),
        default=False,
        help_text=_("No guests, and signing up takes an invitation. Existing accounts stay."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("site settings")
        default_permissions = ("change",)

    def __str__(self) -> str:
        return self.name

    @transaction.atomic
    def save(self, **options: Any) -> None:
        self.pk = 1
        super().save(**options)
        if self.members_only:
            here = Presence.objects.filter(player__is_guest=True)
            guests = here.values_list("player__public_id", flat=True).distinct()
            Notice.objects.bulk_create(Notice(kind=Notice.Kind.CLOSE, public_id=g) for g in guests)

    @classmethod
    def current(cls) -> "SiteSettings":
        return cls.objects.first() or cls()


def new_key() -> str:
    return secrets.token_hex(12)


def default_expiry() -> datetime:
    return timezone.now() + timedelta(INVITATION_DAYS)


class SignUpInvitation(models.Model):
    key = models.CharField(max_length=24, unique=True, default=new_key, editable=False)
    note = models.CharField(_("who it is for"), max_length=80)
    places = models.PositiveSmallIntegerField(_("sign-ups left"), default=1)
    expires_at = models.DateTimeField(_("valid until"), default=default_expiry)

    class Meta:
        verbose_name = _("invitation to sign up")
        verbose_name_plural = _("invitations to sign up")

    def __str__(self) -> str:
        return self.note

    @property
    def path(self) -> str:
        return reverse("sign_up_invitation", args=[self.key])
