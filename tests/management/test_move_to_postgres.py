import gzip
import json
from pathlib import Path

import pytest

from tests.support.client import Client, play_turns
from tests.support.programs import ROOT

RELEASES = sorted(path.parent for path in Path(ROOT, "tests/stored").glob("*/seen.json"))
EVERY_ROW = """
import json
from django.apps import apps

rows = {
    model._meta.label: list(model._base_manager.order_by("pk").values())
    for model in apps.get_models(include_auto_created=True)
}
print(json.dumps(rows, default=str))
"""

pytestmark = pytest.mark.slow


@pytest.fixture
def target(make_site, postgres):
    return make_site(data=None, DATABASE_URL=postgres.url(postgres.create_database()))


def rows_of(site):
    rows = json.loads(site.shell(EVERY_ROW))
    return {
        label: sorted(found, key=lambda row: str(next(iter(row.values()))))
        for label, found in rows.items()
    }


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
async def test_a_stored_database_moves_whole_and_plays_on(make_site, target, release, tmp_path):
    stored = gzip.decompress((release / "okey.sqlite3.gz").read_bytes())
    (file := tmp_path / "old.backup").write_bytes(stored)
    seen = json.loads((release / "seen.json").read_text())

    report = target.manage("move_to_postgres", file)

    assert file.read_bytes() == stored
    old = make_site(data=None)
    old.manage("restore", file)
    old.manage("migrate")
    before, after = rows_of(old), rows_of(target)
    assert f"games.Entry: {len(before['games.Entry'])}\n" in report
    assert {k: len(rows) for k, rows in after.items()} == {k: len(v) for k, v in before.items()}
    for label in ("games.Entry", "games.RoundResult", "ratings.Rating", "accounts.Token"):
        assert after[label] == before[label] != []
    target.start()
    for match in seen["unfinished"]:
        player = await target.player(token=seen["tokens"][0])
        assert sorted((await player.join(match["id"]))["tiles"]) == match["racks"][0]
    await play_turns(await target.table(), 2)


async def test_a_site_moves_only_when_stopped_and_only_into_an_empty_database(make_site, target):
    old = make_site().start()
    players = await old.table(turn_timeout=300_000)
    await play_turns(players, 3)
    target.env["OKEY_DATA_DIR"] = str(old.data)
    target.manage("migrate")

    assert "Stop the site" in target.refusal("move_to_postgres")
    assert "Set DATABASE_URL" in old.refusal("move_to_postgres")
    old.kill()
    target.manage("move_to_postgres")

    assert rows_of(target) == rows_of(old)
    assert "not empty" in target.refusal("move_to_postgres")
    target.start()
    returned = [await Client(player.token).attach(target.socket_url()) for player in players]
    for player in returned:
        await player.join(players[0].game)
    await play_turns(returned, 2)
