from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.tournaments.seating import Field, seat


def singles(count):
    return tuple((entrant,) for entrant in range(1, count + 1))


def people_at(tables):
    return [sorted(filter(None, seats)) for seats in tables]


def night(parties, tours, *, by_standing=False):
    earlier = []
    for tour in range(1, tours + 1):
        tables = seat(Field(parties, by_standing, tuple(earlier), tour, tours), Random(tour))
        assert sorted(e for t in people_at(tables) for e in t) == sorted(sum(parties, ()))
        earlier += map(tuple, people_at(tables))
        yield tables


def meetings(tours):
    tables = (people for tour in tours for people in people_at(tour))
    return Counter(pair for people in tables for pair in combinations(people, 2))


@pytest.mark.parametrize(
    ("players", "tours"),
    [
        *[(9, 4), (13, 4), (14, 4), (15, 5), (16, 5), (17, 5), (18, 5), (19, 5), (20, 5)],
        *[(21, 7), (22, 7), (23, 7), (24, 5), (24, 7), (25, 7), (26, 8), (27, 9), (28, 9)],
        *[(30, 8), (32, 9), (36, 9), (40, 7), (48, 8), (200, 10)],
    ],
)
def test_in_a_rotation_no_two_meet_twice(players, tours):
    played = list(night(singles(players), tours))

    assert max(meetings(played).values()) == 1
    assert {len(tour) for tour in played} == {-(-players // 4)}
    assert {len(people) for tour in played for people in people_at(tour)} <= {3, 4}


@pytest.mark.parametrize(
    ("players", "sizes"), [(2, [2]), (5, [3, 2]), (6, [3, 3]), (9, [3, 3, 3]), (10, [4, 3, 3])]
)
@pytest.mark.parametrize("by_standing", [True, False])
def test_bots_are_spread(players, sizes, by_standing):
    for tables in night(singles(players), 2, by_standing=by_standing):
        assert sorted(map(len, people_at(tables)), reverse=True) == sizes


def test_swiss_seats_by_standing():
    (tables,) = night(singles(8), 1, by_standing=True)

    assert people_at(tables) == [[1, 2, 3, 4], [5, 6, 7, 8]]


def test_swiss_moves_as_little_as_it_must_to_avoid_a_repeat():
    tables = people_at(seat(Field(singles(16), True, earlier=((1, 2),)), Random(1)))

    assert not any({1, 2} <= set(people) for people in tables)
    assert tables[2:] == [[9, 10, 11, 12], [13, 14, 15, 16]]


@pytest.mark.parametrize(("players", "tours"), [(16, 3), (24, 4), (200, 6)])
def test_swiss_avoids_repeats(players, tours):
    assert max(meetings(night(singles(players), tours, by_standing=True)).values()) == 1


def test_a_late_entry_does_not_bring_repeats():
    earlier = [tuple(t) for tour in night(singles(23), 2) for t in people_at(tour)]
    third = seat(Field(singles(25), False, tuple(earlier), 3, 4), Random(1))

    assert max(meetings([earlier, third]).values()) == 1


@pytest.mark.parametrize("parties", [((1, 2), (3, 4), (5, 6), (7,), (8,)), ((1, 2), (3,), (4,))])
def test_fixed_partners_face_each_other(parties):
    for tables in night(parties, 2):
        facing = {frozenset(seats[side::2]) for seats in tables for side in (0, 1)}
        assert {frozenset(party) for party in parties if len(party) == 2} <= facing


def test_eight_pairs_meet_each_other_once():
    met = meetings(night(tuple((n, n + 1) for n in range(1, 17, 2)), 7))

    assert {met[pair] for pair in combinations(range(1, 17, 2), 2)} == {1}
