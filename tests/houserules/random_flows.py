"""Valid flows made from the schema alone, so that a new action type is drawn too."""

from games.houserules.actions import ACTIONS
from games.houserules.schema import Kind, Type
from games.okey.tiles import FACES

TRIGGERS = [name for name, action in ACTIONS.items() if action.kind is Kind.TRIGGER]
# Chance alone seldom brings the tiles of two racks together, and nothing else moves tiles.
PASSING = ["all-players", "rack-of", "filter-tiles", "pass-tiles"]


def random_flow(chance, longest=10):
    trigger = chance.choice(TRIGGERS)
    allowed = [n for n, a in ACTIONS.items() if n not in TRIGGERS and trigger not in a.not_after]
    names = chance.choices(allowed, k=chance.randint(1, longest))
    if "pass-tiles" in allowed and chance.random() < 0.4:
        at = chance.randint(0, len(names))
        names[at:at] = PASSING
    flow, outputs = [], {type_: [] for type_ in Type}
    for id_, name in zip(
        chance.sample(range(1000), len(names) + 1), [trigger, *names], strict=True
    ):
        params = {
            key: _value(param, outputs[param.type], chance)
            for key, param in ACTIONS[name].params.items()
            if not param.optional or chance.random() < 0.5
        }
        flow.append({"id": id_, "type": name, "params": params})
        for key, output in ACTIONS[name].outputs.items():
            outputs[output.type].append(f"{{{id_}.{key}}}")
    return flow


def _value(param, references, chance):
    if param.options:
        return chance.choice(list(param.options))
    if references and chance.random() < 0.8:
        return chance.choice([references[-1], references[-1], chance.choice(references)])
    match param.type:
        case Type.NUMBER:
            small = chance.randint(max(param.least, -3), min(param.most, 60))
            return chance.choice([param.least, param.most, small, small, small])
        case Type.BOOLEAN:
            return chance.random() < 0.7
        case Type.TEXT:
            return "Çay?"
        case Type.PLAYERS:
            return chance.sample([1, 2, 3, 4], chance.randint(0, 4))
        case Type.TILES:
            return " ".join(chance.sample(FACES, chance.randint(1, 3)))
