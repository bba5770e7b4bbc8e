"""A guest's mutes pass to the account that they sign in to."""

from accounts.models import Player


def pass_on_mutes(guest: Player, successor: Player | None, **_signal: object) -> None:
    if successor is None:
        return
    for muted_pk in guest.mutes.exclude(muted=successor).values_list("muted", flat=True):
        successor.mutes.get_or_create(muted_id=muted_pk)
