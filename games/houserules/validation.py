"""From decoded JSON to rules that are safe to run, or to a list of what is wrong with them."""

import re
from collections.abc import Mapping, Sequence

from msgspec import json
from msgspec.structs import replace

from games.houserules.actions import ACTIONS
from games.houserules.flow import MAX_ACTIONS, MAX_RULES, Action, Flow, Rule, Written
from games.houserules.params import UNSHOWABLE, read_param, read_text
from games.houserules.problem import InvalidRules, Problem, invalid, quoted
from games.houserules.schema import ActionType, Kind, Output
from games.okey.translatable import N_

MAX_NAME = 80
MAX_ID = 999_999_999
# A table's rules are stored with it, and sent in one frame to everyone who joins.
MAX_RULES_BYTES = 128 * 1024

UNNAMED = N_("Rule %(number)s")


def read_rules(items: Sequence[object]) -> tuple[Rule, ...]:
    """Each item is a flow, or `{"name", "flow"}`."""
    check_count(len(items))
    rules: list[Rule] = []
    problems: list[Problem] = []
    for index, item in enumerate(items):
        try:
            rules.append(_rule(item, index))
        except InvalidRules as error:
            problems += (replace(problem, rule=index) for problem in error.problems)
    if problems:
        raise InvalidRules(*problems)
    if len(json.encode(rules)) > MAX_RULES_BYTES:
        raise invalid(N_("These rules take more than %(most)s KiB."), most=MAX_RULES_BYTES // 1024)
    return tuple(rules)


def check_count(rules: int) -> None:
    if rules > MAX_RULES:
        raise invalid(N_("There are more than %(most)s rules."), most=MAX_RULES)


def read_name(given: object) -> str:
    try:
        return read_text(given if isinstance(given, str) else "", MAX_NAME)
    except InvalidRules as error:
        if error.problems[0].sentence == UNSHOWABLE:
            raise
        sentence = N_("A name is one line of 1 to %(most)s characters.")
        raise invalid(sentence, most=MAX_NAME) from None


def is_unnamed(name: object) -> bool:
    """Whether a rule's name is missing, or is the one that `read_rules` gives for that."""
    if isinstance(name, str):
        return not name.strip() or bool(re.fullmatch(UNNAMED % {"number": "[0-9]+"}, name))
    return name is None


def _rule(item: object, index: int) -> Rule:
    name, flow = (item.get("name"), item.get("flow")) if isinstance(item, dict) else (None, item)
    if is_unnamed(name):
        name = UNNAMED % {"number": index + 1}
    return Rule(read_name(name), _flow(flow))


def _flow(given: object) -> Flow:
    if given == []:
        raise invalid(N_("This rule is empty. Choose when it applies, or remove it."))
    if not isinstance(given, list):
        raise invalid(N_("A flow is a list of actions that starts with a trigger."))
    if len(given) > MAX_ACTIONS:
        raise invalid(N_("There are more than %(most)s actions."), most=MAX_ACTIONS)
    reader = _FlowReader({str(_id_of(item, place)) for place, item in enumerate(given, 1)})
    for item in given:
        reader.read(item)
    if reader.problems:
        raise InvalidRules(*reader.problems)
    return tuple(reader.actions)


def _id_of(item: object, place: int) -> int:
    id_ = item.get("id") if isinstance(item, dict) else None
    if isinstance(id_, float) and id_.is_integer():
        id_ = int(id_)
    if type(id_) is not int or not 0 <= id_ <= MAX_ID:
        sentence = N_("The action in place %(place)s needs an id, from 0 to %(most)s.")
        raise invalid(sentence, place=place, most=MAX_ID)
    return id_


class _FlowReader:
    """Reads on past a fault, so that the editor can mark them all at once."""

    def __init__(self, all_ids: set[str]) -> None:
        self.actions: list[Action] = []
        self.problems: list[Problem] = []
        self._all_ids = all_ids
        self._earlier: dict[str, Mapping[str, Output] | None] = {}

    def read(self, item: Mapping[str, object]) -> None:
        id_, type_ = _id_of(item, len(self.actions) + 1), item.get("type")
        name = type_ if isinstance(type_, str) else ""
        schema, params = ACTIONS.get(name), {}
        try:
            if str(id_) in self._earlier:
                raise invalid(N_("Another action has the same id."))
            if schema is None:
                raise invalid(N_("There is no action of type “%(type)s”."), type=quoted(name))
            self._check_place(schema)
            params = self._params(id_, schema, item.get("params"))
        except InvalidRules as error:
            self.problems.append(replace(error.problems[0], action=id_))
        self.actions.append(Action(id_, name, params))
        self._earlier.setdefault(str(id_), schema.outputs if schema else None)

    def _check_place(self, schema: ActionType) -> None:
        if not self.actions:
            if schema.kind is not Kind.TRIGGER:
                raise invalid(N_("A flow must start with a trigger."))
        elif schema.kind is Kind.TRIGGER:
            raise invalid(N_("Only the first action may be a trigger."))
        elif self.actions[0].type in schema.not_after:
            raise invalid(N_("This action cannot be used with this trigger."))

    def _params(self, id_: int, schema: ActionType, given: object) -> dict[str, Written]:
        given = {} if given is None else given
        if not isinstance(given, dict):
            raise invalid(N_("“params” must be an object."))
        if (unknown := next((n for n in given if n not in schema.params), None)) is not None:
            sentence = N_("This action has no such param.")
            self.problems.append(Problem(sentence, action=id_, param=quoted(unknown)))
        params = {}
        for name, param in schema.params.items():
            try:
                if given.get(name) is not None:
                    params[name] = read_param(given[name], param, self._earlier, self._all_ids)
                elif not param.optional:
                    raise invalid(N_("This is required."))
            except InvalidRules as error:
                self.problems.append(replace(error.problems[0], action=id_, param=name))
        return params
