"""A migrated SQLite site with players, kept between runs until the code that made it changes."""

import fcntl
import hashlib
import shutil

import django

from tests.support.programs import ROOT
from tests.support.site import Site

PLAYERS = 80
SOURCES = (
    "accounts/**/*.py",
    "games/**/apps.py",
    "games/**/migrations/*.py",
    "okeysite/*.py",
    "tests/support/template.py",
)


def template_data(cache):
    """The data folder, made if `cache` does not hold it yet."""
    folder = cache / _fingerprint()
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "tokens").exists():
            shutil.rmtree(folder, ignore_errors=True)
            with Site() as site:
                site.manage("migrate")
                tokens = site.new_tokens(PLAYERS)
                shutil.copytree(site.data, folder / "data")
            (folder / "tokens").write_text("\n".join(tokens))
    return folder / "data"


def tokens_of(data):
    return data.with_name("tokens").read_text().split()


def _fingerprint():
    digest = hashlib.sha256(django.__version__.encode())
    for path in sorted(path for pattern in SOURCES for path in ROOT.glob(pattern)):
        digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()[:16]
