"""A player's new name, or new account, reaches the roster, their sockets and their tables."""

from msgspec.structs import replace

from accounts.models import Player
from accounts.people import person_of
from games.live.database import Database
from games.live.tables import Tables
from games.presence.visitors import Visitors


async def show_anew(
    public_ids: set[str], database: Database, visitors: Visitors, tables: Tables
) -> None:
    players = await database.run(lambda: list(Player.objects.filter(public_id__in=public_ids)))
    people = {player.pk: person_of(player) for player in players}
    roster = visitors.roster
    roster.change({pk: person for pk, person in people.items() if pk in roster.people}, ())
    for person in people.values():
        for listener in visitors.sockets_of(person.id):
            listener.identity = replace(listener.identity, person=person)
    by_id = {person.id: person for person in people.values()}
    for replica in tables.replicas.values():
        if changed := by_id.keys() & replica.people.keys():
            replica.show_people({public_id: by_id[public_id] for public_id in changed})
