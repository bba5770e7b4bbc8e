"""Why a request was turned down. The values are the wire's reasons."""

from enum import StrEnum, auto


class Refusal(StrEnum):
    NOT_SEATED = auto()
    GAME_PAUSED = auto()
    WRONG_VARIANT = auto()
    NOT_YOUR_TURN = auto()
    WRONG_PHASE = auto()
    NO_SUCH_TILE = auto()

    OKEY_IS_BLOCKED = auto()
    WRONG_REVEAL = auto()
    NO_GOSTERGE = auto()
    NOTHING_TO_SEE = auto()
    NO_8_TASHES = auto()

    MUST_DRAW_FROM_STOCK = auto()
    MUST_USE_TAKEN_TILE = auto()
    INVALID_GROUP = auto()
    MUST_KEEP_A_TILE = auto()
    WRONG_OPENING = auto()
    BELOW_THRESHOLD = auto()
    NOT_OPENED = auto()
    DOES_NOT_FIT = auto()
    DROP_LIMIT = auto()
    NOTHING_TO_UNDO = auto()

    NO_SUCH_PROMPT = auto()
    INVALID_FLOW = auto()

    GAME_NOT_FOUND = auto()
    TABLE_FULL = auto()
    SEAT_TAKEN = auto()
    NOT_ALLOWED = auto()
    NO_PAUSES_LEFT = auto()
    NOT_PAUSED = auto()
    TOO_MANY_TABLES = auto()

    BAD_FRAME = auto()
    BAD_REQUEST = auto()
    DO_SESSION_ATTACH_FIRST = auto()
    INVALID_TOKEN = auto()
    SESSION_ENDED = auto()
    TOO_MANY_SOCKETS = auto()
    MUTED = auto()
    RATE_LIMITED = auto()
    TRY_AGAIN = auto()
    SERVER_ERROR = auto()


class RefusedError(Exception):
    """`sentence`, if given, replaces the reason's usual one; `details` fill in either."""

    def __init__(self, reason: Refusal, sentence: str = "", **details: object) -> None:
        super().__init__(reason, sentence, details)
        self.reason = reason
        self.sentence = sentence
        self.details = details
