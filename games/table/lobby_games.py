"""The lobby games: many tables behind one id each, at which a newcomer replaces a bot."""

from msgspec.structs import replace

from games.okey.rules import GameType, Rules
from games.table.kinds import Afterwards, Kind
from games.table.options import Options

CLASSIC_LOBBY_GAME, YUZBIR_LOBBY_GAME = 1_000_001, 1_000_002

_KIND = Kind(may_be_rated=False, drop_in=True, pauses=1, break_ms=8_000)

LOBBY_GAMES = {
    CLASSIC_LOBBY_GAME: Options(
        name="I'm filling lucky",  # as the 2014 protocol has it; the pages have their own names
        bots=4,
        kind=replace(_KIND, shared_id=CLASSIC_LOBBY_GAME, endless=True),
    ),
    YUZBIR_LOBBY_GAME: Options(
        Rules(GameType.YUZBIR),
        name="101",
        bots=4,
        kind=replace(_KIND, shared_id=YUZBIR_LOBBY_GAME, afterwards=Afterwards.NEXT_MATCH),
    ),
}
