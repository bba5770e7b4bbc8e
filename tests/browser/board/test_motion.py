"""Where each tile flies, for each move."""

import pytest

from tests.browser.board.bench import DESK, OPENING, TABLE, YUZBIR, opened, trips
from tests.support.sweeps import slow


@pytest.mark.parametrize(("seat", "playing"), [slow(0, False), (2, True)])
def test_every_move_of_an_unseen_rack(bench, seat, playing):
    board = bench(DESK).mount("e/9l1//b8 b8 b8 b8/r4r5r6/g9l2", variant="yuzbir", turn=seat)
    board.set(playing=playing, racks=[["r1"] if playing else None, None, None, None])
    board.set(pairs=[{"seat": 1, "kind": "pair", "tiles": ["g9", "l2"], "faces": ["g9", "g9"]}])
    hand, left = f"seat{seat}", f"pile{(seat + 3) % 4}"
    for move, expected in (
        ("dl", [f"b8 {left}>{hand}"]),
        ("osGg1g2g3", [f"g{n} {hand}>melds" for n in (1, 2, 3)]),
        ("co", [f"g{n} melds>{hand}" for n in (1, 2, 3)]),
        ("lt", [f"b8 {hand}>{left}"]),
        ("dm", [f"back stock>{hand}"]),
        ("opGb1b1", [f"b1 {hand}>melds"] * 2),
        ("dosPr7@r0", [f"r7 {hand}>melds"]),
        ("dopPg9@p0", [f"g9 {hand}>melds", f"l2 melds>{hand}"]),
        ("ss", [f"l1 {hand}>gosterge"]),
        ("ddPl9", [f"l9 {hand}>pile{seat}"]),
    ):
        assert trips(board, "apiMove", move) == expected, move


def test_forced_moves_are_animated(desk):
    opened(desk)

    assert trips(desk, "apiMove", "dl") == ["b8 pile3>rack"]
    assert trips(desk, "apiMove", "lt") == ["b8 rack>pile3"]
    assert trips(desk, "apiMove", "dm", "g2") == ["g2 stock>rack"]
    assert trips(desk, "apiMove", "ddPg2") == ["g2 rack>pile0"]


def test_tiles_laid_together_fly_over_the_rack(desk):
    on_top = desk.mount(OPENING, variant="yuzbir", can=YUZBIR).page.evaluate("""() => {
        board.apiMove("osGr10r11r12r13 g10g11g12");
        const layers = (zone) => [...document.querySelectorAll(`[data-zone=${zone}]`)]
            .map((tile) => Number(getComputedStyle(tile).zIndex));
        return layers("series").map((layer) => layer > Math.max(...layers("rack")));
    }""")

    assert on_top == [True] * 7


def test_the_deal_flies_from_the_stock(desk):
    desk.mount()
    dealt = trips(desk, "deal", {"gosterge": "l1", "racks": [["r1"], None, None, None]})

    to_others = {f"back stock>seat{seat}" for seat in (1, 2, 3)}
    assert set(dealt) == {"r1 stock>rack", "l1 stock>gosterge", *to_others}


@pytest.mark.parametrize("elapsed", [slow(10), 200, slow(400)])
def test_a_tile_that_is_sent_elsewhere_in_flight_goes_on_from_where_it_is(desk, elapsed):
    before, after = desk.mount().page.evaluate(
        """(elapsed) => {
        const seen = (time) => {
            for (const animation of document.getAnimations()) animation.currentTime = time;
            const { x, y } = document.querySelector("[data-tile=r9]").getBoundingClientRect();
            return [x, y];
        };
        const rack = ["r1", "r3", "r5", "r7", "r9", "r11", "r13"];
        board.deal({ gosterge: "l1", racks: [rack, null, null, null] });
        const before = seen(elapsed);
        board.arrange([["r9"]]);
        return [before, seen(0)];
    }""",
        elapsed,
    )

    assert after == pytest.approx(before, abs=1)


def test_the_state_is_final_before_the_motion_and_destroy_ends_the_wait(desk):
    fen, moving, left = desk.mount(TABLE, speed=0.001).page.evaluate("""async () => {
        const motion = board.apiMove("ddPr3");
        const seen = [board.getFen(), document.getAnimations().length];
        board.destroy();
        await motion;
        return [...seen, document.querySelectorAll(".board").length];
    }""")

    assert (fen, moving, left) == ("e/20l1/r1r2r4 g5g6g7/r3b1 b2 b3 g9g8g1//", 1, 0)


def test_nothing_moves_when_instant_or_with_reduced_motion(bench):
    assert trips(bench().mount(TABLE, instant=True), "apiMove", "ddPr3") == []
    assert trips(bench(reduced_motion="reduce").mount(TABLE), "apiMove", "ddPr3") == []


def test_the_ring_shows_the_time_left_of_the_seat_on_turn(desk):
    desk.mount(TABLE, turn=2, clock={"remaining": 7500, "total": 30000, "paused": True})
    turns = desk.page.eval_on_selector_all(
        "[data-seat='2'][aria-current=true] i",
        "all => all.map(i => i.computedStyleMap().get('transform').toString())",
    )

    assert turns == ["rotate(-180deg)", "rotate(-90deg)"]
