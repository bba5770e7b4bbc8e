"""The refusals of the site itself, and any refusal in words."""

from django.utils import translation

from games.okey.refusal import Reason, RefusedError
from games.okey.translatable import N_
from games.protocol.terms import Atom, encode


class SiteRefusal(Reason):
    INVALID_FLOW = N_("A house rule is not valid.")
    TOO_MANY_TABLES = N_("You have %(most)s open tables. Leave one first.")
    BAD_FRAME = N_("The frame was not understood: %(problem)s.")
    DO_SESSION_ATTACH_FIRST = N_("Sign in with session_attach first.")
    INVALID_TOKEN = N_("The token is wrong, expired or revoked.")
    SESSION_ENDED = N_("Your session has ended. Sign in again.")
    TOO_MANY_SOCKETS = N_("You have %(most)s connections. Close a tab first.")
    MUTED = N_("An admin has muted you for now.")
    RATE_LIMITED = N_("That was too much at once. Wait a moment.")
    TRY_AGAIN = N_("The server cannot reach its database. Try again.")
    SERVER_ERROR = N_("Something went wrong on the server.")


def in_words(refused: RefusedError) -> str:
    sentence = translation.gettext(refused.sentence)
    return sentence % refused.details if refused.details else sentence


def error_frame(request_name: str, refused: RefusedError, language: str) -> bytes:
    with translation.override(language):
        text = in_words(refused)
    return encode((Atom("error"), Atom(request_name), Atom(refused.reason), text))
