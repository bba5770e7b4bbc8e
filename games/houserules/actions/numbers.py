"""Accumulators for arithmetic and conditions."""

import operator

from games.houserules.flow import clamp
from games.houserules.scene import Scene
from games.houserules.schema import Catalogue, Kind, Option, Output, Outputs, Param, Type
from games.okey.translatable import N_

actions = Catalogue()

FIRST = Param(Type.NUMBER, N_("First number"))
SECOND = Param(Type.NUMBER, N_("Second number"))
CONDITION = Param(Type.BOOLEAN, N_("Condition"))


@actions.add(
    "calculate",
    Kind.ACCUMULATOR,
    N_("Calculate"),
    N_("Adds, subtracts or multiplies. The result is kept within a million either way."),
    params={
        "a": FIRST,
        "op": Param(
            Type.TEXT,
            N_("Operation"),
            options={"+": Option("+"), "-": Option("−"), "*": Option("×")},
        ),
        "b": SECOND,
    },
    outputs={"value": Output(Type.NUMBER, "(%(a)s %(op)s %(b)s)")},
)
def calculate(scene: Scene, a: int, op: str, b: int) -> Outputs:
    return (clamp({"+": operator.add, "-": operator.sub, "*": operator.mul}[op](a, b)),)


@actions.add(
    "compare",
    Kind.ACCUMULATOR,
    N_("Compare"),
    N_("Whether one number equals another, or is less or more."),
    params={
        "a": FIRST,
        "op": Param(
            Type.TEXT,
            N_("Comparison"),
            options={
                "=": Option("=", N_("%(a)s equals %(b)s")),
                "<": Option("<", N_("%(a)s is less than %(b)s")),
                ">": Option(">", N_("%(a)s is more than %(b)s")),
            },
        ),
        "b": SECOND,
    },
    outputs={"result": Output(Type.BOOLEAN, "%(a)s %(op)s %(b)s")},
)
def compare(scene: Scene, a: int, op: str, b: int) -> Outputs:
    return ({"=": a == b, "<": a < b, ">": a > b}[op],)


@actions.add(
    "not",
    Kind.ACCUMULATOR,
    N_("The opposite"),
    N_("True when the condition is false."),
    params={"condition": CONDITION},
    outputs={"result": Output(Type.BOOLEAN, N_("it is not so that %(condition)s"))},
)
def negate(scene: Scene, condition: bool) -> Outputs:
    return (not condition,)


@actions.add(
    "pick-number",
    Kind.ACCUMULATOR,
    N_("One number or another"),
    N_("Picks between two numbers by a condition."),
    params={
        "condition": CONDITION,
        "then": Param(Type.NUMBER, N_("If it holds")),
        "otherwise": Param(Type.NUMBER, N_("If it does not")),
    },
    outputs={
        "value": Output(Type.NUMBER, N_("(%(then)s if %(condition)s, otherwise %(otherwise)s)"))
    },
)
def pick_number(scene: Scene, condition: bool, then: int, otherwise: int) -> Outputs:
    return (then if condition else otherwise,)


@actions.add(
    "only-if",
    Kind.ACCUMULATOR,
    N_("Only if"),
    N_("Ends the rule here when the condition is false."),
    sentence=N_("Go on only if %(condition)s."),
    params={"condition": CONDITION},
)
def only_if(scene: Scene, condition: bool) -> Outputs | None:
    return () if condition else None
