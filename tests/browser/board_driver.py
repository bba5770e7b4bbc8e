"""Works the board as a person does, with Chromium's real mouse or finger."""

import time

from playwright.sync_api import expect

STEPS = 4
DOUBLE_TAP_SECONDS = 0.2


class BoardDriver:
    """Places are locators, points `(x, y)`, or names: "stock", "left", "discard", "finish"."""

    def __init__(self, page, touch=False):
        self.page = page
        self._finger = page.context.new_cdp_session(page) if touch else None
        self._at = (0, 0)

    def tile(self, tile):
        return self.page.locator(f".board [data-zone=rack][data-tile='{tile}']").first

    def place(self, name):
        return self.page.locator(f".board [data-place={name}]")

    def button(self, action):
        return self.page.locator(f".board [data-action={action}]")

    def meld(self, index, side="series"):
        return self.page.locator(f".board [data-zone={side}][data-meld='{index}']")

    def grip(self, tile):
        """The handle of the group that begins with this tile."""
        return self.page.locator(f"[data-grip='{self.tile(tile).get_attribute('data-slot')}']")

    def slot(self, slot):
        """The middle of a rack slot, empty or not."""
        rack = self.place("rack")
        box, columns = rack.bounding_box(), int(rack.get_attribute("data-columns"))
        row, column = divmod(slot, columns)
        rows = -(-32 // columns)
        return (
            box["x"] + box["width"] * (column + 0.5) / columns,
            box["y"] + box["height"] * (row + 0.4) / rows,
        )

    def rack(self):
        """The rack's tiles by slot."""
        pairs = self.page.eval_on_selector_all(
            ".board [data-zone=rack]", "all => all.map(({dataset}) => [dataset.slot, dataset.tile])"
        )
        return dict(sorted((int(slot), tile) for slot, tile in pairs))

    def settle(self):
        """Waits until no move is unanswered and no tile moves."""
        expect(self.page.locator(".board:not([data-busy])")).to_be_attached()

    def press(self, place):
        self._at = self._point(place)
        if self._finger:
            self._touch("touchStart", self._at)
        else:
            self.page.mouse.move(*self._at)
            self.page.mouse.down()

    def move(self, place, steps=STEPS):
        (x, y), (to_x, to_y) = self._at, self._point(place)
        for step in range(1, steps + 1):
            self._at = (x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
            if self._finger:
                self._touch("touchMove", self._at)
            else:
                self.page.mouse.move(*self._at)

    def release(self):
        if self._finger:
            self._touch("touchEnd")
        else:
            self.page.mouse.up()

    def interrupt(self):
        """What a phone does to a finger's drag when a call comes in."""
        self._touch("touchCancel")

    def drag(self, source, target):
        self.press(source)
        self.move(target)
        self.release()

    def tap(self, place):
        tap = self.page.touchscreen.tap if self._finger else self.page.mouse.click
        tap(*self._point(place))

    def double_tap(self, place):
        """The touches carry their times, so a busy machine does not part them."""
        point, now = self._point(place), time.time()
        for timestamp in (now - DOUBLE_TAP_SECONDS, now):
            self._touch("touchStart", point, timestamp=timestamp)
            self._touch("touchEnd", timestamp=timestamp)

    def _point(self, place):
        if isinstance(place, tuple):
            return place
        box = (self.place(place) if isinstance(place, str) else place).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _touch(self, kind, *points, **more):
        fingers = [{"x": x, "y": y} for x, y in points]
        self._finger.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, **more}
        )
