from collections.abc import Callable

from games.matchmaking import queue, updates
from games.okey.refusal import RefusedError
from games.protocol.arguments import read_choice, read_integer, read_props
from games.protocol.terms import Atom
from games.worker.session import Session


async def seek(session: Session, options: object = b"") -> None:
    wanted = read_props(options, "Options").get("game_type", "standard")
    game_type = read_choice(wanted, "game_type", {game.value: game for game in queue.GAMES})
    if not session.identity.person.may_be_rated:
        raise RefusedError(queue.QueueRefusal.ACCOUNT_NEEDED)
    await _change(session, queue.join, game_type)


async def accept_match(session: Session, offer: object) -> None:
    await _change(session, queue.accept, read_integer(offer, "Offer", 0, 2**31))


async def decline_match(session: Session, offer: object) -> None:
    await _change(session, queue.decline, read_integer(offer, "Offer", 0, 2**31))


async def cancel_seek(session: Session) -> None:
    await _change(session, queue.leave)


async def follow_seek(session: Session) -> None:
    """Every page asks this, so it costs no query."""
    updates.follow(session)
    if own := updates.seek_of(session):
        updates.tell(session, own)


async def _change(session: Session, change: Callable[..., None], *arguments: object) -> None:
    await session.worker.database.run(change, session.visitor.pk, *arguments)
    session.worker.fanout.tell(None, updates.QueueChanged())
    await updates.refresh(session.worker, asker=session)
    if updates.seek_of(session) is None:
        session.reply("seek_ended", Atom("cancelled"))
