"""Writes static/stories/ anew: `python -m tests.books.write_stories`."""

import json
import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "okeysite.settings")
django.setup()

from games.protocol.announcing import entry_messages  # noqa: E402
from games.protocol.snapshot import whole_table  # noqa: E402
from games.protocol.terms import message_as_json  # noqa: E402
from tests.books.matches import MATCHES, PEOPLE, TABLE_ID, Match  # noqa: E402
from tests.support.programs import ROOT  # noqa: E402

FOLDER = ROOT / "static" / "stories"
VIEWER, VIEWER_ID = 0, "p1"
MOVES = ("tile_taken", "tile_discarded", "opened", "dropped", "collected", "tile_returned")


def story_name(event):
    """Events that look different get a story each."""
    name = event["type"]
    parts = [name, event.get("kind") if name == "okey_opened" else event.get("at")]
    if "pile" in event:
        parts.append("left" if event["pile"] else "stock")
    if name == "okey_round_ended":
        parts.append(event["reason"])
    if name.removeprefix("okey_") in MOVES:
        parts.append("own" if event["player"] == VIEWER_ID else "other")
    return ".".join(filter(None, parts))


def stories_in(match):
    for previous, steps in zip(match.entries, match.entries[1:], strict=False):
        before = previous[-1][2]
        snapshot = whole_table(TABLE_ID, before, PEOPLE, VIEWER, before.at)
        events = [message_as_json(before.seq, message) for message in snapshot]
        if before.seq == 40:
            yield "okey_game_player_state", events[:2]
        for message in entry_messages(TABLE_ID, steps, PEOPLE, VIEWER):
            events = [*events, message_as_json(before.seq + 1, message)]
            yield story_name(events[-1]), events


def write(name, value):
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    (FOLDER / name).write_text(text + "\n", encoding="utf-8")


def main():
    stories = {}
    lively = [
        Match(options, seed, mischief=0.5) for seed in range(4) for options in MATCHES.values()
    ]
    for match in [*lively, Match(MATCHES["standard"], 0, close_at=30)]:
        for name, events in stories_in(match):
            stories.setdefault(name, events)
    books = {}
    for name in ("standard", "color", "yuzbir", "house-yuzbir"):
        shuffled = (
            b for seed in range(9) for b in list(Match(MATCHES[name], seed, mischief=0).books())[1:]
        )
        books[f"{name}.json"] = next(
            b for b in shuffled if any(e.get("reason") == "win_reveal" for e in b["events"])
        )
    for name, book in books.items():
        write(name, book)
    write("events.json", {"books": list(books), "stories": dict(sorted(stories.items()))})


if __name__ == "__main__":
    main()
