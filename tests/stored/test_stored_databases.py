"""Every release's database must still migrate, replay and play on. See make.py."""

import asyncio
import gzip
import json
from pathlib import Path

import pytest

from games.table import log
from games.table.state import new_table
from tests.stored.make import play_out
from tests.support.client import catch_up
from tests.support.site import Site

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/seen.json"))
READ_PAGES = """
import json
from django.test import Client
from accounts.models import Player

client = Client()
client.force_login(Player.objects.get(username={name!r}))
print(json.dumps({{path: client.get(path).text for path in {paths!r}}}))
"""


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def upgraded(request):
    with Site() as site:
        backup = site.folder / "backup"
        backup.write_bytes(gzip.decompress((request.param / "okey.sqlite3.gz").read_bytes()))
        site.manage("restore", backup)
        site.manage("migrate")
        yield site.start(), json.loads((request.param / "seen.json").read_text())


def test_every_log_rebuilds_its_own_checkpoints(upgraded):
    site, seen = upgraded
    tables = dict(site.sql("SELECT id, options_json FROM games_table"))
    assert len(tables) == seen.get("tables", len(seen["finished"] + seen["unfinished"]))

    for game, options in tables.items():
        table = new_table(log.read_options(options))
        entries = f"SELECT body, format, checkpoint FROM games_entry WHERE table_id = {game}"
        for body, version, checkpoint in site.sql(f"{entries} ORDER BY seq"):
            if checkpoint:
                assert log.read_checkpoint(checkpoint, table.options) == table
            table = log.after(table, log.read_entry(body, version))
        assert table.deal_number >= 1


def test_finished_games_replay_as_they_were_seen(upgraded):
    site, seen = upgraded
    for match in seen["finished"]:
        events = []
        for deal in range(1, len(match["results"]) + 1):
            assert site.get(f"/t/{match['id']}/{deal}/")[0] == 200
            events += json.loads(site.get(f"/t/{match['id']}/{deal}/book.json")[1])["events"]

        discards = [event["tile"] for event in events if event["type"] == "okey_tile_discarded"]
        results = [event["results"] for event in events if event["type"] == "okey_round_ended"]
        assert (discards, results) == (match["discards"], match["results"])


async def answer_prompts(players):
    answered = set()
    while True:
        await catch_up(players)
        asked = {event["prompt"]: one for one in players for event in one.events("okey_prompt")}
        if not (prompts := asked.keys() - answered):
            return len(answered)
        answered.add(prompt := min(prompts))
        assert await asked[prompt].act("okey_answer", prompt=prompt, choice=0) == "ok"


async def test_unfinished_games_are_played_to_their_end(upgraded, show_log):
    site, seen = upgraded
    show_log(site)
    prompts = 0
    for match in seen["unfinished"]:
        players = []
        for token, rack in zip(seen["tokens"], match["racks"], strict=False):
            players.append(player := await site.player(token=token))
            snapshot = await player.join(match["id"])
            assert sorted(snapshot["tiles"]) == rack
        if snapshot["paused"]:  # unless it has run out since
            await players[0].pause("resume")

        prompts += await answer_prompts(players)
        await asyncio.gather(*map(play_out, players))

        assert site.sql(f"SELECT stage FROM games_table WHERE id = {match['id']}") == [("over",)]
    assert prompts


async def test_accounts_ratings_and_the_rule_set_are_kept(upgraded):
    site, seen = upgraded
    credentials = {"username": seen["names"][0], "password": seen["password"]}
    sign_in = f"from django.contrib import auth; print(auth.authenticate(**{credentials}).username)"

    assert site.shell(sign_in).strip() == seen["names"][0]
    assert len(site.sql("SELECT 1 FROM ratings_rating")) >= len(seen["names"])
    owner = await site.player(token=seen["tokens"][0])
    await owner.join(await owner.create(house_rules=[seen["rule_set"]]))
    assert len(owner.events("okey_game_info")[0]["house_rules"]) == 2


def test_friends_clubs_tournaments_and_sheets_show_what_they_did(upgraded):
    site, seen = upgraded
    wanted = {f"/players/{seen['names'][0]}/": seen["names"][:1]} | seen.get("pages", {})

    pages = json.loads(site.shell(READ_PAGES.format(name=seen["names"][0], paths=[*wanted])))

    for path, texts in wanted.items():
        assert [text for text in texts if text not in pages[path]] == [], path
