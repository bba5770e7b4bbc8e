"""`kill -9` of a worker."""

import os
import signal
from pathlib import Path

import psycopg
import pytest

from tests.support.bert import Atom, Piece
from tests.support.client import catch_up, next_to_move, play_turns, went
from tests.support.moves import moves_for, moves_heard, stored_events
from tests.support.programs import children_of, eventually, free_ports_in_a_row, wait_until

OFFLINE_WITHIN = 45


async def table_with_a_tile_drawn(site):
    """The mover's worker, the mover, and a player on another worker."""
    players = await site.table(turn_timeout=300_000)
    await play_turns(players, 1)
    seat = players.index(mover := await next_to_move(players))
    assert await mover.take() == "ok"
    await catch_up(players)
    return seat % 2, mover, players[(seat + 1) % 4]


async def assert_discard_counts_once(site, mover, neighbour, worker, tile):
    """The mover comes back on the other worker and, as a page does, sends the move again."""
    await mover.attach(site.socket_url(1 - worker))
    await mover.join(mover.game)
    assert await mover.discard(tile, ref=7) == "ok"
    await neighbour.play_turn()

    assert len(mover.rack) == 14
    stored = moves_for(None, stored_events(site, mover.game))
    assert [move.kind for move in stored] == ["discard", "take", "discard", "take", "discard"]
    assert stored[2].tile == tile
    assert moves_heard(neighbour.frames)[2] == stored[2]
    assert len(moves_heard(neighbour.frames)) == len(stored)


async def test_an_acknowledged_move_survives_when_it_was_never_published(cluster, redis):
    site = cluster(2)
    worker, mover, neighbour = await table_with_a_tile_drawn(site)
    tile = mover.rack[0]

    redis.freeze()
    assert await mover.discard(tile, ref=7) == "ok"
    site.kill(worker)
    redis.restart()

    await neighbour.until(lambda: neighbour.turn == neighbour.id, "the unpublished discard")
    await assert_discard_counts_once(site, mover, neighbour, worker, tile)


@pytest.mark.slow
async def test_a_move_caught_in_mid_commit_counts_once(cluster):
    site = cluster(2)
    worker, mover, neighbour = await table_with_a_tile_drawn(site)
    props = {"tile": Piece(tile := mover.rack[0]), "ref": 7}
    blocked = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'games_entry'::regclass"

    with psycopg.connect(site.env["DATABASE_URL"]) as holder:
        holder.execute("LOCK games_entry IN SHARE MODE")
        mark = await mover.send("game_action", mover.game, Atom("okey_discard"), props)
        await eventually(lambda: site.sql(blocked), "the INSERT")
        site.kill(worker)
        await mover.closed()
        assert mover.frames[mark:] == []

    await assert_discard_counts_once(site, mover, neighbour, worker, tile)


@pytest.mark.slow
async def test_its_players_go_offline_unless_they_return(cluster):
    site = cluster(2)
    onlooker = await site.player(0, roster=True)
    gone, back = await site.player(1), await site.player(1)

    site.kill(1)
    await back.attach(site.socket_url(0))

    await onlooker.until(lambda: gone.id in went(onlooker), "offline", OFFLINE_WITHIN)
    newcomer = await site.player(0, roster=True)
    listed = {row[0] for frame in newcomer.received("roster_group") for row in frame[1]}
    assert listed - {newcomer.id} == {onlooker.id, back.id}
    assert back.id not in went(onlooker)


@pytest.mark.slow
def test_a_page_reconnects_to_another_worker_by_itself(make_site, cluster_env, browser):
    site, own_ports = make_site(**cluster_env), free_ports_in_a_row(2)
    options = ["--workers", 2, "--worker-ports", own_ports[0]]
    site.start_with(*site.manage_command, "serve", site.ports[0], *options)
    site.ports += own_ports
    page = browser.guest(site)
    snapshots = []

    def note_snapshots(socket):
        def note(frame):
            if isinstance(frame, bytes) and b"okey_game_player_state" in frame:
                snapshots.append(socket)

        socket.on("framereceived", note)

    def wait_for_snapshots_on(sockets):
        wait_until(lambda: page.title() and len(set(snapshots)) == sockets, "the table")

    page.on("websocket", note_snapshots)
    page.goto("/t/1000001/")
    wait_for_snapshots_on(1)
    [holder] = wait_until(lambda: [n for n in (1, 2) if site.metrics(n)["okey_tables"]], "a table")
    supervisor = site.processes[0]
    supervisor.send_signal(signal.SIGSTOP)  # so that only the other worker is left
    for pid in children_of(supervisor.pid):
        if f"port={site.ports[holder]}:" in Path(f"/proc/{pid}/cmdline").read_text():
            os.kill(pid, signal.SIGKILL)

    wait_for_snapshots_on(2)
    assert site.metrics(3 - holder)["okey_sockets"] == 1
