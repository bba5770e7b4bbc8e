from games.play.admin import results, tables

__all__ = ["results", "tables"]
