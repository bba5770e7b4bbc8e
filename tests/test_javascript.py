import pytest

from tests.support.programs import ROOT, require, run

FOLDER = ROOT / "tests/js"
SUITES = sorted(str(path.relative_to(FOLDER)) for path in FOLDER.rglob("*.test.js"))


@pytest.mark.parametrize("file", SUITES)
def test_node_suite(file):
    report = run(require("node"), "--test", "--test-reporter=tap", f"tests/js/{file}")

    assert "# skipped 0" in report
