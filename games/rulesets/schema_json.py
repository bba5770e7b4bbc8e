"""The schema of every action in the reader's language, for the editor and the reference page."""

from typing import Any

from django.utils.translation import gettext

from games.houserules.actions import ACTIONS
from games.houserules.flow import MAX_ACTIONS, MAX_RULES
from games.houserules.params import MAX_TEXT
from games.houserules.schema import ActionType, Kind, Param
from games.houserules.validation import MAX_NAME


def schema() -> dict[str, Any]:
    kinds = {
        Kind.TRIGGER: gettext("When"),
        Kind.ACCUMULATOR: gettext("Work something out"),
        Kind.PROMPT: gettext("Ask a player"),
        Kind.ALTERATION: gettext("Change the game"),
    }
    return {
        "kinds": {str(kind): title for kind, title in kinds.items()},
        "actions": {name: _action(action) for name, action in ACTIONS.items()},
        "limits": {"rules": MAX_RULES, "actions": MAX_ACTIONS, "name": MAX_NAME, "text": MAX_TEXT},
    }


def _action(action: ActionType) -> dict[str, object]:
    return {
        "type": str(action.kind),
        "title": gettext(action.title),
        "description": gettext(action.description),
        "sentence": gettext(action.sentence),
        "params": {name: _param(param) for name, param in action.params.items()},
        "output": {name: str(output.type) for name, output in action.outputs.items()},
        "phrases": {name: gettext(output.phrase) for name, output in action.outputs.items()},
        "not_after": action.not_after,
    }


def _param(param: Param) -> dict[str, object]:
    return {
        "type": str(param.type),
        "optional": param.optional,
        "description": gettext(param.description),
        "options": [
            {"value": value, "label": gettext(option.label), "phrase": gettext(option.phrase)}
            for value, option in param.options.items()
        ],
        "least": param.least,
        "most": param.most,
        "clause": gettext(param.clause),
        "clause_if_false": gettext(param.clause_if_false),
    }
