import json
import subprocess
from pathlib import Path

from tests.support.programs import require


def run_script(name, given):
    """Runs a script of this folder with JSON as its input, and reads its output as JSON."""
    command = [require("node"), Path(__file__).parent / name]
    done = subprocess.run(
        command, input=json.dumps(given), capture_output=True, text=True, timeout=300, check=False
    )
    assert done.returncode == 0, done.stderr[:6000]
    return json.loads(done.stdout)
