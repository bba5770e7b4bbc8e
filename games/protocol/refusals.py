"""Refusals in words."""

from django.utils import translation
from django.utils.translation import gettext_noop

from games.okey.refusal import Refusal, RefusedError
from games.protocol.terms import Atom, encode

SENTENCES = {
    Refusal.NOT_SEATED: gettext_noop("You are not sitting at this table."),
    Refusal.GAME_PAUSED: gettext_noop("The game is paused."),
    Refusal.WRONG_VARIANT: gettext_noop("That move does not exist in this kind of Okey."),
    Refusal.NOT_YOUR_TURN: gettext_noop("It is not your turn."),
    Refusal.WRONG_PHASE: gettext_noop("That cannot be done at this point of the game."),
    Refusal.NO_SUCH_TILE: gettext_noop("You do not hold that tile."),
    Refusal.OKEY_IS_BLOCKED: gettext_noop("That okey was seen. Draw from the stock."),
    Refusal.WRONG_REVEAL: gettext_noop(
        "The other 14 tiles do not make runs and sets, or seven pairs."
    ),
    Refusal.NO_GOSTERGE: gettext_noop(
        "The gösterge can be shown once, by whoever holds its twin, before their first take."
    ),
    Refusal.NOTHING_TO_SEE: gettext_noop("There is no okey to call and no gösterge to show."),
    Refusal.NO_8_TASHES: gettext_noop("That takes all eight tiles of one number, once a round."),
    Refusal.MUST_DRAW_FROM_STOCK: gettext_noop("You put that tile back. Draw from the stock."),
    Refusal.MUST_USE_TAKEN_TILE: gettext_noop(
        "Lay the tile that you took from the left, or put it back."
    ),
    Refusal.INVALID_GROUP: gettext_noop("These tiles cannot be laid as a group: %(group)s"),
    Refusal.MUST_KEEP_A_TILE: gettext_noop("Keep one tile to discard."),
    Refusal.WRONG_OPENING: gettext_noop(
        "After opening pairs you cannot lay runs or sets, "
        "and after opening series you can lay pairs only once someone has opened pairs."
    ),
    Refusal.BELOW_THRESHOLD: gettext_noop("You have %(total)s, and opening takes %(needed)s."),
    Refusal.NOT_OPENED: gettext_noop("Open before you lay off."),
    Refusal.DOES_NOT_FIT: gettext_noop("That tile does not fit there."),
    Refusal.DROP_LIMIT: gettext_noop(
        "After opening pairs you may lay off two tiles on a meld in one turn."
    ),
    Refusal.NOTHING_TO_UNDO: gettext_noop("There is nothing that you may take back."),
    Refusal.NO_SUCH_PROMPT: gettext_noop("That question is not open, or has no such choice."),
    Refusal.INVALID_FLOW: gettext_noop("A house rule is not valid."),
    Refusal.GAME_NOT_FOUND: gettext_noop("There is no such table."),
    Refusal.TABLE_FULL: gettext_noop("All seats at this table are taken."),
    Refusal.SEAT_TAKEN: gettext_noop("That seat is taken."),
    Refusal.NOT_ALLOWED: gettext_noop("That is not allowed at this table."),
    Refusal.NO_PAUSES_LEFT: gettext_noop("You have used all your pauses."),
    Refusal.NOT_PAUSED: gettext_noop("The game is not paused."),
    Refusal.TOO_MANY_TABLES: gettext_noop("You have %(most)s open tables. Leave one first."),
    Refusal.BAD_FRAME: gettext_noop("The frame was not understood: %(problem)s."),
    Refusal.BAD_REQUEST: gettext_noop("The request was not understood."),
    Refusal.DO_SESSION_ATTACH_FIRST: gettext_noop("Sign in with session_attach first."),
    Refusal.INVALID_TOKEN: gettext_noop("The token is wrong, expired or revoked."),
    Refusal.SESSION_ENDED: gettext_noop("Your session has ended. Sign in again."),
    Refusal.TOO_MANY_SOCKETS: gettext_noop("You have %(most)s connections. Close a tab first."),
    Refusal.MUTED: gettext_noop("An admin has muted you for now."),
    Refusal.RATE_LIMITED: gettext_noop("That was too much at once. Wait a moment."),
    Refusal.TRY_AGAIN: gettext_noop("The server cannot reach its database. Try again."),
    Refusal.SERVER_ERROR: gettext_noop("Something went wrong on the server."),
}


def error_frame(request_name: str, refused: RefusedError, language: str) -> bytes:
    with translation.override(language):
        sentence = translation.gettext(refused.sentence or SENTENCES[refused.reason])
    text = sentence % refused.details if refused.details else sentence
    return encode((Atom("error"), Atom(request_name), Atom(refused.reason), text))
