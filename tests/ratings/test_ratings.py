from itertools import pairwise, permutations, product
from statistics import fmean

import pytest

from accounts.deletion import delete_account
from accounts.models import Player
from games.models import Seat
from games.okey.deal import parse_deal
from games.okey.rules import GameType, Rules
from games.ratings.graph import plot
from games.ratings.matches import rate_match
from games.ratings.models import ESTABLISHED_AFTER, Rating, RatingChange
from games.ratings.skill import NEWCOMER, Finisher, Skill, after_match
from games.ratings.views import PLAYERS_PER_PAGE
from games.storage.offline import submit_now
from games.storage.signals import match_ended
from games.table.actions import Close, Leave
from tests.support.deals import deal
from tests.support.matches import deal_next, finish, played, run_out_the_stock, seated, state


def points(players, variant="classic"):
    return [player.ratings.get(variant=variant).points for player in players]


def newcomers(places, left=(), partners=False):
    seats = [Finisher(NEWCOMER, place, seat in left) for seat, place in enumerate(places)]
    return [skill.points for skill in after_match(seats, partners=partners)]


def test_equals_end_in_the_order_of_their_places():
    for places in permutations([1, 2, 3, 4]):
        after = newcomers(places)

        assert sorted(after, reverse=True) == [after[places.index(p)] for p in (1, 2, 3, 4)]
        assert after[places.index(1)] > NEWCOMER.points > after[places.index(4)]


def test_a_draw_between_equals_moves_nobody():
    assert newcomers([1, 1, 1, 1]) == [1500] * 4


def test_beating_the_strong_earns_more_than_beating_the_weak():
    def after_beating(mu):
        seats = [Finisher(NEWCOMER, 1), *(Finisher(Skill(mu, 3), p) for p in (2, 3, 4))]
        return after_match(seats, partners=False)[0].points

    assert after_beating(35) > after_beating(15) > NEWCOMER.points


def test_leaving_is_last_place_even_if_the_bot_wins():
    assert newcomers([1, 2, 3, 4], left=[0]) == newcomers([4, 1, 2, 3])


def test_those_who_leave_together_all_lose():
    assert max(newcomers([1, 2, 3, 4], left=[0, 1, 2, 3])) < NEWCOMER.points


def test_a_partner_who_stays_is_rated_on_the_real_result():
    won, lost, *_ = newcomers([1, 2, 1, 2], partners=True)

    assert won > lost
    assert newcomers([1, 2, 1, 2], left=[0], partners=True) == [lost, lost, won, lost]


def test_a_match_between_four_members_is_rated(four):
    played(four, winner=2)

    assert points(four) == newcomers([2, 2, 1, 2])
    assert [Player.objects.get(pk=player.pk).score for player in four] == points(four)


def test_partners_are_rated_as_sides(four):
    played(four, winner=1, rules=Rules(partners=True))

    assert points(four) == newcomers([2, 1, 2, 1], partners=True)


def test_each_variant_has_a_rating_of_its_own(four):
    played(four)
    classic = points(four)
    table_id = seated(four, rules=Rules(GameType.YUZBIR))
    deal_next(table_id)
    submit_now(table_id, Leave(four[0].public_id))
    run_out_the_stock(table_id)

    assert points(four) == classic
    assert points(four, "yuzbir") == newcomers(state(table_id).places, left=[0])


def test_someone_whose_seat_a_bot_still_holds_has_left(four):
    table_id = seated(four)
    deal_next(table_id)
    Seat.objects.filter(player=four[0]).update(bot=True)
    finish(table_id, winner=0)

    assert min(points(four)) == points(four)[0] < NEWCOMER.points


def test_what_is_not_rated(four):
    played(four[:3])
    played([*four[:3], Player.objects.create_guest()])
    played(four, rounds=2)
    submit_now(played(four, rounds=2), Close())
    prepared = seated(four, deals=(parse_deal(deal(), 14),))
    deal_next(prepared)
    run_out_the_stock(prepared)

    assert not Rating.objects.exists()


def test_a_match_counts_once(four):
    table_id = played(four)
    once = points(four)

    rate_match(table_id)

    assert points(four) == once
    assert RatingChange.objects.count() == 4


