from games.okey.rules import GameType, Rules
from games.tournaments.standings import Result, standings

YUZBIR = Rules(GameType.YUZBIR)
TOUR = [Result((1, 2, 3, 4), (10, 20, 20, 40)), Result((5, 6, None, 7), (5, 20, 20, 50))]


def rows(tour=TOUR, rules=YUZBIR, **more):
    found = standings(range(1, 8), [tour], rules, **more)
    return {row.entrant: (row.place, row.points, row.score) for row in found}


def test_bots_count_as_rivals_and_score_breaks_ties():
    assert rows() == {
        5: (1, 6, 5),
        1: (2, 6, 10),
        **dict.fromkeys((2, 3, 6), (3, 3, 20)),
        4: (6, 0, 40),
        7: (7, 0, 50),
    }


def test_in_classic_the_highest_total_wins():
    found = rows(rules=Rules())

    assert (found[7], found[4], found[5]) == ((1, 6, 50), (2, 6, 40), (7, 0, 5))


def test_duplicate_compares_a_seat_across_tables():
    points = {entrant: row[1] for entrant, row in rows(duplicate=True).items()}

    assert points == {1: 0, 5: 2, 2: 1, 6: 1, 3: 1, 4: 2, 7: 0}


def test_the_final_orders_four_by_totals_then_standing_and_adds_nothing():
    found = rows(final=Result((2, 1, 5, 3), (0, 7, 7, 9)))

    assert list(found.items())[:5] == [
        (2, (1, 3, 20)),
        (5, (2, 6, 5)),
        (1, (3, 6, 10)),
        (3, (4, 3, 20)),
        (6, (5, 3, 20)),
    ]


def test_partners_share_their_result():
    found = rows(rules=Rules(GameType.YUZBIR, partners=True))

    assert found[1] == found[3] == (2, 4, 30)


def test_a_table_that_was_not_played_out_is_a_draw():
    assert rows([Result((1, 2, 3, 4), None)])[2] == (1, 3, 0)
