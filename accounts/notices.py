"""How a page, a command or an admin reaches open sockets on every worker."""

from datetime import datetime

from msgspec import Struct

from accounts.models import Notice, Player


class NoticeRecord(Struct, frozen=True):
    id: int
    created: float  # epoch seconds
    kind: str  # a Notice.Kind
    public_id: str | None  # None: everyone
    credential: str | None  # None: all of the player's sockets
    until: float  # when a mute ends, in epoch seconds; 0 lifts it
    text: str


def notices_since(moment: datetime) -> list[NoticeRecord]:
    """Oldest first. Rows may commit out of order, so a reader overlaps its polls."""
    return [
        NoticeRecord(
            id=notice.pk,
            created=notice.created_at.timestamp(),
            kind=notice.kind,
            public_id=notice.public_id or None,
            credential=notice.credential or None,
            until=notice.until.timestamp() if notice.until else 0.0,
            text=notice.text,
        )
        for notice in Notice.objects.filter(created_at__gte=moment).order_by("pk")
    ]


def close_sockets(player: Player, credential: str = "") -> None:
    Notice.objects.create(kind=Notice.Kind.CLOSE, public_id=player.public_id, credential=credential)
