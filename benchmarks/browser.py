"""Measures the live table page in headless Chromium: size, layout shift, frames and leaks.

python -m benchmarks.browser [--rounds N] [--size WIDTHxHEIGHT]

A guest plays 101 against three bots. The deal is prepared: the bots open, and the guest then
drags tiles over the crowded table, lays everything and wins.
"""

import argparse
import math
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.frames import frame_work, until_motion
from tests.browser.board_driver import BoardDriver
from tests.browser.downloads import Downloads
from tests.support.browser import CHROMIUM_NAMES, Background, Browser
from tests.support.deals import deal
from tests.support.programs import PATIENCE, require
from tests.support.site import Site

Point = tuple[float, float]
Size = tuple[int, ...]

SLOWDOWN = 4
TRACED_ROUNDS = 3
GLIDE_STEPS = 80
CRAWL_STEPS_PER_SLOT = 24
BOT_DELAY_MS = 1500  # longer than a deal, so that no bot's move is counted in it

BOT_RACK = "r10r11r12r13 g10g11g12g13 b10b11b12b13 r7g7b7"
DEAL = deal(
    "r1r2r3r4r5r6 g1g2g3g4g5g6 b1b2b3b4b5b6 l3l4l5",
    BOT_RACK,
    BOT_RACK,
    "l7l8l9l10 l10l11l12l13 r8g8b8",
    stock="r9g9b9r9",
    game_type="yuzbir",
    starter=2,
)
BARE = "bare page's drag"
BARE_PAGE = """
<div style="position: fixed; width: 40px; height: 40px; background: red; will-change: transform">
</div><script>
onpointermove = ({ x, y }) => {
  document.querySelector("div").style.transform = `translate(${x}px, ${y}px)`;
};
</script>
"""
WATCH_SHIFTS = """
window.shifts = [];
new PerformanceObserver((list) => {
  for (const { value, hadRecentInput, sources } of list.getEntries()) {
    if (!hadRecentInput) shifts.push([value, sources.map(({ node }) => node?.className).join()]);
  }
}).observe({ type: "layout-shift", buffered: true });
"""
STAMP_DEALS = """
let dealing = false;
window.WebSocket = class extends WebSocket {
  constructor(...all) {
    super(...all);
    this.addEventListener("message", ({ data }) => {
      if (typeof data === "string") return;
      if (!new TextDecoder().decode(data).includes("okey_game_started")) return;
      dealing = true;
      console.timeStamp("arrived");
    });
  }
};
const { animate } = Element.prototype;
Element.prototype.animate = function (...all) {
  if (dealing && this.matches(".tile")) {
    dealing = false;
    console.timeStamp("animated");
  }
  return animate.apply(this, all);
};
"""


