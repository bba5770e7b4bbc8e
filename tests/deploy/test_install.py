"""The ways in which a newcomer gets a running site. These fetch packages with pip."""

import re
import shutil
import sys
import sysconfig
import venv

import pytest

from tests.support.client import play_turns
from tests.support.programs import ROOT, require, run

INSTALL_SECONDS = 900

pytestmark = pytest.mark.slow


@pytest.fixture
def clone(tmp_path):
    """A repository of the work tree as it is now, without what git ignores."""
    git, folder = require("git"), tmp_path / "a clone"
    for name in run(git, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split(
        "\0"
    ):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run(git, *command, cwd=folder)
    return folder


@pytest.fixture
def newcomer(make_site):
    """A site with no data and no settings."""
    site = make_site(data=None, PIP_COMPILE="false")
    del site.env["OKEY_DATA_DIR"], site.env["DJANGO_SETTINGS_MODULE"]
    return site


async def assert_serves_everything(site):
    for path in ("/", "/rules/", "/accounts/signup/", "/admin/login/"):
        status, page = site.get(path)
        assert status == 200, path
        for asset in re.findall(r'(?:src|href)="(/static/[^"]+)"', page):
            assert site.get(asset)[0] == 200, asset
    for file in (ROOT / "static/js").rglob("*.js"):
        assert site.get(f"/{file.relative_to(ROOT)}")[0] == 200, file
    assert "Kurallar" in site.get("/", headers={"Accept-Language": "tr"})[1]
    await play_turns(await site.table(), 2)


async def test_scripts_play_serves_a_fresh_clone(clone, newcomer):
    newcomer.cwd = clone.parent
    newcomer.manage_command = [clone / ".venv/bin/python", clone / "manage.py"]
    newcomer.env["PYTHON"] = sys.executable

    address = f"127.0.0.1:{newcomer.ports[0]}"
    newcomer.start_with(clone / "scripts/play", address, seconds=INSTALL_SECONDS)

    await assert_serves_everything(newcomer)
    assert f"http://{address}/" in newcomer.log.read_text()
    assert run("git", "status", "--porcelain", cwd=clone) == ""


async def test_runserver_migrates_a_fresh_clone(clone, newcomer):
    newcomer.cwd = clone

    newcomer.start_with(*newcomer.manage_command, "runserver", newcomer.ports[0])

    await assert_serves_everything(newcomer)
    assert (clone / "data/okey.sqlite3").exists()


async def assert_command_serves_from_any_folder(site, environment):
    home = environment.parent / "home"
    (home / "games").mkdir(parents=True)
    (home / "games/__init__.py").write_text("raise ImportError('the user has games of their own')")
    site.cwd, site.manage_command = home, [environment / "bin/okeysite"]
    site.env["XDG_DATA_HOME"] = str(home / "share")

    site.start_with(*site.manage_command, "serve", site.ports[0])

    await assert_serves_everything(site)
    assert (home / "share/okeysite/okey.sqlite3").exists()


async def test_a_wheel_gives_the_okeysite_command(clone, newcomer, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, clone)
    shutil.rmtree(clone)
    venv.create(environment := tmp_path / "venv", with_pip=True)

    run(environment / "bin/pip", "install", "--no-compile", *tmp_path.glob("okeysite-*.whl"))

    await assert_command_serves_from_any_folder(newcomer, environment)


async def test_a_git_url_gives_the_okeysite_command(clone, newcomer, tmp_path):
    """The wheel's test installs the dependencies; this one borrows them, to save a minute."""
    venv.create(environment := tmp_path / "venv", with_pip=True)
    [packages] = environment.glob("lib/*/site-packages")

    run(environment / "bin/pip", "install", "--no-deps", f"git+{clone.as_uri()}")
    shutil.rmtree(clone)
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    await assert_command_serves_from_any_folder(newcomer, environment)
