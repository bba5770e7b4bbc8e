"""A refusal's words must be marked for translation; test_translations.py does the rest."""

import ast
import re

import pytest

from scripts.translations import ROOT

REFUSING_CALL = re.compile(
    r"(\w+\.)*(RefusedError|ValidationError|PermissionDenied|Problem|QuestionError"
    r"|HttpResponse(BadRequest|Forbidden)|JsonResponse|add_error|bad_request|invalid|_?refus\w+)"
    r"|messages\.(error|warning)"
)
TRANSLATING_CALL = re.compile(r"(\w+\.)?(_|N_|n?p?gettext\w*)")
# The site's own pages never send a frame that cannot be read.
FOR_PROGRAMS = "BAD_FRAME"


def sentences(node):
    """Literals of several words that no translating call encloses."""
    if isinstance(node, ast.Call) and TRANSLATING_CALL.fullmatch(ast.unparse(node.func)):
        return
    if isinstance(node, ast.Constant) and re.search(r"[A-Za-z]+ [a-z]{2}", str(node.value)):
        yield node.value
    for child in ast.iter_child_nodes(node):
        yield from sentences(child)


def unmarked_refusals(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func) if REFUSING_CALL.fullmatch(ast.unparse(func)):
                if FOR_PROGRAMS not in ast.unparse(node):
                    yield from sentences(node)
            case ast.ClassDef(bases=[ast.Name("Reason")]):
                for member in node.body:
                    if isinstance(member, ast.Assign):
                        yield from sentences(member)


def test_every_refusal_of_the_server_is_marked_for_translation():
    files = [
        path for app in ("accounts", "games", "okeysite") for path in ROOT.glob(f"{app}/**/*.py")
    ]
    found = [
        (path.name, sentence)
        for path in files
        if "management" not in path.parts
        for sentence in unmarked_refusals(path.read_text("utf-8"))
    ]

    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        'raise RefusedError(Refusal.BAD_REQUEST, "No such seat.")',
        'raise ValidationError(f"{name} is taken")',
        'JsonResponse({"error": "Too many"})',
        'class ClubRefusal(Reason):\n    FULL = "The club is full."',
    ],
)
def test_an_unmarked_refusal_is_noticed(source):
    assert list(unmarked_refusals(source))
