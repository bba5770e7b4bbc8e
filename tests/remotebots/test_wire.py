from random import Random
from typing import get_args

import pytest
from erlastic import decode

from games.bots.legal import legal_moves
from games.okey.moves import ClaimEightTashes, CollectOpen, DropOnPair, Move, SawOkey, ShowGosterge
from games.okey.rules import GameType, Rules
from games.okey.tiles import Tile
from games.okey.view import view_of
from games.protocol.game_actions import read_game_action
from games.protocol.terms import encode, proplist
from games.remotebots.address import Address, read_address
from games.remotebots.wire import action_for, read_view, written_view
from games.table.actions import SetPause
from tests.table.driver import Match

GAMES = [Rules(GameType.COLOR), Rules(GameType.YUZBIR, partners=True, katlamali=True, strict=True)]


def over_the_wire(move):
    name, props = action_for(move)
    return read_game_action(name, dict(decode(encode(proplist(props)))))


@pytest.mark.parametrize("rules", GAMES, ids=["classic", "101"])
def test_the_client_gets_the_view_of_its_seat_and_only_on_its_turn(rules):
    compared = 0
    for table in Match(rules=rules, rounds=2, seed=3).play(mischief=0.2):
        for seat in range(4):
            text = written_view(table, seat)
            assert (text is not None) == (seat == table.waiting_for)
            if text:
                view = read_view(decode(encode(text)))
                assert view == view_of(table.current, seat)
                assert all(type(tile) is Tile for tile in view.rack)
                move = Random(compared).choice(legal_moves(view))
                assert over_the_wire(move) == move
                compared += 1

    assert compared > 80


def test_a_paused_table_waits_for_no_move():
    match = Match()
    match.submit(SetPause("ann", True))

    assert [written_view(match.table, seat) for seat in range(4)] == [None] * 4


def test_the_rarer_moves_reach_the_server_too():
    bare = [kind() for kind in get_args(Move) if not kind.__struct_fields__]

    assert {ClaimEightTashes(), CollectOpen(), SawOkey(), ShowGosterge()} <= set(bare)
    for move in (*bare, DropOnPair(Tile("f1"), 2)):
        assert over_the_wire(move) == move


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("https://okey.example.org", Address("okey.example.org", True, None)),
        (" okey.example.org/t/123/ ", Address("okey.example.org", True, 123)),
        ("HTTP://10.0.0.2:8000/t/5/watch/?x=1", Address("10.0.0.2:8000", False, 5)),
        ("localhost:8000", Address("localhost:8000", False, None)),
        ("ws://127.0.0.1:8000/ws/", Address("127.0.0.1:8000", False, None)),
    ],
)
def test_addresses_as_people_paste_them(text, address):
    assert read_address(text) == address


@pytest.mark.parametrize("text", ["", "ftp://example.org", "example.org/rules/", "localhost:x"])
def test_other_addresses_are_refused(text):
    with pytest.raises(ValueError, match=r"address|link|Port"):
        read_address(text)
