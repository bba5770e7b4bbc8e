import asyncio
from collections.abc import Sequence

from msgspec.structs import replace

from games.lobby.listing import listing_for, table_with_room
from games.models import Table
from games.okey.refusal import RefusedError
from games.protocol.refusals import SiteRefusal
from games.protocol.table_options import read_options
from games.protocol.terms import proplist
from games.rulesets.resolve import resolve
from games.storage.creating import create_table
from games.storage.seats import MAX_OPEN_TABLES
from games.table.options import Options
from games.table.state import Stage
from games.worker.session import Session

_finding = asyncio.Lock()  # so that of two who ask at once, the second finds the first one's table


async def list_games(session: Session) -> None:
    session.reply("game_list", [proplist(props) for props in await listing_for(session)])


async def create_game(session: Session, term: object) -> None:
    options, house_rules = read_options(term)
    session.reply("game_created", await _new_table(session, options, house_rules))


async def find_game(session: Session, term: object) -> None:
    options, house_rules = read_options(term)
    async with _finding:
        found = None if house_rules else await session.worker.database.run(table_with_room, options)
        session.reply("game_created", found or await _new_table(session, options, house_rules))


async def _new_table(session: Session, options: Options, house_rules: Sequence[str]) -> int:
    if not session.visitor.new_tables.spend():
        raise RefusedError(SiteRefusal.RATE_LIMITED)
    options = replace(options, host=session.person_id)
    return await session.worker.database.run(create, options, house_rules, session.visitor.pk)


def create(options: Options, house_rules: Sequence[str], creator_pk: int) -> int:
    if house_rules:
        options = replace(
            options, house_rules=resolve(house_rules, creator_pk, options.rules.game_type)
        )
    waiting = Table.objects.filter(
        creator_id=creator_pk, stage=Stage.WAITING, deserted=False, idle_minutes=0
    )
    if waiting.count() >= MAX_OPEN_TABLES:
        raise RefusedError(SiteRefusal.TOO_MANY_TABLES, most=MAX_OPEN_TABLES)
    return create_table(options, creator_pk=creator_pk)
