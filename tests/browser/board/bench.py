"""A page with nothing but the board, on which the test plays the server's part."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.browser.board_driver import BoardDriver
from tests.support.programs import ROOT

DESK, LANDSCAPE, PORTRAIT = (1440, 900), (844, 390), (390, 844)
DRAW = ["dm", "dl"]
CLASSIC = ["dd", "dds", "ddp"]
YUZBIR = ["dd", "os", "op", "dos", "dop"]
PLAYERS = [
    {"name": "Şükrü", "score": 12},
    {"name": "Gülşen Karaosmanoğlu", "score": -101},
    {"name": "Ada", "score": 3, "bot": True, "partner": True},
    {"name": "Işık", "score": 404, "away": True},
]
# More than a real round lays: 20 runs and sets and 9 pairs.
CROWDED = (
    "e/6l1/r5r6r7 g9b9l9 b3b3 l2 r13g1 f1b12l5/r1g2 b4l6g8 l13r2 g5b1b7/"
    "r10r11r12r13 g10g11g12 b4b5b6b7b8 l7l8l9l10l11l12 r8b8g8 r11b11g11l11 g3g4g5g6 b10l2b12 "
    "r1b1l1 r2r3r4 l3l4l5 g13b13l13 r7g7l7 b2g2r2 r6b6l6 r9r10r11 b9b10b11 g4r4l4 r12g12l12 "
    "g7g8g9/r3r3 g1g1 b2b2 l8l8 g6g6 b13l2 l10l10 r9r9 b5b5"
)
# The gösterge is l1, so l2 is the okey. The pile on the left is the last of the four.
TABLE = "e/20l1/r1r2r4 g5g6g7  r3/b1 b2 b3 g9g8g1//"
WINNING = "e/20l1/r1r2r3r4 g5g6g7g8 b2     b9r9l9 l12l13l1/   //"
OPENING = "e/9l1/r10r11r12r13 g10g11g12 b4b5b6b7   l7l9 g1/   //"
OPENED = "e/9l1/r7 g9 b3 l5l6l7/   b8/r4r5r6 r8r9r10 b2l2b4/g9l2"
SERIES = {"kind": "series", "value": 101}
FLIGHTS = """([method, ...all]) => {
  board[method](...all);
  const places = document.querySelectorAll(
    "[data-seat], [data-pile], [data-place]:not([data-place=finish]), .board-gosterge");
  const nearest = ({ x, y, width, height }) => {
    const outside = (at, low, high) => Math.max(low - at, 0, at - high);
    const away = (place) => {
      const { left, right, top, bottom } = place.getBoundingClientRect();
      return Math.hypot(outside(x + width / 2, left, right), outside(y + height / 2, top, bottom));
    };
    const { seat, pile, place } = [...places].sort((a, b) => away(a) - away(b))[0].dataset;
    return seat ? `seat${seat}` : pile ? `pile${pile}` : (place ?? "gosterge");
  };
  return document.getAnimations().map((animation) => {
    const { target } = animation.effect;
    const [from, to] = [0, animation.effect.getComputedTiming().endTime - 1].map((time) => {
      animation.currentTime = time;
      return nearest(target.getBoundingClientRect());
    });
    const moved = animation.effect.getKeyframes().flatMap(Object.keys);
    return { trip: `${target.dataset.tile || "back"} ${from}>${to}`, moved };
  });
}"""
KEYFRAME_FIELDS = {"offset", "computedOffset", "easing", "composite"}
PAGE = """<!doctype html><html lang="en"><title>Board</title>
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="/static/css/site.css">
<link rel="stylesheet" href="/static/css/controls.css">
<link rel="stylesheet" href="/static/css/tile.css">
<link rel="stylesheet" href="/static/css/board/frame.css">
<link rel="stylesheet" href="/static/css/board/plates.css">
<link rel="stylesheet" href="/static/css/board/places.css">
<link rel="stylesheet" href="/static/css/board/melds.css">
<link rel="stylesheet" href="/static/css/board/tiles.css">
<link rel="stylesheet" href="/static/css/board/phone-on-its-side.css">
<link rel="stylesheet" href="/static/css/board/phone-upright.css">
<link rel="stylesheet" href="/static/css/board/phones.css">
<body class="fill"><main class="page"><h1 class="visually-hidden">Board</h1></main></body></html>"""
MOUNT = """async (options) => {
  const { Board } = await import("/static/js/board/board.js");
  const { guide } = await import("/static/js/guide/guide.js");
  const { writeMove } = await import("/static/js/board/notation.js");
  window.moves = [];
  const onMove = (move) => {
    moves.push({ ...move, text: writeMove(move) });
    return window.answer;
  };
  window.board = new Board(document.querySelector("main"), { guide, onMove, ...options });
}"""


class _Files(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        if self.path.startswith("/static/"):
            super().do_GET()
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(PAGE)))
        self.send_header("Content-Security-Policy", "default-src 'self'; img-src data:")
        self.end_headers()
        self.wfile.write(PAGE.encode())

    def log_message(self, *_):
        pass


@contextmanager
def bench_url():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=ROOT)) as files:
        Thread(target=files.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{files.server_port}/"
        files.shutdown()


class Bench(BoardDriver):
    def __init__(self, browser, url, viewport=LANDSCAPE, touch=False, **context):
        super().__init__(browser.page(viewport=viewport, touch=touch, **context), touch)
        self.url = url

    def mount(self, fen=None, **options):
        """Loads the page afresh, seated at seat 0 and on turn unless the options say otherwise."""
        self.page.goto(self.url)
        defaults = {"playing": True, "turn": 0, "players": PLAYERS, **({"fen": fen} if fen else {})}
        self.page.evaluate(MOUNT, defaults | options)
        return self

    def call(self, method, *arguments):
        """Calls the board and waits for its promise."""
        return self.page.evaluate("([name, all]) => board[name](...all)", [method, list(arguments)])

    def set(self, **options):
        self.call("set", options)

    def moves(self):
        return self.page.evaluate("moves.map(({ text }) => text)")

    def fen(self):
        return self.call("getFen")

    def rack_text(self):
        return self.fen().split("/")[2]


def opened(board, **options):
    state = {"variant": "yuzbir", "can": YUZBIR, "openings": [SERIES, None, None, None]}
    return board.mount(OPENED, **state | options)


def trips(board, method, *arguments):
    """Each tile that the call sets moving, with where it starts and ends."""
    flights = board.page.evaluate(FLIGHTS, [method, *arguments])
    moved = {name for flight in flights for name in flight["moved"]} - KEYFRAME_FIELDS
    assert moved <= {"transform"}
    board.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    board.settle()
    return sorted(flight["trip"] for flight in flights)


def lit(board):
    return board.page.eval_on_selector_all(
        ".is-lit, [data-drop]",
        "all => all.map(({dataset}) => dataset.drop ?? dataset.place).sort()",
    )
