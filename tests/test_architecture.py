"""The layers of docs/develop/architecture.md, checked on the imports themselves."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LAYERS = ["okey", "houserules", "table", "bots", "coach", "protocol", "models", "live", "consumers"]
PURE = LAYERS[:5]
IMPURE = {"django", "channels", "asyncio", "time", "datetime", "secrets", "accounts"}


def imports(folder):
    """Every imported name under a folder, in full, with its file."""
    for file in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((file.name, prefix + alias.name) for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_down(layer):
    above = {f"games.{name}" for name in LAYERS[LAYERS.index(layer) + 1 :]}
    found = list(imports(f"games/{layer}"))

    assert found
    assert [(file, name) for file, name in found if ".".join(name.split(".")[:2]) in above] == []


@pytest.mark.parametrize("layer", PURE)
def test_the_core_has_no_django_clock_or_global_randomness(layer):
    def is_impure(name):
        package = name.split(".")[0]
        return package in IMPURE or (package == "random" and name != "random.Random")

    assert [(file, name) for file, name in imports(f"games/{layer}") if is_impure(name)] == []


def test_accounts_knows_nothing_of_games():
    assert [(file, name) for file, name in imports("accounts") if name.startswith("games")] == []
