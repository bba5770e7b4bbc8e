"""The board at each size of screen."""

import pytest

from tests.browser.board.bench import CROWDED, DESK, LANDSCAPE, PORTRAIT, YUZBIR
from tests.support.browser import accessibility_violations
from tests.support.sweeps import slow


@pytest.mark.parametrize("size", [PORTRAIT, slow(LANDSCAPE), slow(DESK)], ids=str)
def test_a_crowded_table_fits_and_can_be_read(bench, size):
    board = bench(size, touch=size != DESK).mount(CROWDED, variant="yuzbir", can=YUZBIR)
    tiles = board.page.eval_on_selector_all(
        "[data-zone=rack], [data-zone=series], [data-zone=pairs], [data-zone=gosterge],"
        ".board-plate, .board-pile, .board-stock, .board-button, .board-status",
        "all => all.map((e) => ({ zone: e.dataset.zone, ...e.getBoundingClientRect().toJSON() }))",
    )
    boxes = [box for box in tiles if box["width"]]

    assert min(box["width"] for box in boxes if box["zone"] == "rack") >= 32
    assert min(box["width"] for box in boxes) >= 20
    for index, box in enumerate(boxes):
        assert 0 <= box["left"] < box["right"] <= size[0]
        assert 0 <= box["top"] < box["bottom"] <= size[1]
        for other in boxes[:index]:
            across = min(box["right"], other["right"]) - max(box["left"], other["left"])
            down = min(box["bottom"], other["bottom"]) - max(box["top"], other["top"])
            assert min(across, down) < 0.5, (box, other)
    assert accessibility_violations(board.page) == []
