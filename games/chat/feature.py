from typing import Any

from django.db.models import QuerySet

from accounts.models import Player
from games.chat import delivery, requests
from games.models import ChatMessage
from games.worker.feature import Feature, Retention


def export(player: Player) -> dict[str, Any]:
    return {"chat": player.messages.values("table", "text", "created_at")}


def stale(retention: Retention) -> dict[str, QuerySet[Any]]:
    return {"chat messages": ChatMessage.objects.filter(created_at__lt=retention.chat_since)}


CHAT = Feature(
    requests={"chat": requests.chat, "chat_history": requests.chat_history},
    news={delivery.Said: delivery.hear},
    export=export,
    stale=stale,
)
