"""The log is the truth about a game. The other rows summarise it, in the same transaction."""

from games.models.chat import ChatListener, ChatMessage
from games.models.layer import LayerMessage
from games.models.log import Entry, RoundResult
from games.models.tables import Seat, Table

__all__ = ["ChatListener", "ChatMessage", "Entry", "LayerMessage", "RoundResult", "Seat", "Table"]
