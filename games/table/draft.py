"""An entry in the making."""

from random import Random

from games.table.events import Event
from games.table.evolve import evolve
from games.table.log import Entry, Step, opened_for
from games.table.state import Table


class Draft:
    """Applies each event as it is added, so that the next decision sees it."""

    __slots__ = ("chance", "now", "steps", "table")

    def __init__(self, table: Table, now: int, chance: Random) -> None:
        self.table = opened_for(table, now)
        self.now = now
        self.chance = chance
        self.steps: list[Step] = []

    def add(self, *events: Event) -> None:
        for event in events:
            before, self.table = self.table, evolve(self.table, event)
            self.steps.append((before, event, self.table))

    def deadline_in(self, ms: int) -> int | None:
        return self.now + ms if self.table.options.has_clock else None

    def entry(self) -> Entry:
        return Entry(self.table.seq, self.now, tuple([event for _, event, _ in self.steps]))
