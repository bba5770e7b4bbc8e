"""The strong player's move for a seat, and where that move leaves it."""

from enum import StrEnum, auto

from msgspec import Struct

from games.bots import advice
from games.bots.sight import Sight
from games.bots.table_play import with_left_tile
from games.coach.finish import Win, can_win, wins
from games.okey import solver
from games.okey.move_notation import Finish, write_move
from games.okey.moves import ClaimEightTashes, Discard, Move, Reveal, SawOkey, Take
from games.okey.state import Phase, YuzbirState
from games.okey.tiles import Tile, Tiles
from games.okey.view import SeatView


class Goal(StrEnum):
    """What `needs` counts."""

    WIN = auto()  # classic: tiles from winning
    OPEN = auto()  # 101: points, or pairs, short of opening
    GO_OUT = auto()  # 101: tiles left on the rack


class Hint(Struct, frozen=True):
    move: str | None  # None out of turn, and for eight tashes, which have no notation
    discard: Tile | None  # also that of a finish
    eight_tashes: bool
    goal: str
    needs: int
    in_pairs: bool
    outs: Tiles
    live_outs: int
    unseen: int


def hint(view: SeatView) -> Hint:
    """For a seated viewer. Out of turn it only says how the rack stands."""
    if view.turn != view.seat or view.phase is Phase.OVER:
        return describe(view, None, advice.outlook(view))
    if wins_from_the_left(view):
        return describe(view, Take(from_left=True), _going_out(view))
    move = advice.best_move(view)
    # In classic the strong player may have something to announce first, or play on for the okey.
    finishes = view.rules.is_yuzbir or isinstance(move, Reveal)
    if finishes and view.phase is Phase.DISCARD and (found := wins(view)):
        return describe_win(view, found[0])
    return describe(view, move, _outlook_after(view, move))


def wins_from_the_left(view: SeatView) -> bool:
    """Whether a 101 rack goes out with the tile that it may take now."""
    if view.phase is not Phase.TAKE or not isinstance(view.variant, YuzbirState):
        return False
    return not view.variant.must_draw and can_win(with_left_tile(view))


def describe_win(view: SeatView, win: Win) -> Hint:
    outlook = _going_out(view) if view.rules.is_yuzbir else advice.outlook(view)
    return describe(view, win.moves[0], outlook)


def _going_out(view: SeatView) -> advice.Outlook:
    return advice.Outlook(0, (), 0, Sight(view).unseen, in_pairs=False, opened=True)


def describe(view: SeatView, move: Move | None, outlook: advice.Outlook) -> Hint:
    goal = Goal.GO_OUT if outlook.opened else Goal.OPEN
    return Hint(
        move=_written(move, view.okey),
        discard=_discard_of(move),
        eight_tashes=isinstance(move, ClaimEightTashes),
        goal=(goal if view.rules.is_yuzbir else Goal.WIN).value,
        needs=outlook.needs,
        in_pairs=outlook.in_pairs,
        outs=outlook.outs,
        live_outs=outlook.live_outs,
        unseen=outlook.unseen,
    )


def _outlook_after(view: SeatView, move: Move) -> advice.Outlook:
    match move:
        case Discard(tile):
            return next(each.outlook for each in advice.rank_discards(view) if each.tile is tile)
        case Take(from_left):
            ranked = advice.rank_takes(view)
            return next(each.outlook for each in ranked if each.from_left == from_left)
        case _:
            return advice.outlook(view)


def _discard_of(move: Move | None) -> Tile | None:
    match move:
        case Discard(tile) | Reveal(tile):
            return tile
        case _:
            return None


def _written(move: Move | None, okey: Tile) -> str | None:
    match move:
        case None | ClaimEightTashes() | SawOkey():
            return None
        case Reveal(hand=hand):
            pairs = solver.winning_pairs(hand, okey)
            groups = pairs or solver.winning_melds(hand, okey) or ()
            return write_move(Finish(groups, with_pairs=bool(pairs)))
        case _:
            return write_move(move)
