"""Keeps tests away from the developer's own site. Loaded before Django reads its settings."""

import atexit
import os
import shutil
import signal
import sys
import tempfile

SWEEP_SIZES = ("OKEY_BOT_ROUNDS", "OKEY_FUZZ_RUNS", "OKEY_FUZZ_SEED")

for name in list(os.environ):
    if name in ("DATABASE_URL", "REDIS_URL") or (
        name.startswith("OKEY_") and name not in SWEEP_SIZES
    ):
        del os.environ[name]

# Container images often set this, and then each of the many processes compiles the site anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# A shell's background job ignores Ctrl-C, and the servers that tests start would inherit that.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

os.environ["OKEY_DATA_DIR"] = tempfile.mkdtemp(prefix="okey-tests-")
atexit.register(shutil.rmtree, os.environ["OKEY_DATA_DIR"], ignore_errors=True)
