"""Tables on a real daphne."""

import pytest

from tests.support.bert import Atom, Piece, pieces
from tests.support.client import Refused, catch_up, next_to_move, play_turns
from tests.support.deals import deal

WIN = "r3r4r5 g5b5l5 b7b8b9b10 g10g11g12g13"
LOBBY_GAME = 1000001


async def refusal_of(request):
    with pytest.raises(Refused) as refused:
        await request
    return refused.value.reason


async def win(player):
    assert await player.act("okey_reveal", discarded=Piece("l9"), hand=[pieces(WIN), []]) == "ok"


async def test_the_last_to_sit_hears_the_whole_deal(site):
    players = await site.table()

    names = [frame[2] for frame in players[3].frames if frame[0] == "game_event"]

    assert names[-4:] == [
        "okey_game_player_state",
        "okey_game_info",
        "okey_game_started",
        "okey_next_turn",
    ]


async def test_a_private_table_is_unlisted_and_found_by_its_id_as_text(site):
    host, stranger = await site.player(), await site.player()
    private, public = await host.create(private=True), await host.create(table_name="<b>çay</b>")
    await host.join(str(private))

    def listed(frame):
        return {dict(props)["id"]: dict(props) for props in frame[1]}

    own = listed(await host.wait("game_list", since=await host.send("list_games")))
    others = {}
    while public not in others:  # the public list is cached for a moment
        others = listed(await stranger.wait("game_list", since=await stranger.send("list_games")))

    assert private >= 2**32
    assert own[private]["mine"]
    assert private not in others
    assert others[public]["table_name"] == "<b>çay</b>"


async def test_strangers_get_no_seat_and_no_view_where_the_table_says_so(site):
    early, host = await site.player(), await site.player()
    game = await host.create(bots=3, observer_flag=False)
    await early.watch(game)

    await host.join(game)

    assert await early.wait("game_left") == ("game_left", game)
    assert await refusal_of(early.watch(game)) == "not_allowed"
    assert await refusal_of(early.join(game)) == "table_full"
    assert await refusal_of(early.join(42)) == "game_not_found"


async def test_spectators_reach_the_players_only_between_rounds(site):
    players = await site.table(deals=[deal(WIN + "l9")])
    game, speaker, other = players[0].game, await site.player(), await site.player()
    await speaker.watch(game)
    await other.watch(game)

    await speaker.chat("throw the nine", game)
    await other.wait("chat_event")
    await win(players[0])
    await speaker.chat("well played", game)

    assert (await players[0].wait("chat_event"))[4] == "well played"


async def test_a_player_who_left_hears_no_more_and_gets_the_seat_back(site):
    players = await site.table(bot_delay=5000)
    leaver = await next_to_move(players)
    rack, stayer = sorted(leaver.rack), next(p for p in players if p is not leaver)

    await leaver.wait("game_left", since=await leaver.send("leave_game", leaver.game))
    assert await stayer.pause()
    await leaver.ping()
    assert not leaver.received("game_paused")
    await leaver.join(leaver.game)

    await stayer.until(lambda: len(stayer.events("player_left")) == 2)
    assert [left["bot_replaced"] for left in stayer.events("player_left")] == [True, False]
    assert sorted(leaver.rack) == rack


async def test_a_rematch_seats_the_same_people(site):
    players = await site.table(rounds=1, bots=2, deals=[deal(WIN + "l9")])
    await win(players[0])

    for player in players:
        assert await player.act("okey_rematch") == "ok"
    game = (await players[1].event("okey_rematch_started"))["game"]

    assert [(await player.join(game))["seat"] for player in reversed(players)] == [2, 1]
    await players[0].until(lambda: players[0].rack, "the deal")


async def test_the_lobby_game_opens_a_table_for_the_fifth_person(fresh_site):
    people = [await fresh_site.player() for _ in range(5)]
    for person in people:
        await person.join(LOBBY_GAME)
    seat = people[1].seat

    await people[1].wait("game_left", since=await people[1].send("leave_game", LOBBY_GAME))
    await people[1].join(LOBBY_GAME)

    tables = [person.events("okey_game_info")[-1]["table_id"] for person in people]
    assert len(set(tables[:4])) == 1
    assert tables[4] != tables[0]
    assert people[1].seat == seat


async def test_the_list_has_the_lobby_table_that_a_spectator_would_see(fresh_site):
    people = [await fresh_site.player() for _ in range(5)]
    stranger = await fresh_site.player()
    for person in people:
        await person.join(LOBBY_GAME)

    async def listed(player):
        _, rows = await player.wait("game_list", since=await player.send("list_games"))
        return [(row["id"], row["mine"], row["players"].count("bot")) for row in map(dict, rows)]

    assert await listed(stranger) == [(LOBBY_GAME, False, 0)]
    assert await listed(people[4]) == [(LOBBY_GAME, True, 3)]
    await stranger.watch(LOBBY_GAME)
    watched, full = (one.events("okey_game_info")[-1]["table_id"] for one in (stranger, people[0]))
    assert watched == full

    fresh_site.shell(
        "from games.models import Table; "
        f"Table.objects.filter(id={full}).update(active_at='2020-01-01T00:00Z')"
    )
    await stranger.watch(LOBBY_GAME)
    assert stranger.events("okey_game_info")[-1]["table_id"] != full


async def test_a_hint_is_only_for_someone_alone_with_bots(site):
    (alone,) = await site.table(bots=3, deals=[deal()])
    shared, _ = await site.table(bots=2, deals=[deal()])

    assert await alone.wait("hint", since=await alone.send("hint", alone.game))
    refused = await shared.wait("error", since=await shared.send("hint", shared.game))
    assert refused[1:3] == ("hint", "not_allowed")


async def test_a_table_without_aids_gives_no_hint(site):
    (alone,) = await site.table(bots=3, deals=[deal()], aids=False)

    refused = await alone.wait("error", since=await alone.send("hint", alone.game))

    assert refused[1:3] == ("hint", "not_allowed")


async def test_a_refusal_names_the_action_and_reaches_its_sender_alone(site):
    players = await site.table(deals=[deal()])

    await players[1].send("game_action", players[1].game, Atom("okey_take"), {"pile": 0})

    error = await players[1].wait("error")
    assert error == ("error", "okey_take", "not_your_turn", "It is not your turn.")
    await catch_up(players)
    assert [len(player.received("error")) for player in players] == [0, 1, 0, 0]


async def test_after_a_kill_the_game_and_its_clock_go_on(fresh_site):
    players = await fresh_site.table(turn_timeout=300_000)
    await play_turns(players, 5)
    before = await players[0].join(players[0].game)

    fresh_site.kill()
    fresh_site.start()
    await players[0].attach(fresh_site.socket_url())
    after = await players[0].join(players[0].game)

    assert 0 < after.pop("next_turn_in") < before.pop("next_turn_in")
    assert after == before


@pytest.mark.slow
async def test_a_turn_that_ran_out_while_the_server_was_down_is_given_back(fresh_site):
    (player,) = await fresh_site.table(bots=3, turn_timeout=300_000, deals=[deal()])
    fresh_site.kill()
    # Winds the stored deadline back, in place of five minutes' wait.
    fresh_site.sql(
        "UPDATE games_entry SET body = replace(body, '\"deadline\":', '\"deadline\":-') "
        "WHERE deal = 1"
    )
    fresh_site.start()

    await player.attach(fresh_site.socket_url())
    await player.join(player.game)

    assert (await player.join(player.game))["next_turn_in"] > 200_000
    assert await player.discard(player.rack[0]) == "ok"
