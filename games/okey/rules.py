"""The choices of a table that change how a round is played or scored."""

from enum import StrEnum, auto

from msgspec import Struct

from games.okey.seats import SEATS, Seat, partner_of


class GameType(StrEnum):
    STANDARD = auto()
    EVENODD = auto()
    COLOR = auto()
    COUNTDOWN = auto()
    TRADITIONAL = auto()
    YUZBIR = auto()


class Rules(Struct, frozen=True):
    game_type: GameType = GameType.STANDARD
    partners: bool = False
    finish_with_gosterge: bool = False
    katlamali: bool = False
    strict: bool = False
    islek_penalty: bool = True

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
