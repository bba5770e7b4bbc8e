"""What becomes of a guest's seats when their browser gives the guest up."""

from accounts.models import Player
from games.storage.offline import submit_now
from games.storage.seats import tables_held_by
from games.table.actions import HandOver, Leave


def pass_seats_on(guest: Player, successor: Player | None, **_signal: object) -> None:
    person = guest.public_id
    action = HandOver(person, successor.public_id) if successor else Leave(person)
    for table_id in tables_held_by(guest.pk):
        submit_now(table_id, action)
