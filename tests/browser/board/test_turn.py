"""Drawing, discarding and finishing, and moves that are refused or overruled."""

from playwright.sync_api import expect

from tests.browser.board.bench import CLASSIC, DRAW, TABLE, WINNING, lit, trips


def test_a_placeholder_waits_in_the_chosen_slot_and_turns_up(board):
    board.mount(TABLE, can=DRAW)
    board.drag("stock", board.slot(20))
    assert (board.moves(), board.rack()[20]) == (["dm"], "")
    board.page.wait_for_function("() => !document.getAnimations().length")

    assert trips(board, "apiDrawMiddleEnd", "b7") == ["b7 rack>rack", "back rack>rack"]
    assert board.rack()[20] == "b7"
    assert board.fen().startswith("e/19l1/")


def test_the_placeholder_can_be_dragged_on_while_it_turns_up(desk):
    desk.mount(TABLE, can=DRAW, instant=True).drag("stock", desk.slot(20))
    desk.press(desk.tile(""))
    desk.move(desk.slot(22))
    desk.call("apiMove", "dm", "b7", {"stock": 19, "racks": [["b7"], None, None, None]})
    desk.set(can=CLASSIC)
    desk.move("discard")
    desk.release()

    assert desk.moves() == ["dm", "ddPb7"]


def test_the_left_tile_is_taken_by_drag_and_not_moved_twice(board):
    board.mount(TABLE, can=DRAW)
    board.drag("left", board.slot(7))
    board.page.wait_for_function("() => !document.getAnimations().length")

    assert board.moves() == ["dl"]
    assert trips(board, "apiMove", "dl") == []
    assert board.fen() == "e/20l1/r1r2r4 g5g6g7g9 r3/b1 b2 b3 g8g1//"


def test_a_turn_by_taps(board):
    board.mount(TABLE, can=DRAW)
    board.tap("stock")
    expect(board.tile("")).to_be_visible()
    board.call("apiDrawMiddleEnd", "b7")
    board.set(can=CLASSIC)
    board.tap(board.tile("r4"))
    board.tap("discard")

    expect(board.tile("r4")).to_have_count(0)
    assert board.moves() == ["dm", "ddPr4"]


def test_an_empty_left_pile_gives_nothing_and_breaks_nothing(desk):
    desk.mount("e/20l1/r1///", can=DRAW)
    desk.drag("left", desk.slot(5))
    assert (desk.moves(), lit(desk)) == ([], ["stock"])

    assert trips(desk, "apiMove", "dl", "g3") == ["g3 pile3>rack"]
    assert trips(desk, "apiMove", {"type": "dl", "seat": 2}) == []


def test_what_can_be_done_is_lit(desk):
    desk.mount(TABLE, can=DRAW)
    assert lit(desk) == ["left", "stock"]
    desk.set(can=CLASSIC)
    assert lit(desk) == []
    desk.press(desk.tile("r3"))
    desk.move(desk.slot(12))
    assert lit(desk) == ["discard", "finish"]


def test_a_move_out_of_place_is_explained_and_not_sent(desk):
    desk.mount(TABLE, can=DRAW)
    desk.drag(desk.tile("r3"), "discard")
    expect(desk.page.get_by_role("log")).to_contain_text("Draw a tile first.")
    desk.set(turn=1, can=[])
    desk.tap("stock")
    expect(desk.page.get_by_role("log")).to_contain_text("Wait for your turn.")
    assert (desk.moves(), desk.fen()) == ([], TABLE)


def test_a_refused_move_slides_back(desk):
    for can, source, target, back in (
        (CLASSIC, desk.tile("r2"), "discard", "r2 pile0>rack"),
        (DRAW, "left", None, "g9 rack>pile3"),
        (DRAW, "stock", None, "back rack>stock"),
    ):
        desk.mount(TABLE, can=can)
        desk.drag(source, target or desk.slot(20))
        desk.page.wait_for_function("() => !document.getAnimations().length")
        assert desk.fen() != TABLE
        assert trips(desk, "refuse") == [back]
        assert desk.fen() == TABLE


def test_answering_false_refuses(desk):
    desk.mount(TABLE, can=CLASSIC).page.evaluate("window.answer = Promise.resolve(false)")
    desk.drag(desk.tile("r2"), "discard")
    desk.settle()

    assert (desk.moves(), desk.fen()) == (["ddPr2"], TABLE)


def test_no_second_move_is_taken_before_the_first_is_answered(desk):
    desk.mount(TABLE, can=CLASSIC)
    desk.drag(desk.tile("r3"), "discard")
    desk.set(players=[None] * 4)
    desk.drag(desk.tile("g5"), "discard")

    assert desk.moves() == ["ddPr3"]
    assert "r3" not in desk.rack().values()


def test_a_forced_move_overrules_the_players_own(desk):
    desk.mount(TABLE, can=CLASSIC)
    desk.drag(desk.tile("r2"), "discard")
    desk.call("apiMove", "dd", "r3")

    assert desk.fen() == "e/20l1/r1r2r4 g5g6g7/r3b1 b2 b3 g9g8g1//"


def test_a_forced_move_takes_the_tile_out_of_a_drag(board):
    board.mount(TABLE, can=CLASSIC)
    board.press(board.tile("r3"))
    board.move(board.slot(14))
    board.call("apiMove", "ddPr3")
    board.move("discard")
    board.release()

    assert board.moves() == []
    assert board.rack_text() == "r1r2r4 g5g6g7"


def test_a_drag_goes_on_while_others_move(board):
    board.mount(TABLE, turn=1)
    board.press(board.tile("r3"))
    board.move(board.slot(14))
    board.call("apiMove", "ddPl9")
    board.release()

    assert board.rack()[14] == "r3"


def test_finishing_by_a_drag_to_the_middle(board):
    board.mount(WINNING, can=CLASSIC)
    board.drag(board.tile("b2"), "finish")

    assert board.moves() == ["ddsGr1r2r3r4 g5g6g7g8 b9r9l9 l12l13l1"]
    move = board.page.evaluate("moves[0]")
    assert move["tile"] == "b2"
    assert move["rows"][1] == ["b9", "r9", "l9", None, "l12", "l13", "l1", *[None] * 9]


def test_the_finish_button_knows_the_spare_tile_of_a_pairs_win(desk):
    desk.mount(TABLE, can=CLASSIC)
    expect(desk.button("finish")).to_be_disabled()
    desk.set(fen="e/9l1/r1r1 g2g2 b3b3 l4l4 r5r5  g6g6 b7b7 r9///")
    desk.tap(desk.button("finish"))

    assert desk.moves() == ["ddpGr1r1 g2g2 b3b3 l4l4 r5r5 g6g6 b7b7"]


def test_looking_through_a_pile(board):
    board.mount(TABLE, can=DRAW)
    board.tap(board.page.locator("[data-look='3']"))
    expect(board.page.locator(".is-spread")).to_have_text(["1", "8", "9"])
    expect(board.page.locator(".board-look")).to_have_text("Discarded by Işık")
    board.tap(board.page.locator(".board-look"))

    expect(board.page.locator(".is-spread")).to_have_count(0)
    assert board.moves() == []
