"""From the log of one round to its book."""

from collections.abc import Iterator, Sequence
from itertools import chain, dropwhile
from typing import TypeAlias, TypedDict

from games.okey.view import ALL_SEEING
from games.protocol.announcing import entry_messages
from games.protocol.players import People
from games.protocol.terms import Message, message_as_json
from games.table.events import Dealt
from games.table.log import Step

FORMAT = 1
_LIVE_ONLY = ("okey_away", "okey_owners", "okey_player_removed")

# The steps of each entry of the log, from a deal to the end of its round.
Entries: TypeAlias = Sequence[Sequence[Step]]


class Book(TypedDict):
    format: int
    id: str
    events: list[dict[str, object]]


def book_of(table_id: int, entries: Entries, people: People) -> Book:
    told = [
        message_as_json(table.seq, message)
        for (_, _, table), messages in _told(table_id, entries, people)
        for message in messages
    ]
    events = [{"index": index, **event} for index, event in enumerate(told)]
    table = entries[-1][-1][2]
    # A book gets passed around, and a private table's id would open all its other rounds.
    if table.options.private:
        events[0]["table_id"] = None
    name = "private" if table.options.private else table_id
    return Book(format=FORMAT, id=f"{name}-{table.deal_number}", events=events)


def indexed_steps(table_id: int, entries: Entries, people: People) -> list[tuple[int, Step]]:
    """Each step, with the index of the last event in the book once it has been made."""
    index, steps = -1, []
    for step, messages in _told(table_id, entries, people):
        index += len(messages)
        steps.append((index, step))
    return steps


def _told(table_id: int, entries: Entries, people: People) -> Iterator[tuple[Step, list[Message]]]:
    if entries[-1][-1][2].lines is None:
        raise ValueError("a round that is still running has no book")
    # The deal's entry may begin by clearing seats of the round before.
    for step in dropwhile(lambda step: not isinstance(step[1], Dealt), chain(*entries)):
        messages = entry_messages(table_id, [step], people, ALL_SEEING)
        yield step, [message for message in messages if message.name not in _LIVE_ONLY]
