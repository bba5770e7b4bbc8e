"""What the admin calls the values that are stored."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.okey.rules import GameType
from games.okey.score import Ending
from games.table.state import Stage

GAME_TYPES = {
    GameType.STANDARD.value: _("Classic"),
    GameType.EVENODD.value: _("Odd and even"),
    GameType.COLOR.value: pgettext_lazy("game type", "Colour"),
    GameType.COUNTDOWN.value: _("Countdown"),
    GameType.TRADITIONAL.value: _("Coffee-house"),
    GameType.YUZBIR.value: _("101 Okey"),
}
STAGES = {
    Stage.WAITING.value: pgettext_lazy("stage", "Waiting for players"),
    Stage.PLAYING.value: pgettext_lazy("stage", "Playing"),
    Stage.BREAK.value: pgettext_lazy("stage", "Between rounds"),
    Stage.OVER.value: pgettext_lazy("stage", "Finished"),
    Stage.CLOSED.value: pgettext_lazy("stage", "Closed"),
}
ENDINGS = {
    Ending.WIN.value: pgettext_lazy("ending", "Won"),
    Ending.STOCK_OUT.value: pgettext_lazy("ending", "The stock ran out"),
    Ending.GOSTERGE_FINISH.value: _("Finished with the gösterge"),
    Ending.FOUR_PAIRS.value: pgettext_lazy("ending", "Four players opened pairs"),
}