class Meter:
    """Times the frames of one page, slowed down."""

    def __init__(self, browser: Browser, page: Page, frames: dict[str, list[float]]) -> None:
        self.chromium, self.page, self.frames = browser.chromium, page, frames
        self.devtools = page.context.new_cdp_session(page)

    @contextmanager
    def traced(self, name: str) -> Iterator[None]:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
        self.chromium.start_tracing(page=self.page, categories=categories)
        self.page.evaluate("console.timeStamp()")
        yield
        self.page.evaluate("console.timeStamp()")
        trace = self.chromium.stop_tracing()
        for kind, clock in (("CPU", "tdur"), ("wall", "dur")):
            self.frames[f"{name}, {kind} time"] += frame_work(trace, name == "deal", clock)
            if name == "deal":
                print(
                    f"deal to motion, {kind} time: {until_motion(trace, cpu=kind == 'CPU'):.0f} ms"
                )
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def glide(self, start: Point, end: Point, steps: int = GLIDE_STEPS) -> None:
        """One step a frame. Playwright's own mouse would run scripts in the page at every step."""
        for step in range(1, steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            move = {"type": "mouseMoved", "x": x, "y": y, "button": "left", "buttons": 1}
            self.devtools.send("Input.dispatchMouseEvent", move)


class Control(Meter):
    """A page with one square that follows the pointer: what any drag costs on this machine."""

    def __init__(self, browser: Browser, frames: dict[str, list[float]], size: Size) -> None:
        page = browser.chromium.new_page(viewport={"width": size[0], "height": size[1]})
        page.set_content(BARE_PAGE)
        super().__init__(browser, page, frames)

    def sweep(self) -> None:
        with self.traced(BARE):
            self.glide((20, 20), (300, 300), 3 * GLIDE_STEPS)


class Visit(Meter):
    """One stay at the table, and what was measured during it."""

    def __init__(self, browser: Browser, page: Page) -> None:
        super().__init__(browser, page, defaultdict(list))
        self.board = BoardDriver(page)
        self.counts: list[tuple[int, int]] = []
        page.add_init_script(WATCH_SHIFTS + STAMP_DEALS)

    def draw(self) -> None:
        expect(self.page.locator("[data-place=stock].is-lit")).to_be_visible()
        self.board.settle()
        self.board.drag("stock", self.board.slot(31))
        self.board.settle()

    def sweep(self) -> None:
        """Drags a tile along its row, over the melds and back, pausing so that others slide."""
        board = self.board
        melds = board.place("melds").bounding_box()
        assert melds
        path = [board.slot(10), (melds["x"] + 40, melds["y"] + 40), board.slot(0)]
        with self.traced("drag"):
            board.press(path[-1])
            for start, end in pairwise([path[-1], *path]):
                self.glide(start, end)
                self.page.wait_for_timeout(300)
            board.release()
        board.settle()

    def crawl(self) -> None:
        """The costliest drag: along the row so slowly that the rack makes room at every slot."""
        board = self.board
        home, far = board.slot(0), board.slot(5)
        with self.traced("slow drag"):
            board.press(home)
            self.glide(home, far, 5 * CRAWL_STEPS_PER_SLOT)
            self.glide(far, home, 5 * CRAWL_STEPS_PER_SLOT)
            board.release()
        board.settle()

    def win(self) -> None:
        board = self.board
        board.tap(board.button("open"))
        expect(self.page.locator("[data-zone=rack]")).to_have_count(1)
        board.settle()
        board.drag(self.page.locator("[data-zone=rack]"), "discard")
        expect(self.page.locator("dialog.score-sheet")).to_be_visible()
        board.settle()
        self.devtools.send("HeapProfiler.collectGarbage")
        counters = self.devtools.send("Memory.getDOMCounters")
        self.counts.append((counters["nodes"], counters["jsEventListeners"]))

    def next_deal(self) -> None:
        """Ends when the dealt tiles lie still; it waits in the page, where it costs least."""
        self.page.evaluate("""() => new Promise((resolve) => {
            const board = document.querySelector(".board");
            const watcher = new MutationObserver(() => {
                if (board.hasAttribute("data-busy")) return;
                watcher.disconnect();
                resolve();
            });
            watcher.observe(board, { attributeFilter: ["data-busy"] });
            document.querySelector(".score-sheet [data-key=go]").click();
        })""")


def report_size(sizes: dict[str, int]) -> None:
    total = sum(sizes.values())
    print(f"fetched for the table: {total / 1000:.1f} kB in {len(sizes)} files")


def percentile(frames: list[float], part: float) -> float:
    return sorted(frames)[math.ceil(len(frames) * part) - 1]


def report_frames(name: str, frames: list[float], bare: list[float]) -> None:
    median, p95, most = (percentile(frames, part) for part in (0.5, 0.95, 1))
    print(
        f"{name}, {len(frames)} frames: median {median:.1f}, p95 {p95:.1f}, most {most:.1f} ms;",
        f"p95 is {p95 / percentile(bare, 0.95):.2f} of the bare page's",
    )


def report_shifts(page: Page, when: str) -> None:
    shifts = page.evaluate("shifts")
    print(f"layout shift {when}: {sum(value for value, _ in shifts):.5f}")
    for moved in sorted({moved for _, moved in shifts}):
        print(f"  moved: {moved}")


def measure(site: Site, browser: Browser, rounds: int, size: Size, locale: str) -> None:
    async def create() -> int:
        options = {"game_type": "yuzbir", "bots": 3, "turn_timeout": 300_000, "rounds": rounds}
        player = await site.player()
        return await player.create(bot_delay=BOT_DELAY_MS, deals=[DEAL] * rounds, **options)

    with Background() as background:
        game = background.run(create())
    visit = Visit(browser, browser.guest(site, viewport=size, locale=locale))
    control = Control(browser, visit.frames, size)
    visit.page.wait_for_load_state("networkidle")
    downloads = Downloads(visit.page)
    visit.page.goto(f"/t/{game}/?sit")
    for number in range(1, rounds + 1):
        visit.draw()
        if number == 1:
            report_size(downloads.sizes)
            report_shifts(visit.page, "from loading to the first move")
        if number <= TRACED_ROUNDS:
            control.sweep()
            visit.sweep()
            visit.crawl()
        visit.win()
        if number < rounds and number <= TRACED_ROUNDS:
            with visit.traced("deal"):
                visit.next_deal()
        elif number < rounds:
            visit.next_deal()
    report_shifts(visit.page, f"over {rounds} rounds")
    for name, frames in visit.frames.items():
        report_frames(name, frames, visit.frames[f"{BARE}, {name.split(', ')[1]}"])
    print("nodes after each round:", *(nodes for nodes, _ in visit.counts))
    print("listeners after each round:", *(listeners for _, listeners in visit.counts))
    assert not browser.problems, browser.problems


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, choices=range(2, 21), metavar="2..20")
    parser.add_argument("--size", default="1440x900")
    parser.add_argument("--locale", default="en-US")
    arguments = parser.parse_args()
    size = tuple(map(int, arguments.size.split("x")))
    expect.set_options(timeout=PATIENCE * 1000)
    with Site() as site:
        site.manage("migrate")
        site.start()
        with sync_playwright() as playwright:
            program = require(*CHROMIUM_NAMES)
            chromium = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
            load = os.getloadavg()[0]
            print(f"Chromium {chromium.version}, {os.cpu_count()} cores, load {load:.1f}")
            measure(site, Browser(chromium), arguments.rounds, size, arguments.locale)


if __name__ == "__main__":
    main()
