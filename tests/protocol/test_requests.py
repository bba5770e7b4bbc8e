"""Arguments as real clients send them, and wrong ones."""

import pytest

from games.okey.moves import Reveal
from games.okey.notation import parse_tiles
from games.okey.refusal import RefusedError
from games.okey.tiles import FALSE_JOKER
from games.protocol.arguments import read_game_id, read_props, read_text
from games.protocol.decoding import decode
from games.protocol.game_actions import MAX_GROUPS, read_game_action
from games.protocol.refusals import error_frame
from tests.protocol.reading import read_arguments
from tests.support import bert
from tests.support.bert import Atom, pieces
from tests.support.client import request
from tests.support.deals import deal


def read(name, *arguments):
    """The arguments as the server decodes them, once it has accepted them."""
    read_arguments(frame := request(name, *arguments))
    return decode(frame)[1][1:]


def read_action(*request):
    _, name, props = read(*request)
    return read_game_action(name, read_props(props, "Props"))


def complaint(name, *arguments):
    with pytest.raises(RefusedError) as refused:
        read(name, *arguments)
    _, _, reason, text = bert.decode(error_frame(name, refused.value, "en"))
    assert reason == "bad_request"
    return text


def test_text_may_be_a_list_of_bytes_and_an_id_may_be_text():
    place, _, _, text = read("chat", "4503599627370495", "", "", list("çay".encode()))

    assert (read_game_id(place), read_text(text, "Text")) == (2**52 - 1, "çay")


def test_a_hand_may_have_gaps_of_either_kind_and_a_false_joker_of_any_colour():
    hand = [[*pieces("r1"), None, "null"], [(Atom("OkeyPiece"), 3, 0)]]

    action = read_action(
        "game_action", 7, Atom("okey_reveal"), {"hand": hand, "discarded": pieces("b2")[0]}
    )

    assert action == Reveal(*parse_tiles("b2"), (*parse_tiles("r1"), FALSE_JOKER))


@pytest.mark.parametrize(
    ("option", "allowed", "refused"),
    [
        ("rounds", 1, 0),
        ("rounds", 99, 100),
        ("rounds", 1, True),
        ("bots", 3, 4),
        ("turn_timeout", 1_000, 999),
        ("turn_timeout", 300_000, 300_001),
        ("bot_delay", 5_000, 5_001),
        ("table_name", "ş" * 60, "ş" * 61),
        ("table_name", "a", "a\0"),
        ("game_type", Atom("yuzbir"), Atom("poker")),
        ("private", True, 1),
        ("deals", [deal()] * 200, [deal()] * 201),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_wrong_option_is_named(option, allowed, refused):
    read("create_game", {option: allowed})

    assert option in complaint("create_game", {option: refused})


def test_an_unknown_option_is_named():
    assert "roundz" in complaint("create_game", {"roundz": 3})


@pytest.mark.parametrize(
    ("text", "cause"),
    [("r1/r2", "2 parts"), (deal() + "r14", "r14"), (deal() + "r5", "3 copies of r5")],
    ids=["parts", "token", "copies"],
)
def test_a_wrong_deal_is_explained(text, cause):
    said = complaint("create_game", {"deals": [deal(), text]})

    assert "deal 2" in said
    assert cause in said


def test_chat_has_1_to_500_characters():
    assert read("chat", Atom("global"), "", "", "ğ" * 500)

    assert "500" in complaint("chat", Atom("global"), "", "", "ğ" * 501)
    assert "empty" in complaint("chat", Atom("global"), "", "", " ")


def test_an_opening_has_a_limited_number_of_groups():
    def opening(groups):
        return "game_action", 7, Atom("okey_open_pairs"), {"groups": [pieces("r1r1")] * groups}

    assert len(read_action(*opening(MAX_GROUPS)).groups) == MAX_GROUPS
    assert "groups" in complaint(*opening(MAX_GROUPS + 1))
