"""From a request's name to the handler that a feature has for it."""

from inspect import Parameter, signature

from django.utils.translation import gettext_noop

from games.features import FEATURES
from games.protocol.arguments import bad_request
from games.protocol.requests import Request
from games.worker.feature import Handler
from games.worker.session import Session

ATTACH = "session_attach"  # the consumer's own, since there is no session yet


def _argument_counts(handler: Handler) -> range:
    _session, *parameters = signature(handler).parameters.values()
    required = sum(parameter.default is Parameter.empty for parameter in parameters)
    return range(required, len(parameters) + 1)


_HANDLERS = {name: handler for feature in FEATURES for name, handler in feature.requests.items()}
ARGUMENT_COUNTS = {ATTACH: range(1, 3)} | {n: _argument_counts(h) for n, h in _HANDLERS.items()}


def check_argument_count(request: Request) -> None:
    if len(request.arguments) not in ARGUMENT_COUNTS[request.kind]:
        sentence = gettext_noop("%(name)s has the wrong number of arguments.")
        raise bad_request(sentence, name=request.kind)


async def dispatch(session: Session, request: Request) -> bool:
    """True if the request was a move that was stored."""
    check_argument_count(request)
    return bool(await _HANDLERS[request.kind](session, *request.arguments))
