import pytest

from tests.support.bert import Atom
from tests.support.client import Refused

QUICK = {"game_type": Atom("yuzbir"), "rounds": 1, "bot_delay": 0, "bot_level": Atom("easy")}


async def ask(player, answer, *request):
    return await player.wait(answer, "error", since=await player.send(*request))


async def started(players, **options):
    options = {"table": QUICK, "tours": 1, "interval": 1000} | options
    _, tournament = await ask(players[0], "tournament_created", "create_tournament", options)
    for player in players:
        await ask(player, "tournament_joined", "join_tournament", tournament)
    await ask(players[0], "tournament_started", "start_tournament", tournament)
    return tournament


async def test_a_wrong_option_is_named(site):
    player = await site.player()
    clockless = {"private": True, "turn_timeout": 0}
    for options, cause in (
        ({"final": 2}, "final"),
        ({"tours": 0}, "tours"),
        ({"interval": 999}, "interval"),
        ({"colour": 1}, "colour"),
        ({"table": clockless}, "clock"),
        ({"club": b"none"}, "club"),
    ):
        answer = await ask(player, "tournament_created", "create_tournament", options)
        assert answer[0] == "error"
        assert cause in str(answer[3])
    unknown = await ask(player, "standings", "tournament_standings", 1)
    assert unknown[2] == "tournament_not_found"


@pytest.mark.slow
async def test_a_duplicate_table_calls_again_and_cannot_be_watched_even_before_its_deal(site):
    players = [await site.player() for _ in range(6)]
    await started(players, duplicate=True)
    games = [(await player.wait("table_ready"))[1] for player in players]

    again = await site.player(token=players[0].token)

    assert (await again.wait("table_ready"))[1] == games[0]
    (other,) = set(games) - {games[0]}
    for enter in (again.watch, again.join):
        with pytest.raises(Refused):
            await enter(other)


@pytest.mark.slow
async def test_a_night_that_nobody_comes_to_ends_though_every_worker_is_killed(cluster):
    site = cluster(2)
    players = [await site.player(number % 2) for number in range(5)]
    tournament = await started(players, tours=2, no_show=3000)
    site.restart()
    player = await site.player(token=players[0].token)
    await player.wait("table_ready")
    site.restart()
    player = await site.player(1, token=player.token)

    await player.wait("tournament_ended", seconds=180)

    _, _, tour, rows = await ask(player, "standings", "tournament_standings", tournament)
    assert (tour, len(rows)) == (2, 5)
    assert site.sql("SELECT stage FROM games_table") == [("over",)] * 4
