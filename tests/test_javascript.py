import pytest

from tests.support.programs import ROOT, require, run


@pytest.mark.parametrize("file", sorted(path.name for path in ROOT.glob("tests/js/*.test.js")))
def test_node_suite(file):
    report = run(require("node"), "--test", "--test-reporter=tap", f"tests/js/{file}")

    assert "# skipped 0" in report
