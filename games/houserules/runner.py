"""Playing house rules: `notice` queues flows, `next_events` runs them, `evolve` applies that."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import asdict, replace

from games.houserules.actions import ACTIONS
from games.houserules.events import HouseEvent, PromptAnswered, RuleRan, RulesUndone
from games.houserules.flow import MAX_ACTIONS, MAX_RULES, Action, Rule, Written, reference_to
from games.houserules.ledger import apply_effect, with_threshold
from games.houserules.scene import Scene, Unanswered
from games.houserules.schema import Outputs, Type
from games.houserules.state import BeforeOpening, Held, HeldTiles, HouseState, Prompt, Run, Value
from games.okey.events import Collected, Counted, Opened, RoundEvent, TurnStarted
from games.okey.notation import parse_tiles
from games.okey.refusal import Refusal, RefusedError
from games.okey.seats import Seat
from games.okey.state import Round
from games.okey.translatable import N_


def notice(
    rules: Sequence[Rule], round_: Round, house: HouseState, event: RoundEvent
) -> tuple[Round, HouseState]:
    """Takes note of an event that `round_` already shows."""
    saved = house.before_opening
    match event:
        case Counted(outcome) if outcome.is_void:
            return round_, HouseState()
        case Opened(opening=opening) if opening:
            saved = BeforeOpening(house.ledger, round_.yuzbir.threshold)
            house = replace(house, before_opening=saved)
        case Collected() if saved:
            round_ = with_threshold(round_, saved.threshold)
            house = replace(house, ledger=saved.ledger, before_opening=None, undone=saved.fired)
        case TurnStarted() if saved:
            house = replace(house, before_opening=None)
    for index, rule in enumerate(rules):
        trigger = rule.flow[0]
        outputs = ACTIONS[trigger.type].handler(round_, event)
        if outputs is not None:
            house = replace(house, queue=(*house.queue, Run(index, _named(trigger, outputs))))
    return round_, house


def next_events(
    rules: Sequence[Rule], round_: Round, house: HouseState, prompt_id: int
) -> list[HouseEvent]:
    """What the first queued flow does. Nothing, if there is none or it awaits an answer."""
    if house.undone:
        return [RulesUndone(house.undone)]
    if house.prompt or not house.queue:
        return []
    return [run_first(rules, round_, house, prompt_id)[0]]


def run_first(
    rules: Sequence[Rule], round_: Round, house: HouseState, prompt_id: int
) -> tuple[RuleRan, Action | None]:
    """What the first queued flow does, and the action that ended it early, if one did."""
    run = house.queue[0]
    flow, known = rules[run.rule].flow, dict(run.outputs)
    scene = Scene(round_, house.ledger, run.rule, run.answers)
    for position in range(run.position, len(flow)):
        action = flow[position]
        try:
            outputs = ACTIONS[action.type].handler(scene, **_arguments(action, known))
        except Unanswered as pause:
            answers = run.answers if position == run.position else ()
            paused = Run(run.rule, _still_needed(known, flow[position:]), position, answers)
            prompt = Prompt(**asdict(pause.question), id=prompt_id, rule=run.rule)
            return RuleRan(run.rule, scene.effects, prompt, paused), None
        if outputs is None:
            return RuleRan(run.rule, scene.effects), action
        known |= _named(action, outputs)
    return RuleRan(run.rule, scene.effects), None


def answer(house: HouseState, seat: Seat, prompt_id: int, choice: int) -> list[HouseEvent]:
    prompt = house.prompt
    if prompt is None or (prompt.id, prompt.seat) != (prompt_id, seat):
        raise RefusedError(Refusal.NO_SUCH_PROMPT)
    if not 0 <= choice < len(prompt.choices):
        raise RefusedError(Refusal.NO_SUCH_PROMPT, N_("That is not one of the choices."))
    return [PromptAnswered(prompt_id, seat, choice)]


def evolve(round_: Round, house: HouseState, event: HouseEvent) -> tuple[Round, HouseState]:
    match event:
        case RuleRan(rule, effects, prompt, paused):
            ledger, saved = house.ledger, house.before_opening
            for effect in effects:
                round_, ledger = apply_effect(round_, ledger, rule, effect)
            if saved and effects and rule not in saved.fired:
                saved = replace(saved, fired=(*saved.fired, rule))
            queue = (paused, *house.queue[1:]) if paused else house.queue[1:]
            return round_, HouseState(queue, prompt, ledger, saved)
        case PromptAnswered(choice=choice):
            run = replace(house.queue[0], answers=(*house.queue[0].answers, choice))
            return round_, replace(house, queue=(run, *house.queue[1:]), prompt=None)
        case RulesUndone():
            return round_, replace(house, undone=())


def _named(action: Action, outputs: Outputs) -> dict[str, Value]:
    names = (reference_to(action, name) for name in ACTIONS[action.type].outputs)
    return dict(zip(names, outputs, strict=True))


def _still_needed(known: dict[str, Value], rest: Sequence[Action]) -> dict[str, Value]:
    used = {written for action in rest for written in action.params.values()}
    return {reference: value for reference, value in known.items() if reference in used}


def _arguments(action: Action, known: dict[str, Value]) -> dict[str, Value]:
    params = ACTIONS[action.type].params
    return {
        name.replace("-", "_"): _value(written, params[name].type, known)
        for name, written in action.params.items()
    }


def _value(written: Written, type_: Type, known: dict[str, Value]) -> Value:
    # Validation has made sure that whatever is written as a reference is known by now.
    if isinstance(written, str) and written in known:
        return known[written]
    if isinstance(written, tuple):
        return tuple(seat - 1 for seat in written)
    if type_ is Type.TILES:
        return _fixed_tiles(str(written))
    return written


@lru_cache(maxsize=2 * MAX_RULES * MAX_ACTIONS)
def _fixed_tiles(notation: str) -> HeldTiles:
    return tuple(map(Held, parse_tiles(notation)))
