import secrets
import string
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import IntegrityError, models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models.notice import Notice

PUBLIC_ID_LENGTH = 12
# Folding case can lengthen a name: ß becomes ss.
KEY_LENGTH = 2 * names.MAX_NAME_LENGTH
SHOWN_FIELDS = ("username", "display_name", "is_guest", "is_bot")


def new_public_id() -> str:
    alphabet = string.ascii_lowercase + string.digits
    return "".join(secrets.choice(alphabet) for _position in range(PUBLIC_ID_LENGTH))


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username_key=names.name_key(username or ""))

    def known_as(self, *candidates: str) -> models.QuerySet["Player"]:
        """Usernames and display names are one namespace."""
        keys = [names.name_key(name).removesuffix(names.BOT_MARK) for name in candidates]
        return self.filter(models.Q(username_key__in=keys) | models.Q(display_key__in=keys))

    def open_to_club_codes(self) -> models.QuerySet["Player"]:
        """A club's code never opens an account that has a password or any rights."""
        passwordless = self.filter(password__startswith=UNUSABLE_PASSWORD_PREFIX)
        return passwordless.filter(is_staff=False, is_superuser=False)

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "Player":
        player = self.model(username=username, **fields)
        player.set_password(password)
        player.save()
        return player

    def create_superuser(
        self, username: str, password: str | None = None, **fields: Any
    ) -> "Player":
        return self.create_user(username, password, is_staff=True, is_superuser=True, **fields)

    def create_guest(self) -> "Player":
        """The number grows by a digit after each clash, so names are short while they can be."""
        word = _("Guest")  # names.py reserves it in every language
        for digits in range(4, 16):
            number = 10 ** (digits - 1) + secrets.randbelow(9 * 10 ** (digits - 1))
            try:
                with transaction.atomic():
                    return self.create_user(f"{word}{number}", is_guest=True)
            except IntegrityError:
                continue
        raise IntegrityError("No guest name is free.")


class Player(AbstractBaseUser, PermissionsMixin):
    public_id = models.CharField(
        max_length=PUBLIC_ID_LENGTH, unique=True, default=new_public_id, editable=False
    )
    username = models.CharField(
        _("username"),
        max_length=names.MAX_NAME_LENGTH,
        unique=True,
        validators=[names.validate_username],
    )
    display_name = models.CharField(
        _("display name"),
        max_length=names.MAX_MARKED_LENGTH,
        blank=True,
        validators=[names.validate_display_name],
    )
    username_key = models.CharField(max_length=KEY_LENGTH, unique=True, editable=False)
    display_key = models.CharField(
        max_length=2 * names.MAX_MARKED_LENGTH, unique=True, editable=False
    )
    email = models.EmailField(_("e-mail address"), blank=True)
    score = models.IntegerField(_("rating"), default=0, editable=False)

    is_guest = models.BooleanField(_("guest"), default=False, editable=False)
    is_bot = models.BooleanField(_("bot account"), default=False, editable=False)
    is_staff = models.BooleanField(_("staff status"), default=False)
    is_active = models.BooleanField(
        _("active"), default=True, help_text=_("Clear this to ban the player.")
    )
    muted_until = models.DateTimeField(_("muted until"), null=True, blank=True)

    joined_at = models.DateTimeField(_("joined"), default=timezone.now, editable=False)
    seen_at = models.DateTimeField(_("last seen"), default=timezone.now, editable=False)
    deleted_at = models.DateTimeField(_("deleted"), null=True, editable=False)

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")

    def __str__(self) -> str:
        return self.username

    def save(self, **options: Any) -> None:
        """Open sockets hear of a change here, whichever form or command made it."""
        self.derive_names()
        written = options.get("update_fields")
        if written is not None and {"username", "display_name", "is_bot"} & set(written):
            options["update_fields"] = {*written, "display_name", "username_key", "display_key"}
        with transaction.atomic():
            before = None if self._state.adding else Player.objects.filter(pk=self.pk).first()
            # A sign-in may store the same password under a stronger hash, which changes nothing.
            rehashed = written == ["password"] and getattr(self, "_password", None) is None
            super().save(**options)
            if before:
                self._tell_sockets(before, Player.objects.get(pk=self.pk), rehashed)

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.username])

    def _tell_sockets(self, before: "Player", after: "Player", rehashed: bool) -> None:
        new_password = before.password != after.password and not rehashed
        if new_password:
            # Whoever knew the old password may have made a token with it.
            self.tokens.all().delete()
            self.sign_in_links.all().delete()
        if new_password or (before.is_active and not after.is_active):
            Notice.objects.create(kind=Notice.Kind.CLOSE, public_id=self.public_id)
        if any(getattr(before, field) != getattr(after, field) for field in SHOWN_FIELDS):
            Notice.objects.create(kind=Notice.Kind.PERSON, public_id=self.public_id)
        if before.muted_until != after.muted_until:
            Notice.objects.create(
                kind=Notice.Kind.MUTE, public_id=self.public_id, until=after.muted_until
            )

    def derive_names(self) -> None:
        self.username = names.tidy(self.username)
        name = names.tidy(self.display_name).removesuffix(names.BOT_MARK) or self.username
        self.display_name = name + names.BOT_MARK if self.is_bot else name
        self.username_key = names.name_key(self.username)
        self.display_key = names.name_key(name)

    def clean(self) -> None:
        others = {
            field: Player.objects.known_as(name).exclude(pk=self.pk)
            for field, name in (("username", self.username), ("display_name", self.display_name))
            if name
        }
        if any(players.exists() for players in others.values()):
            raise ValidationError(_("This name is taken."), code="taken")

    @property
    def avatar_url(self) -> str:
        return avatar_url(self.public_id)


def avatar_url(public_id: str) -> str:
    # Not reverse(): this runs once for each player in a roster.
    return f"/avatars/{public_id}.svg"
