"""Coming to a table, playing at it and leaving it."""

from django.utils.translation import gettext_noop

from games.lobby import lobby_game
from games.okey.refusal import RefusedError
from games.protocol.arguments import read_choice, read_game_id, read_integer, read_props
from games.protocol.game_actions import read_game_action
from games.storage import seats
from games.table.actions import Act, Leave, SetPause, Sit
from games.table.lobby_games import LOBBY_GAMES
from games.table.refusal import TableRefusal
from games.table.state import Stage
from games.worker.session import Session


async def game_action(session: Session, game: object, name: object, term: object) -> bool:
    props = read_props(term, "Props")
    ref = read_integer(props["ref"], "ref", -(2**63), 2**64 - 1) if "ref" in props else None
    game_id, action = read_game_id(game), read_game_action(str(name), props)
    replica = await session.find_table(game_id)
    stored = await replica.submit(Act(session.person_id, action, ref))
    if ref is not None:
        session.reply("ack", ref)
    return stored


async def join_game(session: Session, game: object, options: object = b"") -> None:
    game_id, seat = read_game_id(game), read_props(options, "Options").get("seat")
    wanted = None if seat is None else read_integer(seat, "seat", 1, 4) - 1
    if game_id in LOBBY_GAMES:
        replica = await lobby_game.join(session, game_id)
    else:
        replica = await session.find_table(game_id)
        if replica.table.seat_of(session.person_id) is None:
            await session.worker.database.run(seats.check_may_sit, session.visitor.pk)
        await replica.submit(Sit(session.person_id, wanted), session.identity.person)
    session.follow(replica, watching=False)


async def watch_game(session: Session, game: object) -> None:
    """A table of the lobby game may be named by its own id, as its spectators' link does."""
    table_id = read_game_id(game)
    if table_id in LOBBY_GAMES:
        table_id = await session.worker.database.run(lobby_game.busiest_table, table_id)
    replica = await session.open_table(table_id)
    await replica.catch_up()
    options, is_waiting = replica.table.options, replica.table.stage is Stage.WAITING
    # Whoever watches a waiting table sees the gösterge before being sent away.
    if not options.spectators and (options.kind.deal_seed or not is_waiting):
        sentence = gettext_noop("This table does not allow spectators.")
        raise RefusedError(TableRefusal.NOT_ALLOWED, sentence)
    session.follow(replica, watching=True)


async def leave_game(session: Session, game: object) -> None:
    game_id = read_game_id(game)
    replica = await session.find_table(game_id)
    following = replica.followers.get(session)
    if not (following and following.watching):
        await replica.submit(Leave(session.person_id))
    session.unfollow(replica)
    session.reply("game_left", game_id)


async def pause_game(session: Session, _table: object, game: object, action: object) -> None:
    paused = read_choice(action, "Action", {"pause": True, "resume": False})
    game_id = read_game_id(game)
    replica = await session.find_table(game_id)
    await replica.submit(SetPause(session.person_id, paused))


async def logout(session: Session) -> None:
    for table_id in await session.worker.database.run(seats.tables_held_by, session.visitor.pk):
        replica = await session.open_table(table_id)
        await replica.submit(Leave(session.person_id))
    session.close()
