"""Checking the value given for one param against its schema."""

import unicodedata
from collections import Counter
from collections.abc import Mapping

from games.houserules.flow import Written, reference_in
from games.houserules.problem import invalid, quoted
from games.houserules.schema import Output, Param, Type
from games.okey.notation import (
    BLACK_OR_YELLOW,
    WRITE_THE_COLOUR,
    NotationError,
    parse_tiles,
    write_tiles,
)
from games.okey.translatable import N_

MAX_TEXT = 200
UNSHOWABLE = N_("This contains a character that cannot be shown.")

_NEEDS = {
    Type.NUMBER: N_("This needs a whole number."),
    Type.BOOLEAN: N_("This needs a condition: true or false."),
    Type.TEXT: N_("This needs text."),
    Type.PLAYERS: N_("This needs players: an earlier output, or a list of seats from 1 to 4."),
    Type.TILES: N_("This needs tiles: an earlier output, or notation such as r1r2r3."),
}

# By an action's id. None stands for an action of unknown type, which has been reported already.
Earlier = Mapping[str, Mapping[str, Output] | None]


def read_param(given: object, param: Param, earlier: Earlier, all_ids: set[str]) -> Written:
    given = given.strip() if isinstance(given, str) else given
    if reference := reference_in(given):
        _check_reference(*reference, param, earlier, all_ids)
        return str(given)
    if param.options:
        return _option(given, param)
    match param.type, given:
        case Type.NUMBER, int() | float() if not isinstance(given, bool):
            return _number(given, param)
        case Type.BOOLEAN, bool():
            return given
        case Type.TEXT, str():
            return read_text(given, MAX_TEXT)
        case Type.PLAYERS, list() if all(type(seat) is int and 1 <= seat <= 4 for seat in given):
            return tuple(sorted(set(given)))
        case Type.TILES, str():
            return _tiles(given)
    raise invalid(_NEEDS[param.type])


def read_text(given: str, longest: int) -> str:
    """One line of text, whatever the blanks and the Unicode form that it was typed in."""
    text = " ".join(given.split())
    # Normalising takes quadratic time on a long enough run of accents.
    text = unicodedata.normalize("NFC", text) if len(text) <= 4 * longest else text
    if not text:
        raise invalid(N_("This must not be empty."))
    if len(text) > longest:
        raise invalid(N_("This is longer than %(most)s characters."), most=longest)
    if any(unicodedata.category(c) in ("Cc", "Cs") for c in text):
        raise invalid(UNSHOWABLE)
    return text


def _check_reference(
    id_: str, name: str, param: Param, earlier: Earlier, all_ids: set[str]
) -> None:
    if id_ in all_ids and id_ not in earlier:
        raise invalid(N_("Action %(other)s does not come before this one."), other=quoted(id_))
    if id_ not in earlier:
        raise invalid(N_("There is no action %(other)s."), other=quoted(id_))
    outputs = earlier[id_]
    if outputs is None:
        return
    if name not in outputs:
        sentence = N_("Action %(other)s has no output “%(output)s”.")
        raise invalid(sentence, other=quoted(id_), output=quoted(name))
    if outputs[name].type is not param.type or param.options:
        sentence = N_("This needs a value of type %(wanted)s, not %(found)s.")
        raise invalid(sentence, wanted=str(param.type), found=str(outputs[name].type))


def _option(given: object, param: Param) -> str:
    if isinstance(given, str) or type(given) is int:
        wanted = given.lower() if isinstance(given, str) else given
        for value, option in param.options.items():
            if wanted == value or wanted in option.aliases:
                return value
    raise invalid(N_("This must be one of: %(options)s"), options=", ".join(param.options))


def _number(given: float, param: Param) -> int:
    if not param.least <= given <= param.most:
        sentence = N_("This must be from %(least)s to %(most)s.")
        raise invalid(sentence, least=param.least, most=param.most)
    if given != int(given):
        raise invalid(_NEEDS[Type.NUMBER])
    return int(given)


def _tiles(given: str) -> str:
    try:
        tiles = parse_tiles(read_text(given, MAX_TEXT))
    except NotationError as error:
        is_ambiguous = error.expected == BLACK_OR_YELLOW
        sentence = WRITE_THE_COLOUR if is_ambiguous else N_("“%(token)s” is not a tile.")
        raise invalid(sentence, token=quoted(error.token)) from None
    if not tiles or max(Counter(tiles).values()) > 2:
        raise invalid(N_("Give at least one tile, and no tile more than twice."))
    return write_tiles(tiles)
