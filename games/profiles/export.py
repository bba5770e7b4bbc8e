"""All that the site keeps about one player, except the hashes of their secrets."""

from typing import Any

from django.db.models import F
from msgspec import to_builtins

from accounts.models import Player
from accounts.tokens import api_tokens
from games.profiles.history import statistics
from games.ratings.models import RatingChange

ACCOUNT_FIELDS = (
    "public_id",
    "username",
    "display_name",
    "email",
    "is_guest",
    "joined_at",
    "last_login",
    "seen_at",
    "muted_until",
)


def export_of(player: Player) -> dict[str, Any]:
    changes = RatingChange.objects.filter(rating__player=player)
    rows = {
        "tokens": api_tokens(player).values("label", "created_at"),
        "ratings": player.ratings.values("variant", "mu", "sigma", "matches"),
        "rating_changes": changes.values(
            "table", "before", "after", "created_at", variant=F("rating__variant")
        ),
        "matches": player.seats.values(
            "table",
            "place",
            "total",
            "left",
            seat=F("number"),
            game_type=F("table__game_type"),
            finished_at=F("table__finished_at"),
        ),
        "rounds": player.rounds_played.values(
            "table", "deal", "ending", "winner_seat", "deltas", "ended_at"
        ),
        "chat": player.messages.values("table", "text", "created_at"),
        "muted_players": player.mutes.values_list("muted__username", flat=True),
        "reports": player.reports_made.values("text", "status", "created_at"),
    }
    rule_sets = [
        {"name": saved.name, "status": saved.status, "rules": to_builtins(saved.rules)}
        for saved in player.rule_sets.all()
    ]
    return {
        "account": {field: getattr(player, field) for field in ACCOUNT_FIELDS},
        "statistics": statistics(player),
        **{name: list(query.order_by("pk")) for name, query in rows.items()},
        "rule_sets": rule_sets,
    }
