"""The count of a classic round, for all five game types."""

from games.okey.rules import GameType
from games.okey.score import Ending, Factor, Line, Outcome, doubled_for
from games.okey.seats import Seat
from games.okey.state import Round
from games.okey.tiles import BLACK, RED, Tile, Tiles, face_of

COUNTDOWN_GOAL = 10
CHANAK_REFILL = {GameType.EVENODD: 8, GameType.COLOR: 16}
COLOUR_WIN = 24
EIGHT_TASHES = 12


def count_stock_out(round_: Round) -> Outcome:
    return Outcome(Ending.STOCK_OUT, _gosterge_lines(round_), chanak=_grown(round_, round_.chanak))


def count_gosterge_finish(round_: Round, seat: Seat) -> Outcome | None:
    """The count, if the gösterge that this seat has just shown ends the match."""
    allowed = round_.rules.game_type is GameType.COUNTDOWN and round_.rules.finish_with_gosterge
    if not allowed or round_.totals[seat] != COUNTDOWN_GOAL - 1:
        return None
    return Outcome(Ending.GOSTERGE_FINISH, _gosterge_lines(round_), winner=seat)


def count_win(
    round_: Round, winner: Seat, discard: Tile, hand: Tiles, *, with_pairs: bool
) -> Outcome:
    okey = round_.okey
    one_colour = len({face_of(tile, okey).colour for tile in hand if tile is not okey}) == 1
    return count_finish(
        round_, winner, with_okey=discard is okey, with_pairs=with_pairs, one_colour=one_colour
    )


def count_finish(
    round_: Round, winner: Seat, *, with_okey: bool, with_pairs: bool, one_colour: bool
) -> Outcome:
    """Looks at no rack, so it also counts a round that was played with real tiles."""
    game_type = round_.rules.game_type
    finish = doubled_for(okey_finish=with_okey, pairs_finish=with_pairs)
    lines, chanak = list(_gosterge_lines(round_)), 0
    if game_type is GameType.TRADITIONAL:
        lines += [Line(s, "opponent_win", -2, finish) for s in round_.rules.opponents_of(winner)]
    elif game_type not in CHANAK_REFILL:
        lines.append(Line(winner, "win", 2 if game_type is GameType.COUNTDOWN else 3, finish))
    else:
        stakes, eights = _stakes(round_), round_.classic.eight_tashes
        reason, base = ("colour_win", COLOUR_WIN) if one_colour else ("win", 3)
        lines.append(Line(winner, reason, base, finish + stakes))
        lines += [Line(seat, "eight_tashes", EIGHT_TASHES, stakes) for seat in eights]
        sharers = sorted({*eights, winner} if finish or one_colour else eights)
        chanak = round_.chanak
        if sharers:
            share, remainder = divmod(chanak, len(sharers))
            lines += [Line(seat, "chanak", share) for seat in sharers if share]
            chanak = remainder + CHANAK_REFILL[game_type]
    return Outcome(Ending.WIN, tuple(lines), winner, with_okey, with_pairs, _grown(round_, chanak))


def _stakes(round_: Round) -> tuple[Factor, ...]:
    game_type, gosterge = round_.rules.game_type, round_.gosterge
    return doubled_for(
        even_gosterge=game_type in CHANAK_REFILL and gosterge.number % 2 == 0,
        red_or_black_gosterge=game_type is GameType.COLOR and gosterge.colour in (RED, BLACK),
    )


def _gosterge_lines(round_: Round) -> tuple[Line, ...]:
    shower = round_.classic.gosterge_shown
    if shower is None:
        return ()
    if round_.rules.game_type is not GameType.TRADITIONAL:
        return (Line(shower, "gosterge", 1, _stakes(round_)),)
    opponents = round_.rules.opponents_of(shower)
    return tuple(Line(s, "opponent_gosterge", -1) for s in opponents if round_.totals[s] > 1)


def _grown(round_: Round, chanak: int) -> int:
    """The points of a gösterge that nobody showed go into the pot."""
    if round_.rules.game_type in CHANAK_REFILL and round_.classic.gosterge_shown is None:
        return chanak + (1 << len(_stakes(round_)))
    return chanak
