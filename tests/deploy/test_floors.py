"""The oldest version of every package that requirements.txt allows. This fetches them with pip."""

import re
import sys
import venv

import pytest

from tests.support.client import Client, play_turns
from tests.support.programs import ROOT, eventually, run

FLOOR = re.compile(r"^(\S+)>=([\d.]+)", re.MULTILINE)

pytestmark = pytest.mark.slow


async def test_the_site_runs_on_its_floors(make_site, cluster_env, tmp_path):
    wanted = (ROOT / "requirements.txt").read_text()
    floors = [f"{name}=={floor}" for name, floor in FLOOR.findall(wanted)]
    assert len(floors) == len(wanted.split())
    venv.create(tmp_path)
    python = tmp_path / "bin/python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", *floors)
    run(python, "-c", "from redis.utils import HIREDIS_AVAILABLE as used; assert used")
    site = make_site(**cluster_env)
    site.manage_command = [python, "manage.py"]

    site.start_with(*site.manage_command, "serve", site.ports[0], "--workers", 2)

    await eventually(lambda: site.get("/healthz")[0] == 200, "health")
    await play_turns(await site.table(), 4)
    [alone] = await site.table(bots=3, bot_delay=0)
    await alone.play_turn()
    await alone.play_turn()
    for path in ("/", "/leaderboard/", "/admin/login/", "/static/admin/css/base.css"):
        assert site.get(path)[0] == 200, path
    # Only the head of a huge frame: a daphne with no cap would wait for the rest.
    client = await Client().connect(site.socket_url())
    client.socket.transport.write(b"\x82\xff" + (10**8).to_bytes(8) + b"mask")
    await client.closed(seconds=15)
    assert "Traceback" not in site.log.read_text()
