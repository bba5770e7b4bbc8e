import asyncio
import sys

import pytest

from tests.support.programs import PATIENCE, ROOT, run

BOT = ROOT / "examples/bot.py"


@pytest.mark.parametrize("game_type", ["standard", "yuzbir"])
async def test_four_example_bots_finish_a_match(site, game_type):
    host = await site.player()
    game = await host.create(game_type=game_type, rounds=2, turn_timeout=300_000)
    await host.watch(game)

    def play(token):
        run(sys.executable, BOT, site.socket_url(), token, str(game), timeout=PATIENCE)

    await asyncio.gather(*(asyncio.to_thread(play, token) for token in site.new_tokens(4)))

    await host.wait("okey_series_ended")
    assert len(host.events("okey_round_ended")) == 2
    assert len({event["player"] for event in host.events("okey_tile_discarded")}) == 4


def test_the_example_bot_has_thirty_lines():
    assert len(BOT.read_text().splitlines()) <= 30
