from random import Random

import pytest
from msgspec import json

from games.bots import LEVELS
from games.bots.house_rules import heeding
from games.houserules.state import Ledger
from games.houserules.validation import read_rules
from games.okey.deal import shuffled_deal, write_deal
from games.okey.moves import Discard, LeaveTaken, OpenSeries, Take
from games.okey.tiles import BLACK, Tile
from games.okey.view import view_of
from tests.bots.positions import CLASSIC, YUZBIR, after, classic, decisions, move_of, yuzbir
from tests.bots.test_honesty import with_unseen_tiles_permuted

THREE_MELDS = "r1r2r3r4 b5b6b7b8 r13b13g13"
NEARLY_OPEN = "r11r12r13 b11b12b13 g9g10 r1r4r7 b2b5b8 g3g6 l4l7l10 r8 b1"


def rule(*steps):
    flow = [{"id": n, "type": type_, "params": p} for n, (type_, p) in enumerate(steps, 1)]
    return read_rules([{"name": "Rule", "flow": flow}])


def black_discards_give(points, *between):
    return rule(
        ("on-tile-discarded", {}),
        ("colour-value", {"tiles": "{1.tile}", "red": 0, "blue": 0, "green": 0, "black": points}),
        *between,
        ("add-points", {"players": "{1.player}", "amount": "{2.value}"}),
    )


def left_takes_give(points):
    return rule(
        ("on-tile-taken", {}),
        ("only-if", {"condition": "{1.from-left}"}),
        ("add-points", {"players": "{1.player}", "amount": points}),
    )


def heeded(round_, rules, level="strong", seed=0):
    return heeding(move_of(level, round_, seed), view_of(round_, round_.turn), rules, Ledger())


@pytest.mark.parametrize("level", LEVELS)
def test_avoids_a_discard_that_is_charged(level):
    round_ = classic(f"{THREE_MELDS} g4g5 l9 r10")

    thrown = {heeded(round_, black_discards_give(-1), level, seed).tile for seed in range(6)}

    # A beginner may throw any loose tile, but not the black one.
    assert thrown == ({"r10", "g4", "g5"} if level == "easy" else {"r10"})


def test_points_are_a_charge_in_101_and_a_reward_in_classic():
    move, rules = Discard(Tile("l13")), black_discards_give(50)
    in_classic = view_of(classic(f"{THREE_MELDS} g4g5 l13 r10"), 0)
    in_101 = view_of(yuzbir(f"{NEARLY_OPEN} l13"), 0)

    assert heeding(move, in_classic, rules, Ledger()) == move
    assert heeding(move, in_101, rules, Ledger()).tile.colour != BLACK


def test_does_not_count_what_waits_on_an_answer():
    view, move = view_of(classic(f"{THREE_MELDS} g4g5 r10 l9"), 0), Discard(Tile("l9"))
    asking = ("confirm", {"player": "{1.player}", "text": "Sure?"})

    assert heeding(move, view, black_discards_give(-5, asking), Ledger()) == move
    assert heeding(move, view, black_discards_give(-5), Ledger()) == Discard("r10")


def test_lets_a_charged_tile_pass_unless_it_wins():
    useful = classic("r1r2r3 g4g5 l9b9 r7r11 b1b5b12 g13 l7", left="g6")
    winning = classic(f"{THREE_MELDS} g4g5l9", left="g6")

    assert heeded(useful, left_takes_give(2)) == Take(True)
    assert heeded(useful, left_takes_give(-2)) == Take(False)
    assert heeded(winning, left_takes_give(-2)) == Take(True)


@pytest.mark.parametrize(("charge", "opens"), [(20, True), (300, False)])
def test_opens_unless_that_costs_more_than_it_saves(charge, opens):
    rules = rule(("on-open", {}), ("add-points", {"players": "{1.player}", "amount": charge}))
    round_ = yuzbir(NEARLY_OPEN, left="g11")

    assert heeded(round_, rules) == Take(opens)
    assert type(heeded(after(round_, Take(True)), rules)) is (OpenSeries if opens else LeaveTaken)


@pytest.mark.parametrize("game", [CLASSIC, YUZBIR], ids=["classic", "101"])
def test_a_rule_that_reads_the_stock_gives_nothing_away(game):
    rules = rule(
        ("on-tile-discarded", {}),
        ("next-in-stock", {}),
        ("sum-tiles", {"tiles": "{2.tile}"}),
        ("sum-tiles", {"tiles": "{1.tile}"}),
        ("calculate", {"a": "{3.value}", "op": "-", "b": "{4.value}"}),
        ("add-points", {"players": "{1.player}", "amount": "{5.value}"}),
    )
    changed = 0
    for round_, _ in list(decisions(game, 2, *["normal"] * 4))[:24]:
        move = heeded(round_, rules, "normal")
        changed += move != move_of("normal", round_)

        assert heeded(with_unseen_tiles_permuted(round_, Random(0)), rules, "normal") == move
        assert after(round_, move)

    assert changed


async def test_bots_on_a_site_heed_its_rules(site):
    [charging] = black_discards_give(-5)
    [player] = await site.table(
        bots=3,
        bot_delay=0,
        house_rules=[json.encode(charging).decode()],
        deals=[write_deal(shuffled_deal(14, 0, Random(1)))],
    )

    for _ in range(4):
        await player.play_turn()

    thrown = [e["tile"] for e in player.events("okey_tile_discarded") if e["player"] != player.id]
    assert len(thrown) >= 9
    assert BLACK not in {Tile(tile).colour for tile in thrown}
