"""What `strong` does in 101 only, or above all, as a partner."""

from msgspec.structs import replace

from games.bots import advice
from games.bots.feeding import chance_of_use
from games.bots.sight import Sight
from games.okey.moves import Discard, DropOnSeries, OpenSeries, Take
from games.okey.notation import parse_tiles
from games.okey.tiles import Tile
from games.okey.view import view_of
from tests.bots.positions import OKEY, SERIES, YUZBIR, after, move_of, turn_of, yuzbir
from tests.bots.test_yuzbir import LOOSE, WORTH_102

PARTNERS = replace(YUZBIR, partners=True)
COULD_OPEN = f"{WORTH_102} {LOOSE}"


def test_holds_an_opening_back_and_keeps_its_melds():
    move = move_of("strong", yuzbir(COULD_OPEN, PARTNERS))

    assert isinstance(move, Discard)
    assert move.tile in parse_tiles(LOOSE)


def test_opens_for_an_open_partner_under_threat_on_its_last_turn_and_in_katlamali():
    for round_ in (
        yuzbir(COULD_OPEN, PARTNERS, opened=[None, None, SERIES], sizes=(21, 9, 21)),
        yuzbir(COULD_OPEN, PARTNERS, opened=[None, SERIES], sizes=(1, 21, 21)),
        yuzbir(COULD_OPEN, PARTNERS, stock=3),
        yuzbir(COULD_OPEN, replace(PARTNERS, katlamali=True)),
    ):
        assert isinstance(move_of("strong", round_), OpenSeries)


def test_never_holds_back_a_finish():
    rack = "r1r2r3 r1r2r3 b1b2b3 b1b2b3 g1g2g3 g1g2g3 r4b4g4 l13"

    assert turn_of("strong", yuzbir(rack, PARTNERS))[1].outcome.winner == 0


def test_gives_up_holding_back_only_for_a_tile_that_makes_a_new_meld():
    rack = COULD_OPEN.removesuffix("b1")

    assert move_of("strong", yuzbir(rack, PARTNERS, left="r10")) == Take(False)
    assert move_of("strong", yuzbir(rack, PARTNERS, left="r9")) == Take(True)


def test_advice_is_to_open():
    assert isinstance(advice.best_move(view_of(yuzbir(COULD_OPEN, PARTNERS), 0)), OpenSeries)


def test_plays_on_for_an_okey_finish_only_while_it_is_safe():
    series = "g10g11g12 r4r5r6 b4b5b6 l7l8l9 r10r11r12"

    def round_(rival_tiles, stock=12):
        sizes = (rival_tiles, 9, 9)
        return yuzbir(
            "l2 b13", PARTNERS, series=series, opened=[SERIES] * 4, sizes=sizes, stock=stock
        )

    assert move_of("strong", round_(9)) == Discard("b13")
    assert move_of("strong", round_(9, stock=3)).tile is OKEY
    assert move_of("strong", round_(1)).tile is OKEY


def test_keeps_a_lay_off_as_the_discard_for_a_meld_that_it_waits_for():
    table = {"series": "g10g11g12", "opened": [SERIES], "sizes": (21, 21, 21)}
    waiting = yuzbir("g13 r4r5 b12", PARTNERS, **table)

    assert after(waiting, move_of("strong", waiting)).racks[0] == parse_tiles("g13 r4r5")
    assert isinstance(move_of("strong", yuzbir("g13 r4b8 l12", PARTNERS, **table)), DropOnSeries)


def test_a_low_tile_and_one_like_the_next_players_discards_feed_least():
    round_ = yuzbir("r2 r11 b11", PARTNERS)
    round_ = replace(round_, piles=((), parse_tiles("b10b12"), (), ()))
    sight = Sight(view_of(round_, 0))
    low, high, spurned = (chance_of_use(Tile(tile), sight) for tile in ("r2", "r11", "b11"))

    assert 0 < low < high / 2
    assert 0 < spurned < high * 0.75
