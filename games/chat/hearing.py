"""Which stored lines a person could have heard. History and reports go no further."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import ChatListener, ChatMessage


def lines_heard_by(public_id: str) -> QuerySet[ChatMessage]:
    """Anyone may listen in the lobby or at a public table; at a private one, once they came."""
    had_come = ChatListener.objects.filter(
        table=OuterRef("table"), public_id=public_id, since__lte=OuterRef("created_at")
    )
    audible = Q(table=None) | Q(table__private=False) | Exists(had_come)
    return ChatMessage.objects.filter(audible).exclude(unheard_by__contains=public_id)
