from django.utils.translation import gettext_noop

from games.chat import delivery
from games.okey.refusal import RefusedError
from games.protocol.arguments import bad_request, read_game_id, read_text
from games.table.refusal import TableRefusal
from games.worker.session import Session

MAX_CHAT_LENGTH = 500


async def chat(session: Session, place: object, _id: object, _name: object, text: object) -> None:
    game_id = None if place == "global" else read_game_id(place)
    said = read_text(text, "Text", MAX_CHAT_LENGTH)
    if not said.strip():
        raise bad_request(gettext_noop("A message cannot be empty."))
    await delivery.say(session, None if game_id is None else _table_id(session, game_id), said)


def _table_id(session: Session, game_id: int) -> int:
    replica = session.followed_table(game_id)
    if replica is None:
        raise RefusedError(TableRefusal.NOT_ALLOWED, gettext_noop("You are not at that table."))
    if session.person_id in replica.table.barred:
        raise RefusedError(TableRefusal.NOT_ALLOWED)
    return replica.id
