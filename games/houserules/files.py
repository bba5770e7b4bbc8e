"""Rule sets as JSON text: what is exported, and the looser forms that are imported."""

import json
import re
from collections.abc import Sequence
from textwrap import indent
from typing import Protocol

from msgspec import Struct, to_builtins

from games.houserules.flow import Rule
from games.houserules.problem import invalid, quoted
from games.houserules.validation import read_name, read_rules
from games.okey.translatable import N_

FORMAT = "okey-house-rules"
VERSION = 1
MAX_FILE_BYTES = 512 * 1024

# Strings are matched so that a // inside one is left alone. The closing quote is optional, or
# each quote of an unclosed string would start another scan to the end of the line.
_STRING_OR_COMMENT = re.compile(r'("(?:[^"\\\n]++|\\.)*+"?)|//[^\n]*')


class RuleFile(Struct, frozen=True):
    name: str  # empty if the text gave none
    rules: tuple[Rule, ...]


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def read_set(source: Readable) -> RuleFile:
    """Reads no further than it takes to know that the source is too long."""
    name, items = unpack(source.read(MAX_FILE_BYTES + 1))
    if not items:
        raise invalid(N_("There are no rules in this set."))
    return RuleFile(name, read_rules(items))


def unpack(content: bytes | str) -> tuple[str, list[object]]:
    """The name and the unchecked rules of a set, a list of rules, one rule or one bare flow."""
    document, name = _decode(content), None
    if isinstance(document, dict):
        _check_format(document.get("format", FORMAT), document.get("version", VERSION))
        name = document.get("name")
    match document:
        case {"rules": list(items)}:
            return read_name(name) if name else "", items
        case {"flow": _} as rule:
            return "", [rule]
        case [list() | {"flow": _}, *_] as items:
            return "", list(items)
        case list(flow):
            return "", [flow]
    raise invalid(N_("This is neither a rule set nor a flow."))


def write_file(name: str, rules: Sequence[Rule]) -> str:
    """One action to a line, for people who edit or compare these files."""

    def dump(value: object) -> str:
        return json.dumps(to_builtins(value), ensure_ascii=False)

    def listed(items: Sequence[str]) -> str:
        return "[\n" + indent(",\n".join(items), "  ") + "\n]"

    written = [f'{{"name": {dump(r.name)}, "flow": {listed([*map(dump, r.flow)])}}}' for r in rules]
    head = f'"format": "{FORMAT}", "version": {VERSION}, "name": {dump(name)}'
    return f'{{{head}, "rules": {listed(written)}}}\n'


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise invalid(N_("This is larger than %(most)s KiB."), most=MAX_FILE_BYTES // 1024)


def _check_format(format_: object, version: object) -> None:
    if format_ != FORMAT:
        raise invalid(N_("This is neither a rule set nor a flow."))
    if version not in (VERSION, str(VERSION)):
        sentence = N_("This file is of another format version. This site reads version %(known)s.")
        raise invalid(sentence, known=VERSION)


def _decode(content: bytes | str) -> object:
    check_size(len(content))
    if isinstance(content, bytes):
        try:
            content = content.decode(json.detect_encoding(content))
        except UnicodeDecodeError:
            raise invalid(N_("This is not UTF-8 text. Save the file as UTF-8.")) from None
    text = content.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    try:
        return json.loads(_STRING_OR_COMMENT.sub(r"\1", text), object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        sentence = N_("This is not valid JSON: see line %(line)s, column %(column)s.")
        raise invalid(sentence, line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise invalid(N_("This is nested too deeply.")) from None
    except _RepeatedKey as error:
        raise invalid(N_("The key “%(key)s” is given twice."), key=quoted(str(error))) from None
    except ValueError:
        raise invalid(N_("This contains a number with too many digits.")) from None


class _RepeatedKey(Exception):
    pass


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise _RepeatedKey(key)
        found[key] = value
    return found
