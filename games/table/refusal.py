"""Why a table turns something down, besides the rules of its rounds."""

from games.okey.refusal import Reason
from games.okey.translatable import N_


class TableRefusal(Reason):
    NOT_SEATED = N_("You are not sitting at this table.")
    GAME_PAUSED = N_("The game is paused.")
    GAME_NOT_FOUND = N_("There is no such table.")
    TABLE_FULL = N_("All seats at this table are taken.")
    SEAT_TAKEN = N_("That seat is taken.")
    NOT_ALLOWED = N_("That is not allowed at this table.")
    NO_PAUSES_LEFT = N_("You have used all your pauses.")
    NOT_PAUSED = N_("The game is not paused.")
