"""Looks up the people behind the public ids that game logs store."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from accounts.identity import Person
from accounts.models.player import Player, avatar_url


def person_of(player: Player) -> Person:
    if player.deleted_at:
        return _anonymous(player.public_id)
    return Person(
        id=player.public_id,
        login=player.username,
        name=player.display_name,
        score=player.score,
        avatar_url=player.avatar_url,
        is_guest=player.is_guest,
        is_bot=player.is_bot,
    )


def people_by_id(public_ids: Iterable[str]) -> dict[str, Person]:
    """Every id gets an answer: one with no account behind it is anonymous, with an empty login."""
    wanted = list(dict.fromkeys(public_ids))
    players = Player.objects.in_bulk(wanted, field_name="public_id")
    return {id_: person_of(players[id_]) if id_ in players else _anonymous(id_) for id_ in wanted}


def _anonymous(public_id: str) -> Person:
    return Person(public_id, "", _("Deleted player"), 0, avatar_url(public_id), is_guest=True)
