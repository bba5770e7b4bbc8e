"""House rules on the wire. Seats are 1-4 here."""

from collections.abc import Iterable, Sequence

from msgspec import json

from games.houserules import events
from games.houserules.events import Effect, HouseEvent
from games.houserules.flow import Rule
from games.houserules.secrecy import can_reveal
from games.houserules.state import Entry, Prompt, PromptKind
from games.okey.layout import threshold_for
from games.okey.seats import SEATS, Seat
from games.okey.state import YuzbirState
from games.okey.view import ALL_SEEING, Viewer
from games.protocol.terms import Atom, Message, Props, Term
from games.table.state import Table


def info(rules: Sequence[Rule]) -> Term:
    return [(rule.name, json.encode(rule.flow).decode(), can_reveal(rule)) for rule in rules]


def snapshot(table: Table, viewer: Viewer) -> Term:
    """What the rules have added and multiplied so far this round. All of it is public."""

    def rows(kind: str, entries: Iterable[Entry]) -> list[Term]:
        return [(Atom(kind), e.seat + 1, e.value, _name(table, e.rule)) for e in entries]

    ledger = table.house.ledger
    return rows("points", ledger.points) + rows("multiplied", ledger.factors) or None


def open_prompt(table: Table, viewer: Viewer, now: int) -> list[Message]:
    prompt = table.house.prompt
    return _asking(prompt, table, viewer, table.time_left(now)) if prompt else []


def messages(event: HouseEvent, table: Table, viewer: Viewer, now: int) -> list[Message]:
    match event:
        case events.RuleRan(rule, effects, prompt):
            told = [_fired(rule, effects, table, viewer)] if effects else []
            if prompt:
                told += _asking(prompt, table, viewer, table.options.timeouts.prompt)
            return told
        case events.PromptAnswered(prompt_id, seat):
            return [Message("okey_rule_answered", [("prompt", prompt_id), ("seat", seat + 1)])]
        case events.RulesUndone(rules):
            names: list[Term] = [_name(table, rule) for rule in rules]
            return [Message("okey_rule_undone", [("rules", names)], _standing(table, viewer))]


def _name(table: Table, rule: int) -> str:
    return table.options.house_rules[rule].name


def _asking(prompt: Prompt, table: Table, viewer: Viewer, expires_in: int) -> list[Message]:
    rule = _name(table, prompt.rule)
    waiting: Props = [("prompt", prompt.id), ("seat", prompt.seat + 1), ("rule", rule)]
    told = [Message("okey_rule_asks", waiting)]
    if viewer == prompt.seat:
        props: Props = [
            ("prompt", prompt.id),
            ("text", prompt.text),
            ("choices", _choices(prompt)),
            ("expires_in", expires_in),
        ]
        extra: Props = [("kind", Atom(prompt.kind)), ("default", prompt.default), ("rule", rule)]
        told.append(Message("okey_prompt", props, extra))
    return told


def _choices(prompt: Prompt) -> list[Term]:
    if prompt.kind is PromptKind.CONFIRM:
        return [Atom("yes"), Atom("no")]
    return [choice + 1 if isinstance(choice, int) else choice for choice in prompt.choices]


def _fired(rule: int, effects: Sequence[Effect], table: Table, viewer: Viewer) -> Message:
    told: list[Term] = [term for effect in effects for term in _effect(effect, viewer)]
    props: Props = [("rule", _name(table, rule)), ("effects", told)]
    return Message("okey_rule_fired", props, _standing(table, viewer))


def _standing(table: Table, viewer: Viewer) -> Props:
    variant, rules = table.current.variant, table.options.rules
    thresholds: Term = None
    if isinstance(variant, YuzbirState):
        thresholds = [
            tuple(threshold_for(variant, rules, seat, with_pairs=pairs) for pairs in (False, True))
            for seat in SEATS
        ]
    return [("house", snapshot(table, viewer)), ("thresholds", thresholds)]


def _effect(effect: Effect, viewer: Viewer) -> list[Term]:
    match effect:
        case events.PointsAdded(seat, amount):
            return [(Atom("points"), seat + 1, amount)]
        case events.ScoreMultiplied(seat, factor):
            return [(Atom("multiplied"), seat + 1, factor)]
        case events.TilesPassed(handovers):
            return [_handover(handover, viewer) for handover in handovers]
        case events.TilesShown(tiles, holder, to):
            may_see = to is None or viewer in (*to, holder, ALL_SEEING)
            whose = None if holder is None else holder + 1
            audience = None if to is None else _seats(to)
            return [(Atom("shown"), whose, audience, list(tiles) if may_see else None)]
        case events.ThresholdSet(points):
            return [(Atom("threshold"), points)]
        case events.Announced(text, number, players):
            return [(Atom("announced"), text, number, _seats(players))]


def _handover(handover: events.Handover, viewer: Viewer) -> Term:
    giver, receiver, tiles = handover.giver, handover.receiver, handover.tiles
    seen: Term = list(tiles) if viewer in (giver, receiver, ALL_SEEING) else None
    return (Atom("passed"), giver + 1, receiver + 1, len(tiles), seen)


def _seats(seats: Iterable[Seat]) -> list[Term]:
    return [seat + 1 for seat in seats]
