"""Before the first deal: who sits where, what the host decides, and whom the deal waits for."""

from games.okey.refusal import Refusal, RefusedError
from games.okey.seats import SEATS, Seat
from games.okey.translatable import N_
from games.table.draft import Draft
from games.table.events import Barred, ChairChanged, ClockSet, Removed, WentAway
from games.table.refusal import TableRefusal
from games.table.state import Stage, Table

SEAT_KEPT_MS = 60_000  # at a public table. At a private one the host is off sending the link


def take_seat(draft: Draft, person: str, wanted: Seat | None) -> None:
    """A bot gives way to someone who wants its seat, so that partners can be chosen."""
    table = draft.table
    own = table.seat_of(person)
    empty = [seat for seat in SEATS if table.chairs[seat].is_empty]
    if own is None and not empty:
        raise RefusedError(TableRefusal.TABLE_FULL)
    origin = empty[0] if own is None else own
    seat = origin if wanted is None else wanted
    if seat == own:
        return
    if table.chairs[seat].person:
        raise RefusedError(TableRefusal.SEAT_TAKEN)
    if own is not None or table.chairs[seat].bot:
        draft.add(ChairChanged(origin, None, bot=table.chairs[seat].bot))
    draft.add(ChairChanged(seat, person))


def reserve(draft: Draft, person: str, by: str) -> None:
    table = draft.table
    _check_waiting(table)
    if table.seat_of(by) is None:
        raise RefusedError(TableRefusal.NOT_SEATED)
    if person in table.barred:
        raise RefusedError(TableRefusal.NOT_ALLOWED)
    if table.seat_of(person) is None:
        take_seat(draft, person, None)
        draft.add(*(WentAway(s) for s in SEATS if draft.table.chairs[s].person == person))


def vacate(draft: Draft, seat: Seat) -> None:
    """Where no stranger is waited for, a bot takes the seat."""
    kind = draft.table.options.kind
    draft.add(ChairChanged(seat, None, bot=kind.drop_in or kind.no_show_ms is not None))


def fill_with_bots(draft: Draft, asker: Seat) -> None:
    """Bots also mind the seats of those who are away."""
    table = draft.table
    _check_waiting(table)
    if host_seat(table) not in (None, asker):
        raise RefusedError(TableRefusal.NOT_ALLOWED, N_("Only the host can start early."))
    if table.options.kind.no_show_ms is not None and table.people_away:
        raise RefusedError(TableRefusal.NOT_ALLOWED, N_("The others are on their way."))
    unplayed = [s for s in SEATS if table.chairs[s].is_empty or s in table.people_away]
    draft.add(*(ChairChanged(s, table.chairs[s].person, bot=True) for s in unplayed if s != asker))


def free_seat(draft: Draft, asker: Seat, seat: Seat) -> None:
    """The host may remove anyone, and anyone may free the seat of someone who is away."""
    table, chair = draft.table, draft.table.chairs[seat]
    _check_waiting(table)
    if chair.person is None or seat == asker:
        return
    if table.options.kind.no_show_ms is not None:
        raise RefusedError(TableRefusal.NOT_ALLOWED, N_("The others are on their way."))
    if chair.is_attended:
        _check_host(table, asker)
        draft.add(Barred(chair.person), Removed(chair.person, by_host=True))
    vacate(draft, seat)


def swap_seats(draft: Draft, asker: Seat, seat: Seat, other: Seat) -> None:
    table = draft.table
    _check_waiting(table)
    _check_host(table, asker)
    if seat == other:
        return
    draft.add(ChairChanged(seat, None))  # so that nobody is ever shown in two seats
    for target, chair in ((other, table.chairs[seat]), (seat, table.chairs[other])):
        draft.add(ChairChanged(target, chair.person, chair.bot))
        if chair.away_since is not None:
            draft.add(WentAway(target))


def host_seat(table: Table) -> Seat | None:
    """None unless the table's maker is there."""
    seat = table.seat_of(table.host) if table.host else None
    return seat if seat in table.people_present else None


def patience_ends(table: Table) -> dict[Seat, int]:
    """When the table stops waiting for each person who is away."""
    kept = table.options.kind.no_show_ms
    if kept is None:
        kept = None if table.options.private else SEAT_KEPT_MS
    elif not (table.people_present or table.options.kind.plays_on):
        kept = None
    since = {seat: table.chairs[seat].away_since or 0 for seat in table.people_away}
    return {} if kept is None else {seat: at + kept for seat, at in since.items()}


def give_up_on_absent(draft: Draft) -> None:
    table = draft.table
    for seat, at in patience_ends(table).items():
        if at > draft.now:
            continue
        if table.options.kind.no_show_ms is None:
            vacate(draft, seat)
        else:
            draft.add(ChairChanged(seat, table.chairs[seat].person, bot=True))


def time_first_deal(draft: Draft) -> None:
    table = draft.table
    is_wanted = bool(table.people_playing) or table.options.kind.plays_on
    can_start = table.is_full and is_wanted and not table.people_away
    if can_start != (table.deadline is not None):
        draft.add(ClockSet(draft.now if can_start else None))


def _check_waiting(table: Table) -> None:
    if table.stage is not Stage.WAITING:
        raise RefusedError(Refusal.WRONG_PHASE)


def _check_host(table: Table, seat: Seat) -> None:
    if host_seat(table) != seat:
        raise RefusedError(TableRefusal.NOT_ALLOWED, N_("Only the host can do that."))
