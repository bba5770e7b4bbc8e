"""Calling people to a table, and what follows their answers. The caller has locked the seeks."""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta

from games.friends.blocks import blocked_pairs
from games.matchmaking.grouping import company_for, first_group
from games.matchmaking.models import Seek
from games.okey.rules import GameType, Rules
from games.okey.seats import SEATS
from games.storage.creating import create_table
from games.table.kinds import Kind
from games.table.options import Options
from games.table.state import Chair

ANSWER_WITHIN = timedelta(seconds=20)
UNRATED_AFTER = timedelta(minutes=1)
ENDING_KEPT = timedelta(seconds=30)
OVERDUE = timedelta(seconds=5)  # no worker ran, so nobody could answer
ARRIVE_MS = 30_000


def end(seek: Seek, state: Seek.State, now: datetime) -> None:
    seek.state, seek.until, seek.offer = state, now + ENDING_KEPT, None
    seek.save()


def put_back(seek: Seek) -> None:
    seek.state, seek.until, seek.offer = Seek.State.WAITING, None, None
    seek.save()


def settle(seeks: Sequence[Seek], now: datetime) -> None:
    by_offer = defaultdict(list)
    for seek in seeks:
        if seek.has_offer:
            by_offer[seek.offer].append(seek)
    for called in by_offer.values():
        _settle(called, now)


def _settle(called: Sequence[Seek], now: datetime) -> None:
    rated, until = called[0].offer_is_rated, called[0].until or now
    willing = [seek for seek in called if seek.state == Seek.State.ACCEPTED]
    if now > until + OVERDUE or (rated and len(called) < len(SEATS)):
        pass
    elif now < until and len(willing) < len(called):
        return
    elif len(willing) >= (len(SEATS) if rated else 1):
        _seat(willing, now)
    elif rated:
        for seek in called:
            if seek not in willing:
                end(seek, Seek.State.NO_ANSWER, now)
    for seek in called:
        if seek.has_offer:
            put_back(seek)


def _seat(seeks: Sequence[Seek], now: datetime) -> None:
    rated = seeks[0].offer_is_rated
    kind = Kind(may_be_rated=rated, no_show_ms=ARRIVE_MS)
    options = Options(Rules(GameType(seeks[0].game_type)), late_entry=not rated, kind=kind)
    chairs = [Chair(seek.player.public_id) for seek in seeks]
    chairs += [Chair(bot=True)] * (len(SEATS) - len(chairs))
    secrets.SystemRandom().shuffle(chairs)
    table_id = create_table(options, chairs)
    for seek in seeks:
        seek.game_id = table_id
        end(seek, Seek.State.SEATED, now)


def make(seeks: Sequence[Seek], now: datetime) -> None:
    """Takes the seeks for one game, oldest first."""
    free = {seek.pk: seek for seek in seeks if seek.is_available}
    apart = blocked_pairs(free.keys()) if len(free) > 1 else set()
    while four := first_group(list(free), len(SEATS), apart):
        _call([free.pop(pk) for pk in four], now, rated=True)
    for seek in free.values():
        if not seek.had_unrated_offer and now - seek.since >= UNRATED_AFTER:
            waiting = [pk for pk, other in free.items() if not other.has_offer]
            _call([free[pk] for pk in company_for(seek.pk, waiting, apart)], now, rated=False)


def _call(seeks: Sequence[Seek], now: datetime, *, rated: bool) -> None:
    offer = secrets.randbelow(2**31)
    for seek in seeks:
        seek.state, seek.until = Seek.State.CALLED, now + ANSWER_WITHIN
        seek.offer, seek.offer_is_rated = offer, rated
        seek.had_unrated_offer |= not rated
        seek.save()
