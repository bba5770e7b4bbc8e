"""Plays a few games on a real server, and keeps its database and what the players saw.

    python -m tests.stored.make

Run it once per release. The databases of earlier releases stay: later code must read them all.
"""

import asyncio
import gzip
import json
import tomllib
from pathlib import Path

from tests.support.client import next_to_move
from tests.support.deals import deal
from tests.support.programs import ROOT
from tests.support.site import Site

NAMES = ["Şükrü", "IŞIK", "Ayşe", "Can"]
PASSWORD = "tavşan kanı çay 101"
RULE_SET = "Kıraathane"
WITH_BOTS = {"bots": 3, "bot_level": "strong", "bot_delay": 0}
SWITCHES = {"opening_points": 81, "feeding_penalty": True, "opening_bonus": True, "aids": False}
ACCOUNTS = f"""
from accounts.models import Player
from games.houserules.presets import PRESETS
from games.rulesets.models import RuleSet

owner, *_ = [Player.objects.create_user(name, {PASSWORD!r}) for name in {NAMES!r}]
Player.objects.create_guest()
saved = RuleSet(owner=owner, name={RULE_SET!r})
saved.rules = [PRESETS["okey-discard"].rule, PRESETS["renkli"].rule]
saved.save()
"""
COMMUNITY = f"""
import json
from tests.stored.community import store

print(json.dumps(store({NAMES!r})))
"""


async def seat(site, tokens, **options):
    players = [await site.player(token=token) for token in tokens[: 4 - options.get("bots", 0)]]
    game = await players[0].create(turn_timeout=300_000, **options)
    for player in players:
        await player.join(game)
    for player in players:
        await player.wait("okey_game_started")
    return players


async def play_out(player):
    """Throws away what is drawn, until the match ends."""
    while True:
        await player.until(lambda: player.turn == player.id or player.is_between_rounds)
        if not player.is_between_rounds:
            await player.play_turn()
        elif player.events("okey_round_ended")[-1]["next_action"] == "done":
            return await player.wait("okey_series_ended")
        else:
            player.is_between_rounds = False
            await player.act("okey_ready")


async def finished(site, tokens, **options):
    players = await seat(site, tokens, **options)
    await players[0].chat("Hayırlı oyunlar", players[0].game)
    await asyncio.gather(*map(play_out, players))
    first = players[0]
    return {
        "id": first.game,
        "discards": [event["tile"] for event in first.events("okey_tile_discarded")],
        "results": [event["results"] for event in first.events("okey_round_ended")],
    }


async def unfinished(players):
    racks = []
    for player in players:
        racks.append(sorted((await player.join(player.game))["tiles"]))
    return {"id": players[0].game, "racks": racks}


async def in_play(site, tokens):
    paused = await seat(site, tokens, rounds=1, house_rules=[RULE_SET], deals=[deal()])
    for _ in range(6):
        await (await next_to_move(paused)).play_turn()
    assert await (await next_to_move(paused)).take(pile=1) == "ok"
    await paused[0].pause()

    opened = deal("", "r11r12r13 b11b12b13 g11g12g13", game_type="yuzbir")
    options = {"game_type": "yuzbir", "rounds": 1, "deals": [opened], **WITH_BOTS}
    [alone] = await seat(site, tokens, **options)
    for _ in range(2):
        await alone.play_turn()
    await alone.until(lambda: alone.turn == alone.id)

    asking = await seat(site, tokens, rounds=1, speed="slow", house_rules=["pass-right"])
    return [await unfinished(players) for players in (paused, asking, [alone])]


async def play(site):
    tokens = site.tokens(*NAMES)
    matches = [
        {"rounds": 1},  # four registered people: rated
        {"rounds": 2, "game_type": "color", **WITH_BOTS},
        {"rounds": 2, "game_type": "yuzbir", **WITH_BOTS},
        {"rounds": 2, "game_type": "yuzbir", "late_entry": True, **SWITCHES, **WITH_BOTS},
    ]
    return {
        "names": NAMES,
        "password": PASSWORD,
        "tokens": tokens,
        "rule_set": RULE_SET,
        "finished": [await finished(site, tokens, **options) for options in matches],
        "unfinished": await in_play(site, tokens),
    }


def main():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    with Site() as site:
        site.manage("migrate")
        site.shell(ACCOUNTS)
        seen = asyncio.run(play(site.start()))
        site.kill()
        seen["pages"] = json.loads(site.shell(COMMUNITY))
        seen["tables"] = len(site.sql("SELECT id FROM games_table"))
        site.manage("backup", backup := site.folder / "backup")
        folder = Path(__file__).parent / version
        folder.mkdir(exist_ok=True)
        (folder / "okey.sqlite3.gz").write_bytes(gzip.compress(backup.read_bytes(), mtime=0))
        (folder / "seen.json").write_text(json.dumps(seen, ensure_ascii=False) + "\n")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
