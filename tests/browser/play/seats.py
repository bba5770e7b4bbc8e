"""People at a table's page, and prepared deals that end in a turn or two."""

from playwright.sync_api import expect

from tests.browser.board_driver import BoardDriver
from tests.support.deals import deal

WINNING_HAND = "r1r2r3 g4g5g6 b7b8b9b10 r12b12g12l12"
FIRST_SEAT_WINS = deal(f"{WINNING_HAND} l8", gosterge="l1")
UNHURRIED = {"turn_timeout": 300_000, "bot_delay": 0, "speed": "slow"}


class Seat(BoardDriver):
    def __init__(self, page, touch=False):
        super().__init__(page, touch)
        self.status = page.locator(".board-status")
        self.sheet = page.locator("dialog.score-sheet")
        self.news = page.locator(".news")
        self.banner = page.locator(".banner")
        self.tiles = page.locator(".board [data-zone=rack]")

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def sees(self, text):
        """Waits for the status line to say this, and for the tiles to lie still."""
        expect(self.page.locator("#board:not([inert]) .board-status")).to_contain_text(text)
        self.settle()

    def count(self, seat):
        return self.sheet.locator(f"[data-count='{seat}']")

    def free_slot(self):
        return self.slot(max(set(range(30)) - set(self.rack())))

    def finish_with(self, tile):
        self.sees("Discard a tile, or finish.")
        self.drag(self.tile(tile), self.finish_spot())
        expect(self.sheet).to_be_visible()

    def finish_spot(self):
        return self.place("finish").locator("span")


def new_table(site, background, **options):
    async def create():
        creator = await site.player()
        return await creator.create(**UNHURRIED | options)

    return background.run(create())


def sit(page, game, touch=False):
    page.goto(f"/t/{game}/?sit")
    seat = Seat(page, touch)
    expect(page.locator("#board:not([inert]) [data-playing]")).to_be_attached()
    return seat


def socket_player(site, background, game):
    player = background.run(site.player())
    background.run(player.join(game))
    return player
