"""Players are here and not in `accounts`, because a ban reaches into their games."""

from games.moderation.admin import players, reports

__all__ = ["players", "reports"]
