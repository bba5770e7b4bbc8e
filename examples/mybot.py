"""A 101 bot that opens:  okeysite arena --game-type yuzbir mybot:choose normal normal normal"""

from games.bots.authors import BotView
from games.okey import solver
from games.okey.layout import is_islek
from games.okey.moves import Discard, DropOnSeries, Move, OpenSeries, Take
from games.okey.state import YuzbirState


def choose(view: BotView) -> Move:
    for move in view.legal_moves:
        if move == Take(from_left=False) or isinstance(move, OpenSeries | DropOnSeries):
            return move
    assert isinstance(view.variant, YuzbirState), "this bot plays only 101"
    tiles = solver.by_usefulness(view.rack, view.okey, ace_high=False)
    safe = [tile for tile in tiles if not is_islek(view.variant.layout, tile, view.okey)]
    move = Discard((safe or tiles)[0])
    return move if move in view.legal_moves else view.legal_moves[0]
