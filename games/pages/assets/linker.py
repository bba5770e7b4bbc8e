"""Joins a page's JavaScript modules into one file, since each file costs a round trip.

Python has no maintained bundler, and playing must not need Node. So this reads only the plain
forms of `import` and `export`, as Prettier lays them out, and refuses the rest.
"""

import posixpath
import re
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

COMMENT = re.compile(r"^[ \t]*(?://[^\n]*|/\*\s.*?\*/)|/\*\*\s.*?\*/", re.MULTILINE | re.DOTALL)
INDENT = re.compile(r"^\s+", re.MULTILINE)
IMPORT = re.compile(r'^import (?:(\{[^}]*\}|\* as \w+) from )?"(\.[^"]+)";', re.MULTILINE)
IMPORT_CALL = re.compile(r'\bimport\(\s*"(\.[^"]+)",?\s*\)')
EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.MULTILINE)
OTHER_FORM = re.compile(r"^(?:import|export) .*|(?<![$\w])import\(.*", re.MULTILINE)

LOADER = """\
const $loaded = {};
const $import = (name) => ($loaded[name] ??= $modules[name]());
const $importLater = (name) => Promise.resolve(name).then($import);
"""


class Unlinkable(Exception):
    pass


class Module(NamedTuple):
    code: str
    exports: list[str]
    needs: list[str]
    needs_later: list[str]


def trim(source: str) -> str:
    """A script or a style sheet without its comments and indentation."""
    return INDENT.sub("", COMMENT.sub("", source))


def link(entry: str, files: Mapping[str, bytes]) -> str:
    """What `import()` names is included too, and runs when it is first asked for."""
    modules: dict[str, Module] = {}
    waiting = [entry]
    while waiting:
        if (name := waiting.pop()) not in files:
            raise Unlinkable(f"{name} does not exist")
        if name not in modules:
            modules[name] = module = _read(name, files[name].decode(), entry)
            waiting += module.needs + module.needs_later
    try:
        TopologicalSorter({name: module.needs for name, module in modules.items()}).prepare()
    except CycleError as error:
        raise Unlinkable(f"{' and '.join(error.args[1][1:])} import each other") from None

    main = modules.pop(entry)
    if not modules:
        return trim(files[entry].decode())
    if main.exports:
        raise Unlinkable(f"{entry} is a library, not a page's script")
    functions = "".join(
        f'"{name}"() {{\n{module.code}\nreturn {{ {", ".join(module.exports)} }};\n}},\n'
        for name, module in sorted(modules.items())
    )
    return f"const $modules = {{\n{functions}}};\n{LOADER}{{\n{main.code}\n}}\n"


def _read(name: str, source: str, entry: str) -> Module:
    needs: list[str] = []
    needs_later: list[str] = []

    def note(found: list[str], path: str) -> str:
        found.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), path)))
        return found[-1]

    def binding(match: re.Match[str]) -> str:
        names = re.sub(r"\s+as\s+", ": ", (match[1] or "{}").removeprefix("* as "))
        return f'const {names} = $import("{note(needs, match[2])}");'

    code = IMPORT.sub(binding, COMMENT.sub("", source))
    code = IMPORT_CALL.sub(lambda call: f'$importLater("{note(needs_later, call[1])}")', code)
    exports, code = EXPORT.findall(code), EXPORT.sub("", code)
    if other := OTHER_FORM.search(code):
        raise Unlinkable(f"{name} has `{other[0]}`")
    own_url = f'new URL("{posixpath.relpath(name, posixpath.dirname(entry))}", import.meta.url)'
    return Module(trim(code.replace("import.meta.url", own_url)), exports, needs, needs_later)
