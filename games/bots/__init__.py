"""Bots: a seat's view in, one move out. They keep nothing between moves."""

from games.bots.levels import LEVELS, Level, choose

__all__ = ["LEVELS", "Level", "choose"]