def test_a_crash_after_rating_undoes_it_with_the_move(four):
    def crash(**_):
        assert RatingChange.objects.count() == 4
        raise ConnectionError

    table_id = seated(four)
    deal_next(table_id)
    match_ended.connect(crash)
    try:
        with pytest.raises(ConnectionError):
            finish(table_id)
    finally:
        match_ended.disconnect(crash)
    assert state(table_id).places is None and not Rating.objects.exists()

    finish(table_id)
    assert points(four) == newcomers([1, 2, 2, 2])


def test_deleting_ones_account_mid_match_leaves_the_others_rated(four):
    table_id = seated(four)
    deal_next(table_id)
    delete_account(four[3])
    finish(table_id)

    assert points(four[:3]) == newcomers([1, 2, 2, 2])[:3]
    assert not four[3].ratings.exists()


def test_the_leaderboard_puts_established_players_first_and_leaves_out_the_banned(four, client):
    new, old = ESTABLISHED_AFTER - 1, ESTABLISHED_AFTER
    for player, mu, matches in zip(four, [40, 20, 30, 50], [new, old, old, old], strict=True):
        player.ratings.create(variant="classic", mu=mu, matches=matches)
    Player.objects.filter(pk=four[3].pk).update(is_active=False)

    page = client.get("/leaderboard/?variant=nonsense&page=nonsense")

    assert [str(rating.player) for rating in page.context["page"]] == ["IŞIK", "Şükrü", "Ayşe"]
    assert page.text.count("</strong>?") == 1
    assert not client.get("/leaderboard/?variant=yuzbir").context["page"]


def test_the_leaderboard_is_paged(db, client, django_assert_num_queries):
    for number in range(PLAYERS_PER_PAGE + 1):
        Player.objects.create_user(f"p{number}").ratings.create(variant="yuzbir")

    with django_assert_num_queries(3):  # the site's settings, the count and the page
        assert "?variant=yuzbir&amp;page=2" in client.get("/leaderboard/?variant=yuzbir").text
    assert len(client.get("/leaderboard/?variant=yuzbir&page=2").context["page"]) == 1


def test_the_graph_fills_its_box_with_higher_ratings_further_up():
    assert plot([1500, 1625, 1475]) == ("0.0,75.0 150.0,12.5 300.0,87.5", 1450, 1650, 1500)
    assert plot([1500, 1500]).line == "0.0,50.0 300.0,50.0"


def tied_places(sides):
    """Every result that a match between so many sides can have."""
    scores = product(range(sides), repeat=sides)
    return {tuple(1 + sum(other > own for other in score) for own in score) for score in scores}


def test_a_better_place_gains_more_and_a_shared_one_lies_between_those_it_spans():
    alone = newcomers([1, 2, 3, 4])
    for places in tied_places(4):
        after = newcomers(places)
        for seat, place in enumerate(places):
            spanned = alone[place - 1 : place - 1 + places.count(place)]

            assert after[seat] == pytest.approx(fmean(spanned), abs=1), places
            assert [own > after[seat] for own in after] == [own < place for own in places]


@pytest.mark.parametrize("partners", [False, True])
def test_among_unequal_players_winning_beats_sharing_and_sharing_beats_losing(partners):
    skills = [Skill(35, 2), Skill(18, 8), NEWCOMER, Skill(28, 4)]
    ladder = [(1, 2, 3, 4), (1, 1, 3, 4), (2, 1, 3, 4), (2, 1, 2, 4), (3, 1, 2, 4), (3, 1, 2, 3)]
    if partners:
        ladder = [(1, 2, 1, 2), (1, 1, 1, 1), (2, 1, 2, 1)]
    for seated_as in permutations(skills):
        results = [list(map(Finisher, seated_as, places)) for places in ladder]
        mus = [after_match(result, partners=partners)[0].mu for result in results]

        assert all(better > worse for better, worse in pairwise(mus))


def test_equal_ratings_share_a_place_on_the_leaderboard(four, client):
    played(four, winner=2)

    assert [rating.place for rating in client.get("/leaderboard/").context["page"]] == [1, 2, 2, 2]
