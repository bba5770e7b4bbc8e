"""The `house_rules` option of a new table, turned into the rules that the match will keep."""

from collections.abc import Sequence

from django.utils.functional import lazy
from msgspec import json

from games.houserules.files import check_size, unpack
from games.houserules.flow import Rule
from games.houserules.presets import PRESETS, preset_rule
from games.houserules.problem import InvalidRules, invalid, quoted
from games.houserules.validation import MAX_NAME, check_count, is_unnamed, read_name, read_rules
from games.okey.refusal import RefusedError
from games.okey.rules import GameType
from games.okey.translatable import N_
from games.protocol.refusals import SiteRefusal
from games.rulesets.listing import readable_by
from games.rulesets.models import RuleSet
from games.rulesets.wording import with_its_place


def resolve(items: Sequence[str], player_pk: int, game: GameType) -> tuple[Rule, ...]:
    """Each item is JSON text, a preset's code, or a saved set's code or name."""
    try:
        check_count(len(items))
        check_size(sum(map(len, items)))
        return read_rules([rule for item in items for rule in _rules_in(item, player_pk, game)])
    except InvalidRules as error:
        # Lazy, because the language is that of whoever words the refusal, on another thread.
        problem = lazy(with_its_place, str)(error.problems[0])
        raise RefusedError(SiteRefusal.INVALID_FLOW, "%(problem)s", problem=problem) from None


def _rules_in(item: str, player_pk: int, game: GameType) -> list[object]:
    if item in PRESETS:
        return [json.decode(json.encode(preset_rule(item, game)))]
    if saved := _saved_set(item, player_pk):
        return _named_after(saved.name, json.decode(saved.rules_json))
    if item.lstrip("\ufeff \t\r\n").startswith(("[", "{", "//")):
        return _named_after(*unpack(item))
    raise invalid(N_("There is no rule set called “%(name)s”."), name=quoted(item))


def _named_after(set_name: str, rules: list[object]) -> list[object]:
    """A rule with no name of its own takes the set's, which the players know it by."""

    def named(rule: object, number: int) -> object:
        given = rule if isinstance(rule, dict) else {"flow": rule}
        if not set_name or not is_unnamed(given.get("name")):
            return rule
        name = set_name if len(rules) == 1 else f"{set_name[: MAX_NAME - 5]} ({number})"
        return given | {"name": name}

    check_count(len(rules))
    return [named(rule, number) for number, rule in enumerate(rules, start=1)]


def _saved_set(item: str, player_pk: int) -> RuleSet | None:
    try:
        name = read_name(item)
    except InvalidRules:
        return None
    rows = readable_by(player_pk)
    return (
        rows.filter(code=name).first()
        or rows.filter(name=name, owner=player_pk).first()
        or rows.filter(name=name, status=RuleSet.Status.PUBLISHED).first()
    )
