"""The options of `create_game`."""

from enum import StrEnum

from django.utils.translation import gettext_noop
from msgspec.structs import replace

from games.okey.deal import Deal, parse_deal
from games.okey.rules import Rules
from games.protocol.arguments import (
    bad_request,
    read_boolean,
    read_choice,
    read_integer,
    read_list,
    read_props,
    read_text,
)
from games.protocol.terms import Atom, Term, proplist
from games.table.declared import DECLARED, Declared, differences, options_from
from games.table.options import NO_CLOCK, TIMEOUTS, Options, Timeouts

MAX_DEALS = 200
TURN_TIMEOUTS = (1_000, 300_000)
SHORTEST_PROMPT = 5_000  # a question has to be read first


def read_options(term: object) -> tuple[Options, list[str]]:
    """The options, and the house rules as they were sent: saved ones need the database."""
    given = read_props(term, "Options")
    options = options_from(
        {d.name: _read(d, given.pop(d.name)) for d in DECLARED if d.name in given}
    )
    options = replace(
        options,
        timeouts=_timeouts(given.pop("turn_timeout", TIMEOUTS[options.speed].turn), options),
        deals=_deals(given.pop("deals", []), options.rules),
    )
    house_rules = read_list(given.pop("house_rules", []), "house_rules")
    if given:
        raise bad_request(gettext_noop("There is no option %(name)s."), name=min(given)[:40])
    return options, [read_text(rule, "house_rules") for rule in house_rules]


def changed_options(options: Options) -> Term:
    changed = differences(options).items()
    return proplist([(name, Atom(v) if isinstance(v, StrEnum) else v) for name, v in changed])


def _read(declared: Declared, term: object) -> object:
    name, option = declared.name, declared.option
    if declared.type is bool:
        return read_boolean(term, name)
    if declared.type is int:
        return read_integer(term, name, option.least, option.most)
    if issubclass(declared.type, StrEnum):
        return read_choice(term, name, {choice.value: choice for choice in declared.type})
    return read_text(term, name, option.most).strip()


def _timeouts(term: object, options: Options) -> Timeouts:
    if type(term) is not int or term != 0:
        turn = read_integer(term, "turn_timeout", *TURN_TIMEOUTS)
        return replace(TIMEOUTS[options.speed], turn=turn, prompt=max(turn // 3, SHORTEST_PROMPT))
    if not options.private:
        raise bad_request(gettext_noop("Only a private table can play without a clock."))
    return NO_CLOCK


def _deals(term: object, rules: Rules) -> tuple[Deal, ...]:
    texts = [read_text(item, "deals") for item in read_list(term, "deals", MAX_DEALS)]
    return tuple(parse_deal(text, rules.rack_size, n) for n, text in enumerate(texts, start=1))
