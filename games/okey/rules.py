"""The choices of a table that change how a round is played or scored."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Struct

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


YUZBIR = (GameType.YUZBIR,)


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
    katlamali: Annotated[
        bool,
        Option(
            N_("Katlamalı: an opening must beat the best so far"),
            N_("Katlamalı: each opening must beat the last"),
            games=YUZBIR,
        ),
    ] = False
    strict: Annotated[
        bool,
        Option(
            N_("Strict: putting back or collecting costs 101"),
            N_("Undoing costs 101"),
            games=YUZBIR,
        ),
    ] = False
    islek_penalty: Annotated[
        bool,
        Option(N_("Discarding an işlek tile costs 101"), N_("No işlek penalty"), games=YUZBIR),
    ] = True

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
