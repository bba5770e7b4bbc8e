import asyncio
import sys
from random import Random

import pytest

from games.okey.deal import shuffled_deal, write_deal
from tests.support.programs import PATIENCE, ROOT, run
from tests.support.sweeps import slow

BOT = ROOT / "examples/bot.py"
DEAL = write_deal(shuffled_deal(21, 0, Random(1)))


@pytest.mark.parametrize("game_type", ["standard", slow("yuzbir")])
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


@pytest.mark.parametrize("has_taken", [False, True])
async def test_the_example_bot_goes_on_from_the_middle_of_a_turn(site, has_taken):
    [player] = await site.table(game_type="yuzbir", rounds=1, bots=3, bot_delay=0, deals=[DEAL])
    await player.play_turn()
    await player.until(lambda: player.turn == player.id and player.must_take, "the next turn")
    if has_taken:
        await player.take()

    command = [sys.executable, BOT, site.socket_url(), player.token, str(player.game)]
    printed = await asyncio.to_thread(run, *command, timeout=PATIENCE)

    assert printed.startswith("Round 1 totals:")
    assert not player.events("okey_turn_timeout")
