import sqlite3
import stat
from contextlib import closing

import pytest

from tests.support.client import Client, play_turns
from tests.support.programs import require
from tests.support.sweeps import slow


@pytest.fixture(params=["sqlite", slow("postgres")])
def sites(request, make_site):
    """A migrated site, and one with an empty database of the same kind."""
    if request.param == "sqlite":
        return make_site(), make_site(data=None)
    require("pg_dump")
    env, postgres = request.getfixturevalue("cluster_env"), request.getfixturevalue("postgres")
    empty = postgres.url(postgres.create_database())
    return make_site(**env), make_site(data=None, DATABASE_URL=empty)


async def test_a_game_in_play_goes_on_from_a_backup(sites, tmp_path):
    old, new = sites
    players = await old.start().table(turn_timeout=300_000)
    await play_turns(players, 5)

    old.manage("backup", file := tmp_path / "yedek ş.backup")
    old.kill()
    new.manage("restore", file)

    new.start()
    returned = [await Client(player.token).attach(new.socket_url()) for player in players]
    for before, after in zip(players, returned, strict=True):
        await after.join(before.game)
        assert (sorted(after.rack), after.turn) == (sorted(before.rack), before.turn)
    await play_turns(returned, 2)
    await play_turns(await new.table(), 1)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


@pytest.mark.slow
def test_nothing_is_overwritten_or_half_restored(sites, tmp_path):
    old, new = sites
    old.manage("backup", file := tmp_path / "good")
    (cut := tmp_path / "cut").write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    (text := tmp_path / "text").write_text("not a backup")

    assert "exists already" in old.refusal("backup", file)
    assert "Cannot write" in old.refusal("backup", tmp_path / "no folder/file")
    assert "never overwrites" in old.refusal("restore", file)
    assert "Cannot read" in new.refusal("restore", tmp_path / "missing")
    assert "is not a backup" in new.refusal("restore", text)
    assert new.refusal("restore", cut)
    assert "database is empty" in new.refusal("backup", tmp_path / "nothing")
    assert "Restored" in new.manage("restore", file)


def test_restore_writes_nothing_beside_a_backup(make_site, tmp_path):
    """So a folder that it cannot write will do, also for 1.0.0's backups, with a WAL header."""
    old = make_site()
    old.manage("backup", file := tmp_path / "backup")
    assert file.read_bytes()[18:20] == b"\1\1"
    with closing(sqlite3.connect(file)) as backup:
        backup.execute("PRAGMA journal_mode=WAL")
    untouched = tmp_path.stat().st_mtime_ns

    make_site(data=None).manage("restore", file)

    assert tmp_path.stat().st_mtime_ns == untouched
