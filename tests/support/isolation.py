"""Keeps tests away from the developer's own site. Loaded before Django reads its settings."""

import atexit
import os
import shutil
import sys
import tempfile

for name in list(os.environ):
    if name in ("DATABASE_URL", "REDIS_URL") or name.startswith("OKEY_"):
        del os.environ[name]

# Container images often set this, and then each of the many processes compiles the site anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

os.environ["OKEY_DATA_DIR"] = tempfile.mkdtemp(prefix="okey-tests-")
atexit.register(shutil.rmtree, os.environ["OKEY_DATA_DIR"], ignore_errors=True)
