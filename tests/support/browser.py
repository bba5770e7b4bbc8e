"""Chromium for tests, watching every page for script errors and blocked content."""

import asyncio
import secrets
import threading
from contextlib import ExitStack

from playwright.sync_api import expect, sync_playwright

from tests.support.programs import PATIENCE, ROOT, require

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
AXE = ROOT / "node_modules/axe-core/axe.min.js"
PASSWORD = "ince belli bardak 42"
REPORT_VIOLATIONS = """
document.addEventListener("securitypolicyviolation", (event) => {
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`);
});
"""


class SharedChromium:
    def __init__(self):
        self._chromium = None
        self._running = ExitStack()

    def start(self):
        if not (self._chromium and self._chromium.is_connected()):
            self.stop()
            # The shell is the same engine without a window to build for each page.
            program = require("chromium-headless-shell", *CHROMIUM_NAMES)
            expect.set_options(timeout=PATIENCE * 1000)
            launcher = self._running.enter_context(sync_playwright()).chromium
            self._chromium = launcher.launch(executable_path=program, args=["--disable-gpu"])
            self._running.callback(self._chromium.close)
        return self._chromium

    def stop(self):
        self._chromium = None
        self._running.close()


class Browser:
    """Each page has cookies of its own, so each is another person."""

    def __init__(self, chromium):
        self.chromium = chromium
        self.problems = []
        self.options = {}  # Playwright's, for every page

    def page(self, site=None, *, viewport=(1280, 800), touch=False, worker=0, **options):
        """A blank page on which `goto("/path")` leads to the site. Options are Playwright's."""
        context = self.chromium.new_context(
            base_url=site and site.url(worker=worker),
            viewport={"width": viewport[0], "height": viewport[1]},
            **{"has_touch": touch, "is_mobile": touch, "locale": "en-US"} | self.options | options,
        )
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda event: self.problems.append(event.error.stack or event.error))
        context.on("console", self._note_violation)
        return context.new_page()

    def guest(self, site, **options):
        """A page on which somebody has entered as a guest."""
        page = self.page(site, **options)
        page.goto("/accounts/login/")
        _submit(page, page.locator("main form[action*='/accounts/guest/']"))
        return page

    def sign_up(self, site, name=None, password=PASSWORD, **options):
        """A page on which somebody has made an account."""
        page = self.page(site, **options)
        page.goto("/accounts/signup/")
        form = page.locator("form:has([name=password1])")
        form.locator("[name=username]").fill(name or f"p{secrets.token_hex(5)}")
        for field in form.locator("[name^=password]").all():
            field.fill(password)
        _submit(page, form)
        assert "/signup/" not in page.url, page.inner_text("body")
        return page

    def _note_violation(self, message):
        if message.text.startswith("CSP violation"):
            self.problems.append(message.text)


def _submit(page, form):
    with page.expect_navigation():
        form.first.evaluate("form => form.requestSubmit()")


def accessibility_violations(page):
    """What axe-core finds wrong with the page, a line each."""
    page.evaluate(AXE.read_text())
    return [
        f"{violation['id']}: {node['html']}"
        for violation in page.evaluate("axe.run()")["violations"]
        for node in violation["nodes"]
    ]


class Background:
    """An event loop on another thread, for socket clients: Playwright occupies the test's own."""

    def __enter__(self):
        started = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(started)])
        self._thread.start()
        started.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._finished.set)
        self._thread.join()

    def start(self, coroutine):
        """Lets a coroutine run until the test ends, and returns its future."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    def run(self, coroutine):
        return self.start(coroutine).result()

    async def _serve(self, started):
        self._loop, self._finished = asyncio.get_running_loop(), asyncio.Event()
        started.set()
        await self._finished.wait()
