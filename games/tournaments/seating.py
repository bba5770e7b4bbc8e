"""Who sits where in one tour. Entrants are known here by their numbers alone."""

from collections import Counter
from itertools import combinations, permutations
from random import Random
from typing import TypeAlias

from msgspec import Struct

from games.tournaments.rotations import Tour, rotation, round_robin

Party: TypeAlias = tuple[int, ...]  # one entrant, or fixed partners
Seats: TypeAlias = tuple[int | None, ...]  # None where a bot sits

SWAPS_WEIGHED = 100_000
RESTS_FOR = 3  # steps after it has moved, so that the search does not go round in circles


class Field(Struct, frozen=True):
    parties: tuple[Party, ...]  # the best first if `by_standing`, else in one order all night
    by_standing: bool
    earlier: tuple[tuple[int, ...], ...] = ()  # who has shared a table
    tour: int = 1
    tours: int = 1


def seat(field: Field, chance: Random) -> list[Seats]:
    """As few repeated meetings as can be found, and then the least change to the order."""
    parties = field.parties
    search = _Search(field, _planned(field) or _in_order(parties))
    search.part_those_who_met(chance)
    if field.by_standing:
        search.restore_order()
    return [_around_a_table([parties[party] for party in table], chance) for table in search.tables]


def _planned(field: Field) -> Tour | None:
    count, sizes = len(field.parties), set(map(len, field.parties))
    if field.by_standing or len(sizes) != 1:
        return None
    plan = rotation(count, field.tours) if sizes == {1} else round_robin(count)
    return plan[field.tour - 1] if field.tour <= len(plan) else None


def _in_order(parties: tuple[Party, ...]) -> Tour:
    """The tables are filled evenly, and the first ones get the first parties."""
    people = [0] * -(-sum(map(len, parties)) // 4)
    tables: Tour = [[] for _ in people]
    for size in (2, 1):
        members = [index for index, party in enumerate(parties) if len(party) == size]
        openings = []
        for _ in members:
            openings.append(emptiest := people.index(min(people)))
            people[emptiest] += size
        for member, table in zip(members, sorted(openings), strict=True):
            tables[table].append(member)
    return tables


def _around_a_table(parties: list[Party], chance: Random) -> Seats:
    chance.shuffle(parties)
    people = [entrant for party in sorted(parties, key=len, reverse=True) for entrant in party]
    first, opposite, second, last = (*people, None, None, None)[:4]
    seats, turn = (first, second, opposite, last), chance.randrange(4)
    return seats[turn:] + seats[:turn]


class _Search:
    """Swaps parties of one size between tables. A party is its index in the field."""

    def __init__(self, field: Field, tables: Tour) -> None:
        self._sizes = [len(party) for party in field.parties]
        party_of = {entrant: i for i, party in enumerate(field.parties) for entrant in party}
        self._met: list[Counter[int]] = [Counter() for _ in field.parties]
        for table in field.earlier:
            for a, b in permutations({party_of[e] for e in table if e in party_of}, 2):
                self._met[a][b] += 1
        self._arrange(tables)
        self._home = dict(self._at)

    def part_those_who_met(self, chance: Random) -> None:
        met, count = self._met, len(self._sizes)
        repeats = sum(met[a][b] for table in self.tables for a, b in combinations(table, 2))
        fewest, best = repeats, [*map(list, self.tables)]
        rests_until = [0] * count
        for step in range(SWAPS_WEIGHED // count):
            if not repeats:
                break
            unhappy = [a for table in self.tables for a in table if self._repeats(a, table, a)]
            a = chance.choice(unhappy)
            others = (b for b in range(count) if self._may_swap(a, b) and rests_until[b] <= step)
            swaps = [(self._added_repeats(a, b), self._distance(a, b, chance), b) for b in others]
            if swaps:
                added, _, b = min(swaps)
                self._swap(a, b)
                repeats += added
                rests_until[a] = rests_until[b] = step + 1 + chance.randint(1, RESTS_FOR)
            if repeats < fewest:
                fewest, best = repeats, [*map(list, self.tables)]
        self._arrange(best)

    def restore_order(self) -> None:
        """Takes every swap that brings parties nearer to their own tables at no cost."""
        improved = True
        while improved:
            improved = False
            for a, b in combinations(range(len(self._sizes)), 2):
                is_nearer = self._may_swap(a, b) and self._added_distance(a, b) < 0
                if is_nearer and self._added_repeats(a, b) <= 0:
                    self._swap(a, b)
                    improved = True

    def _arrange(self, tables: Tour) -> None:
        self.tables = tables
        self._at = {party: number for number, table in enumerate(tables) for party in table}

    def _may_swap(self, a: int, b: int) -> bool:
        return self._at[a] != self._at[b] and self._sizes[a] == self._sizes[b]

    def _repeats(self, party: int, table: list[int], instead_of: int) -> int:
        met = self._met[party]
        return sum(met.get(other, 0) for other in table if other != instead_of)

    def _added_repeats(self, a: int, b: int) -> int:
        here, there = self.tables[self._at[a]], self.tables[self._at[b]]
        after = self._repeats(a, there, b) + self._repeats(b, here, a)
        return after - self._repeats(a, here, a) - self._repeats(b, there, b)

    def _added_distance(self, a: int, b: int) -> int:
        """Half the change in the sum of squared distances from the parties' own tables."""
        return (self._at[a] - self._at[b]) * (self._home[a] - self._home[b])

    def _distance(self, a: int, b: int, chance: Random) -> float:
        """Blurred, so that the search also tries swaps that are a little further away."""
        return self._added_distance(a, b) + chance.random() * 8

    def _swap(self, a: int, b: int) -> None:
        here, there = self.tables[self._at[a]], self.tables[self._at[b]]
        here[here.index(a)], there[there.index(b)] = b, a
        self._at[a], self._at[b] = self._at[b], self._at[a]
