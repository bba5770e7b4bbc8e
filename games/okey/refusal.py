"""Why a move, or anything else, was turned down."""

from enum import Enum

from games.okey.translatable import N_


class Reason(Enum):
    """Each folder that refuses has a subclass. A value is the sentence that a person reads."""

    def __str__(self) -> str:
        """The reason's name on the wire."""
        return self.name.lower()


class Refusal(Reason):
    BAD_REQUEST = N_("The request was not understood.")
    WRONG_VARIANT = N_("That move does not exist in this kind of Okey.")
    NOT_YOUR_TURN = N_("It is not your turn.")
    WRONG_PHASE = N_("That cannot be done at this point of the game.")
    NO_SUCH_TILE = N_("You do not hold that tile.")
    OKEY_IS_BLOCKED = N_("That okey was seen. Draw from the stock.")
    WRONG_REVEAL = N_("The other 14 tiles do not make runs and sets, or seven pairs.")
    NO_GOSTERGE = N_(
        "The gösterge can be shown once, by whoever holds its twin, before their first take."
    )
    NOTHING_TO_SEE = N_("There is no okey to call and no gösterge to show.")
    NO_8_TASHES = N_("That takes all eight tiles of one number, once a round.")
    MUST_DRAW_FROM_STOCK = N_("You put that tile back. Draw from the stock.")
    MUST_USE_TAKEN_TILE = N_("Lay the tile that you took from the left, or put it back.")
    INVALID_GROUP = N_("These tiles cannot be laid as a group: %(group)s")
    MUST_KEEP_A_TILE = N_("Keep one tile to discard.")
    WRONG_OPENING = N_(
        "After opening pairs you cannot lay runs or sets, "
        "and after opening series you can lay pairs only once someone has opened pairs."
    )
    BELOW_THRESHOLD = N_("You have %(total)s, and opening takes %(needed)s.")
    NOT_OPENED = N_("Open before you lay off.")
    DOES_NOT_FIT = N_("That tile does not fit there.")
    DROP_LIMIT = N_("After opening pairs you may lay off two tiles on a meld in one turn.")
    NOTHING_TO_UNDO = N_("There is nothing that you may take back.")
    NOT_ALLOWED = N_("That is not allowed at this table.")
    NO_SUCH_PROMPT = N_("That question is not open, or has no such choice.")


class RefusedError(Exception):
    """`sentence`, if given, replaces the reason's usual one; `details` fill in either."""

    def __init__(self, reason: Reason, sentence: str = "", **details: object) -> None:
        super().__init__(reason, sentence, details)
        self.reason = reason
        self.sentence: str = sentence or reason.value
        self.details = details
