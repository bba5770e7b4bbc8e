"""Writing lines, and reading them back. Everything here blocks."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.utils import timezone

from accounts.models import Player
from games.chat.hearing import lines_heard_by
from games.models import ChatListener, ChatMessage
from games.storage.transactions import writing

HISTORY_LINES = 50
RESENT_WITHIN = timedelta(hours=1)


def already_stored(line: ChatMessage) -> ChatMessage | None:
    """A program may count its refs from 1 at each start, so the ref alone does not tell."""
    return ChatMessage.objects.filter(
        player=line.player_id,
        ref=line.ref,
        table=line.table_id,
        text=line.text,
        created_at__gt=timezone.now() - RESENT_WITHIN,
    ).first()


@writing()
def store(lines: list[ChatMessage]) -> list[ChatMessage]:
    """For a line whose other copy has won a race, gives that copy."""
    ChatMessage.objects.bulk_create(line for line in lines if line.ref is None)
    return [line if line.ref is None else _store_once(line) for line in lines]


def _store_once(line: ChatMessage) -> ChatMessage:
    # The speaker's row is locked, because the two copies may be on two workers.
    Player.objects.select_for_update(no_key=True).get(pk=line.player_id)
    if earlier := already_stored(line):
        return earlier
    ChatMessage.objects.filter(player=line.player_id, ref=line.ref).update(ref=None)
    line.save()
    return line


@writing()
def note_listeners(table_id: int, people: Iterable[str], since: datetime) -> None:
    """Whoever was noted before keeps their earlier time."""
    rows = (ChatListener(table_id=table_id, public_id=one, since=since) for one in sorted(people))
    ChatListener.objects.bulk_create(rows, ignore_conflicts=True)


def history(table_id: int | None, public_id: str) -> list[ChatMessage]:
    lines = lines_heard_by(public_id).filter(table=table_id).select_related("player")
    return list(lines.order_by("-pk")[:HISTORY_LINES])[::-1]
