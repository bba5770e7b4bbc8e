"""House rules at a table: the runner, given and giving back a `Table`."""

from msgspec.structs import replace

from games.houserules import choosing, ledger, runner
from games.houserules.events import HouseEvent
from games.okey.events import RoundEvent
from games.okey.score import Line
from games.okey.seats import Seat
from games.okey.view import view_of
from games.table.state import Table


def notice(before: Table, after: Table, event: RoundEvent) -> Table:
    assert after.round
    round_, house = runner.notice(after.options.house_rules, after.round, after.house, event)
    return replace(after, round=round_, house=house)


def next_events(table: Table) -> list[HouseEvent]:
    if table.round is None:
        return []
    # A log entry ends at its first prompt, so no two prompts share a seq.
    return runner.next_events(table.options.house_rules, table.round, table.house, table.seq)


def evolve(table: Table, event: HouseEvent) -> Table:
    assert table.round
    round_, house = runner.evolve(table.round, table.house, event)
    return replace(table, round=round_, house=house)


def answer(table: Table, seat: Seat, prompt: int, choice: int) -> list[HouseEvent]:
    return runner.answer(table.house, seat, prompt, choice)


def bot_choice(table: Table) -> int:
    prompt = table.house.prompt
    assert table.round and prompt
    return choosing.bot_choice(view_of(table.round, prompt.seat), prompt)


def score_lines(table: Table) -> tuple[Line, ...]:
    return ledger.score_lines(table.options.house_rules, table.house.ledger, table.current)
