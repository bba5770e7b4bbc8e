"""A 101 round in which three have opened with fifteen melds, and the fourth can open too."""

from tests.browser.play.seats import new_table, sit, socket_player
from tests.support.bert import pieces
from tests.support.deals import deal

# The okey is l2. Each player's melds, and then their discard.
OPENINGS = {
    "r10r11r12r13 g10g11g12 b10b11b12b13 l11l12l13 r1r2r3": "r3",
    "r7r8r9r10 g6g7g8g9 b7b8b9 r13g13l13 g1g2g3": "g3",
    "l6l7l8l9l10 r11g11b11 r12g12l12 b3l2b5 r4g4l4": "g1",
}
MELDS, FITTING, LOOSE = "r9g9b9l9 r8g8b8l8 g10b10l10 b5b6b7", "r4 g4 l5", "b1 b1 r2 g2"
STOCK = 20
DEAL = deal(
    *(f"{melds} {discard}" for melds, discard in OPENINGS.items()),
    f"{MELDS} {FITTING} {LOOSE}",
    stock="l4 b2 l3",
    game_type="yuzbir",
)


def crowded_table(site, background, **options):
    """A table at which the first three seats are taken. Gives its id and those players."""
    game = new_table(site, background, game_type="yuzbir", deals=[DEAL], **options)
    return game, [socket_player(site, background, game) for _ in OPENINGS]


async def open_in_turn(players):
    turns = [*OPENINGS.items(), (MELDS, "b1")]
    for player, (melds, discard) in zip(players, turns, strict=False):
        await player.until(lambda player=player: player.turn == player.id)
        if player.must_take:
            assert await player.take() == "ok"
        groups = [pieces(group) for group in melds.split()]
        assert await player.act("okey_open_series", groups=groups) == "ok"
        assert await player.discard(discard) == "ok"


def sit_last(site, background, page, touch=False):
    """Seats the page fourth, and plays up to its turn."""
    game, others = crowded_table(site, background)
    seat = sit(page, game, touch)
    background.run(open_in_turn(others))
    page.locator("[data-place=stock].is-lit").wait_for()
    seat.settle()
    return seat


def crowded_replay(site, background):
    """The path of a replay in which all four open, and then draw the stock empty."""
    game, players = crowded_table(site, background)
    players.append(socket_player(site, background, game))

    async def play():
        await open_in_turn(players)
        for turn in range(STOCK - 3):
            await players[turn % 4].play_turn()
        await players[0].event("okey_round_ended")

    background.run(play())
    return f"/t/{game}/1/"
