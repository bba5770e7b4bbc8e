"""Issues, checks and revokes the tokens that sockets sign in with. Only hashes are stored."""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import timedelta
from secrets import token_hex

from django.db import transaction
from django.db.models import Exists, Q, QuerySet
from django.utils import timezone

from accounts import notices, repeats
from accounts.identity import Identity
from accounts.models import Player, SignInLink, SiteSettings, Token
from accounts.people import person_of

PAGE_TOKEN_LIFETIME = timedelta(minutes=2)
MAX_API_TOKENS = 10


def identify(secrets: Sequence[str]) -> dict[str, Identity]:
    """Whose each secret is, in one query. An unknown, expired or banned one is left out."""
    by_digest = {digest_of(secret): secret for secret in secrets}
    tokens = Token.objects.select_related("player").filter(
        Q(expires_at=None) | Q(expires_at__gt=timezone.now()),
        Q(player__is_guest=False) | ~Exists(SiteSettings.objects.filter(members_only=True)),
        digest__in=by_digest,
        player__is_active=True,
    )
    return {by_digest[token.digest]: _identity(token.player, token.credential) for token in tokens}


def guest_identity() -> Identity | None:
    if SiteSettings.current().members_only:
        return None
    return _identity(Player.objects.create_guest(), _new_credential())


def issue_api_tokens(players: Sequence[Player], label: str) -> list[str]:
    secrets = [_new_secret() for _ in players]
    Token.objects.bulk_create(
        Token(player=player, digest=digest_of(secret), credential=_new_credential(), label=label)
        for player, secret in zip(players, secrets, strict=True)
    )
    return secrets


def issue_form_token(player: Player, label: str, form_key: str) -> str | None:
    """The same token for every repeat of the form. None if the player has too many."""
    credential = f"token:{repeats.form_digest(form_key)[:24]}"
    with transaction.atomic():
        Player.objects.select_for_update(no_key=True).get(pk=player.pk)
        token = api_tokens(player).filter(credential=credential).first()
        made_at = token.created_at if token else timezone.now()
        secret = f"okey_{repeats.secret_of(form_key, made_at)[:48]}"
        if token is None:
            if api_tokens(player).count() >= MAX_API_TOKENS:
                return None
            player.tokens.create(
                digest=digest_of(secret), credential=credential, label=label, created_at=made_at
            )
    return secret


def issue_page_token(player: Player, session_key: str) -> str:
    return issue_page_tokens({session_key: player})[0]


def issue_page_tokens(by_session: Mapping[str, Player]) -> list[str]:
    secrets, now = [_new_secret() for _ in by_session], timezone.now()
    with transaction.atomic(savepoint=False):
        Token.objects.filter(player__in=by_session.values(), expires_at__lte=now).delete()
        Token.objects.bulk_create(
            Token(
                player_id=player.pk,
                digest=digest_of(secret),
                credential=_session_credential(session_key),
                expires_at=now + PAGE_TOKEN_LIFETIME,
            )
            for (session_key, player), secret in zip(by_session.items(), secrets, strict=True)
        )
    return secrets


def api_tokens(player: Player) -> QuerySet[Token]:
    return player.tokens.filter(expires_at=None).order_by("created_at")


def revoke(token: Token) -> None:
    _withdraw(token.player, token.credential)


def revoke_all(player: Player) -> None:
    for token in api_tokens(player):
        revoke(token)


def end_session(player: Player, session_key: str) -> None:
    """Closes the sockets of one browser and leaves the player's other devices alone."""
    _withdraw(player, _session_credential(session_key))
    # Back on a borrowed device would show the next person a code that still works.
    player.sign_in_links.filter(purpose=SignInLink.Purpose.DEVICE).delete()


@transaction.atomic
def _withdraw(player: Player, credential: str) -> None:
    player.tokens.filter(credential=credential).delete()
    notices.close_sockets(player, credential)


def _identity(player: Player, credential: str) -> Identity:
    muted_until = player.muted_until.timestamp() if player.muted_until else 0.0
    return Identity(person_of(player), player.pk, credential, muted_until)


def _new_secret() -> str:
    return f"okey_{token_hex(24)}"


def _new_credential() -> str:
    return f"token:{token_hex(12)}"


def _session_credential(session_key: str) -> str:
    return f"session:{digest_of(session_key)[:24]}"


def digest_of(secret: str) -> str:
    # The secrets are long and random, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
