"""A season's table, counted afresh from its nights so that corrections show."""

from collections import defaultdict
from typing import Any

from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from accounts.names import name_key
from games.clubs.models import Season
from games.clubs.season_points import standings
from games.tournaments.models import Entrant, Tournament

MAX_NIGHTS = 200


def nights_of(season: Season) -> list[Tournament]:
    played = season.club.tournaments.filter(stage=Tournament.Stage.OVER)
    dated = played.annotate(day=Coalesce("starts_at", "finished_at"))
    nights = dated.filter(day__date__gte=season.first_day)
    if season.last_day:
        nights = nights.filter(day__date__lte=season.last_day)
    return list(nights.order_by("day")[:MAX_NIGHTS])


def table_of(season: Season) -> dict[str, Any]:
    """A name at a real table is the member who has that name, if there is one."""
    nights, members = nights_of(season), list(season.club.members)
    by_name = {name_key(m.player.display_name): m.player for m in members}
    by_name |= {name_key(m.listed_name): m.player for m in members if m.listed_name}
    placed = Entrant.objects.filter(tournament__in=nights, place__isnull=False)
    places: dict[int, dict[str, int]] = defaultdict(dict)
    names = {}
    for entrant in placed.select_related("player").order_by("pk"):
        night, player = places[entrant.tournament_id], entrant.player
        player = player or by_name.get(name_key(entrant.name))
        if player and player.public_id not in night:
            person, name = player.public_id, "" if player.deleted_at else player.display_name
        else:
            person, name = f"name {name_key(entrant.name) or entrant.pk}", entrant.name
        assert entrant.place is not None
        night[person], names[person] = entrant.place, name or _("A former player")
    rows = [
        {
            "name": names[row.person],
            "person": row.person,
            "place": row.place,
            "total": row.total,
            "came": sum(points is not None for points in row.points),
            "nights": [(points, at in row.counted) for at, points in enumerate(row.points)],
        }
        for row in standings([places[night.pk] for night in nights], season.best_nights)
    ]
    return {"season": season, "nights": nights, "rows": rows}
