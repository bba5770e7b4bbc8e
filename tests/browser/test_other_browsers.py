"""A round in Firefox and in WebKit, through Selenium: Playwright drives only its own builds."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.play.seats import WINNING_HAND, new_table
from tests.support.deals import deal
from tests.support.programs import PATIENCE, require

pytestmark = pytest.mark.slow

CENTRE = """
const { x, y, width, height } = document.querySelector(arguments[0]).getBoundingClientRect();
return [Math.round(x + width / 2), Math.round(y + height / 2)];
"""
STILL = "#board:not([inert]) .board:not([data-busy])"


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # or it goes out to sync its settings
    service = webdriver.FirefoxService(require("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    program = require("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [require("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(
                options, webdriver.WebKitGTKService(program, env=env)
            ) as driver:
                yield driver
        finally:
            screen.terminate()


class Player:
    def __init__(self, driver):
        self.driver = driver

    def sees(self, selector, text=""):
        script = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        WebDriverWait(self.driver, PATIENCE, 0.1).until(
            lambda driver: driver.execute_script(script, selector, text), f"{selector}: {text}"
        )

    def keys_on_rack(self):
        tiles = self.driver.find_elements("css selector", "[data-zone=rack]")
        return {each.get_attribute("data-key") for each in tiles}

    def drag(self, source, target):
        self.sees(STILL)
        (x, y), end = (self.driver.execute_script(CENTRE, each) for each in (source, target))
        actions = ActionBuilder(self.driver, duration=50)
        pointer = actions.pointer_action.move_to_location(x, y).pointer_down()
        pointer.move_to_location(x + 12, y - 12).move_to_location(*end).pointer_up()
        actions.perform()


def tile(name):
    return f"[data-zone=rack][data-tile={name}]"


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_round_is_played(launch, site, background, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    prepared = deal(f"{WINNING_HAND} l8", gosterge="l1")
    game = new_table(site, background, bots=3, bot_level="easy", deals=[prepared])
    with launch() as driver:
        player = Player(driver)
        driver.set_window_size(1100, 800)
        driver.get(site.url("/accounts/login/"))
        driver.find_element("css selector", "main form[action*='/guest/'] button").click()
        player.sees(".lobby .roster li")
        driver.get(site.url(f"/t/{game}/?sit"))

        player.sees(f"{STILL} .board-status", "Discard a tile")
        assert not driver.find_element("id", "old-browser").is_displayed()
        player.drag(tile("l8"), "[data-place=discard]")
        player.sees(f"{STILL} .board-status", "draw from the stock")
        held = player.keys_on_rack()
        player.drag("[data-place=stock]", "[data-place=rack]")
        player.sees(f"{STILL} .board-status", "Discard a tile")
        [drawn] = player.keys_on_rack() - held
        player.drag(f"[data-key='{drawn}']", "[data-place=finish] span")

        player.sees("dialog.score-sheet[open]", "Round 1")
