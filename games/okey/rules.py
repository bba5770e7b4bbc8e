"""The choices of a table that change how a round is played or scored."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Struct

from games.okey import switches
from games.okey.option import Option, Section
from games.okey.seats import SEATS, Seat, partner_of
from games.okey.translatable import N_


class GameType(StrEnum):
    STANDARD = auto()
    EVENODD = auto()
    COLOR = auto()
    COUNTDOWN = auto()
    TRADITIONAL = auto()
    YUZBIR = auto()


class Rules(Struct, frozen=True):
    game_type: Annotated[GameType, Option(N_("Game"), section=Section.OWN)] = GameType.STANDARD
    partners: Annotated[
        bool, Option(N_("Partners: two against two"), N_("Partners"), name="pairs")
    ] = False
    finish_with_gosterge: Annotated[
        bool,
        Option(
            N_("Showing the gösterge can win the match"),
            N_("The gösterge can end the match"),
            games=(GameType.COUNTDOWN,),
        ),
    ] = False
    opening_points: Annotated[int, switches.OPENING_POINTS] = 101
    katlamali: Annotated[bool, switches.KATLAMALI] = False
    partner_katlama: Annotated[bool, switches.PARTNER_KATLAMA] = False
    opening_bonus: Annotated[bool, switches.OPENING_BONUS] = False
    declared_pairs: Annotated[bool, switches.DECLARED_PAIRS] = False
    gosterge_pair: Annotated[bool, switches.GOSTERGE_PAIR] = False
    lay_off_limit: Annotated[bool, switches.LAY_OFF_LIMIT] = False
    islek_penalty: Annotated[bool, switches.ISLEK_PENALTY] = True
    feeding_penalty: Annotated[bool, switches.FEEDING_PENALTY] = False
    okey_taken_penalty: Annotated[bool, switches.OKEY_TAKEN_PENALTY] = False
    wrong_opening_penalty: Annotated[bool, switches.WRONG_OPENING_PENALTY] = False
    strict: Annotated[bool, switches.STRICT] = False
    start_points: Annotated[int, switches.START_POINTS] = 20
    hidden_discards: Annotated[bool, switches.HIDDEN_DISCARDS] = False

    @property
    def is_yuzbir(self) -> bool:
        return self.game_type is GameType.YUZBIR

    @property
    def rack_size(self) -> int:
        return 21 if self.is_yuzbir else 14

    def side_of(self, seat: Seat) -> tuple[Seat, ...]:
        return (seat, partner_of(seat)) if self.partners else (seat,)

    def opponents_of(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple(other for other in SEATS if other not in self.side_of(seat))
