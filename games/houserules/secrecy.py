"""Whether a rule can give away anything about tiles that are hidden."""

from games.houserules.actions import ACTIONS
from games.houserules.flow import Rule, reference_to


def can_reveal(rule: Rule) -> bool:
    """True if anything that the table can notice may depend on a hidden tile.

    Even a question that is not asked, or a point that is not given, tells the others something.
    """
    if rule.flow[0].type == "on-round-end":
        return False  # every tile is about to be shown
    secrets: set[object] = set()
    for action in rule.flow:
        schema = ACTIONS[action.type]
        tainted = not secrets.isdisjoint(action.params.values())
        if tainted and schema.has_consequences:
            return True
        for name, output in schema.outputs.items():
            if tainted or output.secret:
                secrets.add(reference_to(action, name))
    return False
