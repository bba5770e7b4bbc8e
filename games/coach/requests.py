from django.utils.translation import gettext_noop
from msgspec.structs import asdict

from games.coach.hint import hint
from games.live.process_pool import ProcessPool
from games.okey.refusal import Refusal, RefusedError
from games.okey.view import view_of
from games.protocol.arguments import read_game_id
from games.protocol.terms import proplist
from games.table.refusal import TableRefusal
from games.worker.session import Session

# Apart from the bots', so that nobody's hints delay the moves at another table.
_POOL = ProcessPool()


async def ask_hint(session: Session, game: object) -> None:
    game_id = read_game_id(game)
    replica = await session.find_table(game_id)
    await replica.catch_up()
    table = replica.table
    seat = table.seat_of(session.person_id)
    if seat is None or table.chairs[seat].bot:
        raise RefusedError(TableRefusal.NOT_SEATED)
    if any(chair.person for other, chair in enumerate(table.chairs) if other != seat):
        sentence = gettext_noop("Hints are for tables where you alone play bots.")
        raise RefusedError(TableRefusal.NOT_ALLOWED, sentence)
    if not table.options.aids:
        raise RefusedError(TableRefusal.NOT_ALLOWED, gettext_noop("This table plays without aids."))
    if table.waiting_for != seat or table.house.prompt:
        raise RefusedError(Refusal.NOT_YOUR_TURN)
    advice = await _POOL.run(hint, view_of(table.current, seat))
    session.reply("hint", game_id, proplist([*asdict(advice).items(), ("seq", table.seq)]))
