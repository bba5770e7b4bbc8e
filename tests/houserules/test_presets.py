import pytest

from games.houserules.presets import PRESETS
from games.houserules.secrecy import can_reveal
from games.houserules.validation import read_rules
from games.okey.refusal import RefusedError
from games.okey.rules import GameType
from games.rulesets.resolve import resolve
from tests.houserules.tables import WINNING_HAND, Game, classic, flow, yuzbir
from tests.support.deals import deal
from tests.support.programs import ROOT

WINNING_RACK = f"{WINNING_HAND} l9"


def preset(code):
    return (PRESETS[code].rule,)


@pytest.mark.parametrize(("tile", "points"), [("l2", -2), ("f1", 0), ("r2", 0)])
def test_discarding_the_okey(tile, points):
    assert classic(preset("okey-discard"), tile).discard(tile).added == [points, 0, 0, 0]


@pytest.mark.parametrize(
    ("groups", "left", "points"),
    [
        ("r11r12r13 b11b12b13 g11g12g13", True, 130),
        ("r13r13 r4r4 r5r5 r6r6 r7r7", True, 260),
        ("r11r12r13 b11b12b13 g11g12g13", False, 0),
    ],
)
def test_the_discard_that_opens_your_neighbour(groups, left, points):
    rack = groups.replace("r13", "", 1) if left else groups
    game = yuzbir(preset("opening-discard"), "r13", rack).discard("r13").take(left=left)

    assert game.open(groups, pairs=groups.count(" ") == 4).added == [points, 0, 0, 0]


@pytest.mark.parametrize(("gosterge", "points"), [("b1", 6), ("g1", 9), ("r1", 12), ("l1", 15)])
def test_renkli(gosterge, points):
    game = classic(preset("renkli"), WINNING_RACK, gosterge=gosterge)

    assert game.reveal().deltas == [points, 0, 0, 0]


def test_open_at_51():
    game = yuzbir(preset("open-at-51"), "r4r5r6r7r8 b6b7b8 g2g3g4g5g6")

    with pytest.raises(RefusedError) as refused:
        game.open("r4r5r6r7r8 g2g3g4g5g6")
    assert refused.value.details == {"total": 50, "needed": 51}
    assert game.open("r4r5r6r7r8 b6b7b8").round.yuzbir.layout.openings[0].value == 51


def test_pass_a_tile_to_the_right():
    game = classic(preset("pass-right"), "r1r1", "b1b1", "g1g1", "r9r9")
    for tile in ("r1", "b1", "g1", "r9"):
        game.answer(tile)

    gained = zip(game.round.racks, ("r9", "r1", "b1", "g1"), strict=True)
    assert [rack.count(tile) for rack, tile in gained] == [1] * 4
    assert [len(rack) for rack in game.round.racks] == [15, 14, 14, 14]


@pytest.mark.parametrize(("stock", "answer", "points"), [("r9", 0, 6), ("b1", 0, 0), ("b1", 1, 3)])
def test_the_winner_may_double(stock, answer, points):
    game = classic(preset("double-or-nothing"), WINNING_RACK, stock=stock).reveal()

    assert game.answer(answer).deltas == [points, 0, 0, 0]


def test_the_browser_can_translate_every_word_of_the_presets():
    script = (ROOT / "static/js/houserules/names.js").read_text()
    rules = [each.rule for each in PRESETS.values()]
    texts = [a.params["text"] for rule in rules for a in rule.flow if "text" in a.params]

    for text in [rule.name for rule in rules] + texts:
        assert script.count(f'"{text}"') == 2, text


def test_only_passing_is_marked_as_revealing():
    assert [code for code, each in PRESETS.items() if can_reveal(each.rule)] == ["pass-right"]


@pytest.mark.parametrize(
    ("trigger", "source", "reveals"),
    [
        ("on-tile-discarded", "{1.tile}", False),
        ("on-tile-taken", "{1.tile}", True),
        ("on-round-start", "{2.tiles}", True),
        ("on-round-start", "{3.tile}", True),
        ("on-round-start", "r1", False),
        ("on-round-end", "{2.tiles}", False),
    ],
)
def test_a_mere_condition_on_hidden_tiles_is_marked(trigger, source, reveals):
    rule = flow(
        trigger,
        ("rack-of", {"player": [1]}),
        "next-in-stock",
        ("has-okey", {"tiles": source}),
        ("only-if", {"condition": "{4.result}"}),
        ("announce", {"text": "Well, well"}),
    )

    assert can_reveal(read_rules([rule])[0]) is reveals


@pytest.mark.parametrize(
    ("code", "stock", "loss"),
    [("double-or-nothing", "r9", -4), ("double-or-nothing", "b1", 0), ("renkli", "r9", -10)],
)
def test_in_coffee_house_scoring_what_the_opponents_lose_is_multiplied_once(code, stock, loss):
    game = Game(preset(code), "traditional", deals=[deal(WINNING_RACK, stock=stock)]).reveal()

    assert (game.answer(0) if game.prompt else game).deltas == [0, loss, loss, loss]


def test_discarding_the_okey_costs_points_in_101_too():
    rules = resolve(["okey-discard"], 0, GameType.YUZBIR)

    assert yuzbir(rules, "l2").discard("l2").added == [2, 0, 0, 0]
