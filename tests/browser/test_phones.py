"""Every stop of the tour, in Turkish, at the sizes of small phones."""

from pathlib import Path

import pytest

from tests.browser import tour

FAULTS = Path(__file__).with_name("phone_faults.js").read_text().strip().removesuffix(";")
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
SIZES = {
    "normal": [(320, 568), (360, 640), (412, 780)],
    "large": [(360, 640), (844, 330), (390, 844)],
}


def faults_of(page, sizes):
    before = page.viewport_size
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(TWO_FRAMES)
        yield from (f"{width}x{height}: {fault}" for fault in page.evaluate(FAULTS))
    page.set_viewport_size(before)
    page.evaluate(TWO_FRAMES)


@pytest.mark.slow
@pytest.mark.parametrize("text", SIZES)
@pytest.mark.parametrize("walk", tour.WALKS, ids=lambda walk: walk.__name__)
def test_nothing_is_covered_clipped_or_too_wide(browser, site, background, walk, text):
    cookie = {"name": "size", "value": text, "domain": "127.0.0.1", "path": "/"}
    browser.options = {
        "locale": "tr-TR",
        "reduced_motion": "reduce",
        "storage_state": {"cookies": [cookie]},
    }

    found = {
        stop: list(faults_of(page, SIZES[text])) for stop, page in walk(browser, site, background)
    }

    assert found
    lines = [f"{stop}, {fault}" for stop, faults in found.items() for fault in faults]
    assert not lines, "\n".join(lines)


def test_the_check_notices_each_kind_of_fault(browser):
    page = browser.page()
    name = "<p style='width: 40px; overflow: hidden; text-overflow: ellipsis'>Misafir{}</p>"
    page.set_content(
        f"""<!doctype html><button>Sohbet</button>{name.format(1234)}{name.format(5678)}
        <div style="position: absolute; top: 0; width: 400px; height: 40px">Durdu</div>"""
    )

    sideways, alike, covered = faults_of(page, [(320, 568)])

    assert "Durdu makes html scroll sideways" in sideways
    assert "Misafir1234 and Misafir5678 are clipped alike" in alike
    assert "Sohbet is covered by" in covered
