import json

import pytest

from games.coach.views.review import REVIEWS
from tests.support.bert import Piece, pieces
from tests.support.deals import deal

HAND = "r1r2r3 g4g5g6 b7b8b9b10 r12b12g12l12"


async def dealt_a_win(site):
    [player] = await site.table(bots=3, deals=[deal(f"{HAND} l8")])
    return player


async def finish(player):
    assert await player.act("okey_reveal", discarded=Piece("l8"), hand=[pieces(HAND), []]) == "ok"


async def test_a_round_has_a_review_only_once_it_is_finished(site):
    player = await dealt_a_win(site)
    assert site.get(f"/t/{player.game}/1/review.json")[0] == 404

    await finish(player)

    winner = json.loads(site.get(f"/t/{player.game}/1/review.json")[1])["seats"][0]
    events = json.loads(site.get(f"/t/{player.game}/1/book.json")[1])["events"]
    assert events[winner["standings"][-1]["index"]]["type"] == "okey_revealed"
    assert (winner["standings"][-1]["distance"], winner["slips"]) == (0, [])
    assert json.loads(site.get(f"/t/{player.game}/1/review.json")[1])["house_rules"] is False
    assert site.get(f"/t/{player.game}/2/review.json")[0] == 404
    assert site.get(f"/t/{10**30}/{10**30}/review.json")[0] == 404


@pytest.mark.slow
async def test_new_reviews_are_limited_by_address_and_kept_ones_are_not(fresh_site):
    first, second = await dealt_a_win(fresh_site), await dealt_a_win(fresh_site)
    await finish(first)
    await finish(second)
    fresh_site.shell(
        "from games.coach.views.review import REVIEWS\n"
        f"for _ in range({REVIEWS.limit - 1}): REVIEWS.spend('127.0.0.1')"
    )

    statuses = [fresh_site.get(f"/t/{p.game}/1/review.json")[0] for p in (first, second, first)]

    assert statuses == [200, 429, 200]


async def test_a_review_says_that_house_rules_were_in_play(site):
    [player] = await site.table(bots=3, deals=[deal(f"{HAND} l8")], house_rules=["renkli"])
    await finish(player)

    assert json.loads(site.get(f"/t/{player.game}/1/review.json")[1])["house_rules"] is True
