"""For whatever builds on finished tournaments, such as a club's season."""

from games.tournaments.models import Entrant, Tournament


def final_places(tournament: Tournament) -> list[tuple[Entrant, int]]:
    """Everyone who played, the winner first; nothing until the tournament is over.

    An entrant at real tables has a `name` and no `player`. A later correction changes the places.
    """
    placed = tournament.entrants.select_related("player").order_by("place", "pk")
    return [(entrant, entrant.place) for entrant in placed if entrant.place is not None]
