import os
import signal
import time

import pytest

from games.live.process_pool import ProcessLost, ProcessPool
from tests.support.programs import children_of, eventually


async def test_a_stopped_process_is_replaced_and_logged(caplog):
    pool = ProcessPool(hung_after=1)
    first = await pool.run(os.getpid)
    os.kill(first, signal.SIGSTOP)

    assert await pool.run(len, b"x" * 2**20) == 2**20  # more than the pipe holds

    assert f"Process {first} hung" in caplog.text
    with pytest.raises(ValueError, match="invalid literal"):
        await pool.run(int, "okey")


@pytest.mark.slow
async def test_work_that_never_ends_is_given_up():
    with pytest.raises(ProcessLost, match="hung"):
        await ProcessPool(hung_after=0.5).run(time.sleep, 3600)


@pytest.mark.slow
async def test_a_table_plays_on_when_its_bots_process_hangs(fresh_site):
    [player] = await fresh_site.table(bots=3, bot_delay=0, turn_timeout=300_000)
    await player.play_turn()
    await player.until(lambda: player.turn == player.id)

    for child in children_of(fresh_site.processes[0].pid):
        os.kill(child, signal.SIGSTOP)
    await player.play_turn()
    await player.play_turn()

    await eventually(lambda: "hung for" in fresh_site.log.read_text(), "the log to say so")
