"""Time in which nobody could move is not taken from a turn."""

import asyncio
import signal
import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest

from tests.support.bert import Atom
from tests.support.client import next_to_move, play_turns
from tests.support.programs import eventually
from tests.support.shifted_clock import shift_clock, shifted_clock

TURN_S = 6
TWO_MATCHES_THE_SECOND_LOCKED = """
import os, psycopg
from accounts.models import Player
from games.ratings.models import PostponedMatch
from tests.support.matches import played

four = [Player.objects.create_user(f"rated{n}") for n in range(4)]
played(four)
with psycopg.connect(os.environ["DATABASE_URL"]) as holder:
    holder.execute("SET idle_in_transaction_session_timeout = 30000")
    holder.execute("LOCK ratings_rating")
    played(four)
    print(PostponedMatch.objects.count())
"""

pytestmark = pytest.mark.slow


async def table_in_play(site, turn_s=TURN_S):
    site.stock_tokens(4)
    players = await site.table(turn_timeout=turn_s * 1000)
    await play_turns(players, 1)
    return players, await next_to_move(players)


def time_outs(player):
    return [event for event in player.events("okey_tile_discarded") if event["timeouted"]]


@contextmanager
def locked(site, _):
    if url := site.env.get("DATABASE_URL"):
        connection, statement = psycopg.connect(url), "LOCK games_entry IN SHARE MODE"
    else:
        connection, statement = sqlite3.connect(site.data / "okey.sqlite3"), "BEGIN IMMEDIATE"
    with closing(connection):
        connection.execute(statement)
        yield


@contextmanager
def frozen(_, postgres):
    postgres.freeze()
    yield
    postgres.thaw()


@contextmanager
def stopped(site, _):
    site.processes[0].send_signal(signal.SIGSTOP)
    yield
    site.processes[0].send_signal(signal.SIGCONT)


@pytest.mark.parametrize(
    ("stall", "workers"), [(locked, 0), (stopped, 0), (locked, 2), (frozen, 2)]
)
async def test_a_player_who_moved_in_time_finishes_the_turn(request, stall, workers):
    """A second table, where nobody sends a move, gets a fresh clock too."""
    site, postgres = request.getfixturevalue("make_site"), None
    if workers:
        postgres = request.getfixturevalue("postgres")
        site = site(workers, **request.getfixturevalue("cluster_env")).start()
    else:
        site = site().start()
    site.stock_tokens(8)
    (players, mover), (others, waiter) = await asyncio.gather(*map(table_in_play, [site, site]))

    with stall(site, postgres):
        mark = await mover.send("game_action", mover.game, Atom("okey_take"), {"pile": 0, "ref": 7})
        await asyncio.sleep(TURN_S + 3)
    await mover.wait("ack", "error", since=mark)
    await asyncio.sleep(1)

    assert await mover.take(ref=7) == "ok"
    await asyncio.gather(mover.play_turn(), waiter.play_turn())
    assert time_outs(players[0]) == time_outs(others[0]) == []


async def test_no_worker_times_out_the_players_of_a_frozen_one(cluster):
    site = cluster(2)
    players, mover = await table_in_play(site, turn_s=3)
    worker = site.processes[players.index(mover) % 2]

    worker.send_signal(signal.SIGSTOP)
    mark = await mover.send("game_action", mover.game, Atom("okey_take"), {"pile": 0, "ref": 7})
    await asyncio.sleep(7)
    worker.send_signal(signal.SIGCONT)
    await mover.wait("ack", "error", since=mark)

    assert await mover.take(ref=7) == "ok"
    assert time_outs(mover) == []


async def test_the_players_of_a_dead_worker_are_not_waited_for(cluster):
    site = cluster(2)
    players, mover = await table_in_play(site, turn_s=3)
    seat = players.index(mover)

    site.kill(seat % 2)

    await players[seat - 1].until(lambda: time_outs(players[seat - 1]), "the time-out", 20)


async def test_locked_ratings_hold_up_no_move_and_are_brought_up_to_date(cluster):
    site = cluster(1)

    assert site.shell(TWO_MATCHES_THE_SECOND_LOCKED).strip() == "1"

    await eventually(lambda: not site.sql("SELECT 1 FROM ratings_postponedmatch"), "the rating")
    assert site.sql("SELECT matches FROM ratings_rating") == [(2,)] * 4


async def test_a_turn_starts_afresh_after_a_restart(fresh_site):
    _, mover = await table_in_play(fresh_site, turn_s=20)

    fresh_site.kill()
    await asyncio.sleep(5)
    await mover.attach(fresh_site.start().socket_url())

    assert (await mover.join(mover.game))["next_turn_in"] > 17_000


@pytest.mark.parametrize("jump_s", [3600, -3600])
async def test_a_turn_keeps_its_length_when_the_clock_jumps(make_site, tmp_path, jump_s):
    """To the site, a machine that sleeps is a jump forward."""
    _, mover = await table_in_play(make_site(**shifted_clock(tmp_path)).start())

    shift_clock(tmp_path, jump_s)

    await mover.event("okey_clock")
    await asyncio.sleep(TURN_S / 3)
    assert time_outs(mover) == []
    await mover.until(lambda: time_outs(mover), "the fresh turn to run out")
