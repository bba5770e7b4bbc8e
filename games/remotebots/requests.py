from games.okey.refusal import RefusedError
from games.protocol.arguments import read_game_id
from games.remotebots.wire import written_view
from games.table.refusal import TableRefusal
from games.worker.session import Session


async def seat_view(session: Session, game: object) -> None:
    game_id = read_game_id(game)
    table = (await session.find_table(game_id)).table
    seat = table.seat_of(session.person_id)
    if seat is None or table.chairs[seat].bot:
        raise RefusedError(TableRefusal.NOT_SEATED)
    session.reply("seat_view", game_id, table.seq, written_view(table, seat))
