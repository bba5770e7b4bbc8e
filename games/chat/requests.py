from django.utils import timezone
from django.utils.translation import gettext_noop

from games.chat import delivery, storing
from games.live.replica import Replica
from games.okey.refusal import RefusedError
from games.protocol.arguments import (
    bad_request,
    read_boolean,
    read_game_id,
    read_integer,
    read_props,
    read_text,
)
from games.protocol.terms import Term
from games.table.refusal import TableRefusal
from games.worker.session import Session

MAX_CHAT_LENGTH = 500


async def chat(
    session: Session, place: object, _id: object, _name: object, text: object, ref: object = None
) -> None:
    said = read_text(text, "Text", MAX_CHAT_LENGTH)
    if not said.strip():
        raise bad_request(gettext_noop("A message cannot be empty."))
    number = None if ref is None else read_integer(ref, "Ref", 0, 2**63 - 1)
    await delivery.say(session, _table_at(session, place), said, number)


async def chat_history(session: Session, place: object, options: object = b"") -> None:
    wants_ids = read_boolean(read_props(options, "Options").get("line_ids", False), "line_ids")
    replica, worker = _table_at(session, place), session.worker
    if wants_ids:  # first, so that each line is in the history or comes with its id
        delivery.wanting_line_ids.add(session)
    await delivery.note_listeners(worker, replica, timezone.now())
    table_id = replica.id if replica else None
    rows: list[Term] = [
        (
            line.pk,
            line.player.public_id,
            line.player.display_name,
            line.text,
            delivery.milliseconds(line.created_at),
        )
        for line in await worker.database.run(storing.history, table_id, session.person_id)
    ]
    session.reply("chat_history", delivery.place_of(replica), rows)


def _table_at(session: Session, place: object) -> Replica | None:
    """None for the lobby."""
    if place == "global":
        return None
    replica = session.followed_table(read_game_id(place))
    if replica is None:
        raise RefusedError(TableRefusal.NOT_ALLOWED, gettext_noop("You are not at that table."))
    if session.person_id in replica.table.barred:
        raise RefusedError(TableRefusal.NOT_ALLOWED)
    return replica
