"""Rounds written as text, so that a rule test reads like the table.

A step is "SEAT MOVE", with " -> REASON" if it must be refused, or "drain" for passing until the
stock is gone. Seats count from 1.
"""

from games.okey import moves
from games.okey.deal import parse_deal
from games.okey.events import Discarded
from games.okey.melds import Place
from games.okey.notation import parse_groups, parse_tile, parse_tiles
from games.okey.rules import GameType, Rules
from games.okey.score import points_by_seat
from games.table.actions import Act
from games.table.options import Options
from games.table.state import Stage
from tests.support.deals import deal
from tests.table.driver import NAMES, Match

BARE = {
    "dm": moves.Take(),
    "dl": moves.Take(from_left=True),
    "lt": moves.LeaveTaken(),
    "co": moves.CollectOpen(),
    "ss": moves.ShowGosterge(),
    "declare": moves.DeclarePairs(),
    "saw": moves.SawOkey(),
    "eight": moves.ClaimEightTashes(),
}
PLACES = {"l": Place.LEFT, "r": Place.RIGHT, "p": Place.REPLACE}


def table_of(deals, rounds=5, **rules):
    rules = Rules(**rules | {"game_type": GameType(rules.get("game_type", "standard"))})
    prepared = tuple(parse_deal(text, rules.rack_size) for text in deals)
    return Match(Options(rules, rounds, deals=prepared))


def dealt(*racks, gosterge="l1", stock="", game_type="standard", rounds=5, **rules):
    text = deal(*racks, gosterge=gosterge, stock=stock, game_type=game_type)
    return table_of([text] * rounds, rounds, game_type=game_type, **rules)


def run(match, *steps):
    for step in steps:
        if step == "drain":
            while match.table.stage is Stage.PLAYING:
                _pass(match, match.table.current.turn)
            continue
        text, _, reason = step[2:].partition(" -> ")
        seat = int(step[0]) - 1
        if text == "pass":
            _pass(match, seat)
        elif text.startswith("timeout"):
            assert Discarded(seat, parse_tile(text[8:]), timed_out=True) in match.wait()
        else:
            assert str(match.refusal(Act(NAMES[seat], _move(text))) or "") == reason, step
    return match


def deltas(match):
    return list(points_by_seat(match.table.lines))


def _pass(match, seat):
    match.act(seat, moves.Take())
    match.act(seat, moves.Discard(match.table.current.taken))


def _move(text):
    if text in BARE:
        return BARE[text]
    if text.startswith("reveal"):
        discard, *hand = parse_tiles(text[7:])
        return moves.Reveal(discard, tuple(hand))
    if text.startswith("ddP"):
        return moves.Discard(parse_tile(text[3:]))
    if text.startswith("o"):
        return (moves.OpenSeries if text[1] == "s" else moves.OpenPairs)(parse_groups(text[3:]))
    tile, place = text[4:].split("@")
    if text.startswith("dop"):
        return moves.DropOnPair(parse_tile(tile), int(place[1:]))
    return moves.DropOnSeries(parse_tile(tile), int(place[1:]), PLACES[place[0]])
