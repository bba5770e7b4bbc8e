"""All that differs between kinds of table. A feature that opens tables declares its own."""

from enum import StrEnum, auto

from msgspec import Struct


class Afterwards(StrEnum):
    """What follows a match."""

    REMATCH = auto()  # at a new table, for those who ask
    NEXT_MATCH = auto()  # at the same table, by itself
    NOTHING = auto()


class Kind(Struct, frozen=True):
    """Stored with a table's options, so add flags with defaults and rename none."""

    shared_id: int | None = None  # the one id on the wire of all tables of this kind
    endless: bool = False  # its match has no last round
    may_be_rated: bool = True
    drop_in: bool = False  # newcomers replace any bot, and seats and pauses last for one round
    pauses: int = 3  # of each player
    break_ms: int | None = None  # in place of the speed's
    no_show_ms: int | None = None  # how long the first deal waits before a bot minds a seat
    afterwards: Afterwards = Afterwards.REMATCH
    plays_on: bool = False  # others wait for its result: seats are fixed, and bots alone finish it
    deal_seed: str | None = None  # secret; tables with the same one get the same deals
    home: str | None = None  # the path of the page that its players go back to
