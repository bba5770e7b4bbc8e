"""Four workers, none of which owns a table."""

import asyncio

from tests.support.client import Refused, came, catch_up, next_to_move, play_turns, went
from tests.support.deals import deal
from tests.support.moves import assert_all_heard_the_log, moves_for, moves_heard, stored_events
from tests.support.programs import PATIENCE

LOBBY_GAME = 1000001
UNHURRIED = 300_000


async def test_four_players_on_four_workers_hear_exactly_the_log(four_workers):
    players = await four_workers.table(turn_timeout=UNHURRIED)

    await play_turns(players, 12)

    assert len(moves_heard(players[0].frames)) == 23
    assert_all_heard_the_log(four_workers, players)


async def test_no_worker_refuses_a_move_for_not_having_heard_the_last(four_workers):
    players = await four_workers.table(turn_timeout=UNHURRIED)
    seat = players.index(mover := await next_to_move(players))
    await mover.play_turn()

    for turn in range(1, 21):  # each moves on the other's ack, without waiting for events
        mover = players[(seat + turn) % 4]
        assert await mover.take() == "ok"
        assert await mover.discard(mover.rack[0]) == "ok"


async def test_a_move_sent_to_every_worker_at_once_counts_once(four_workers):
    players = await four_workers.table(turn_timeout=UNHURRIED)
    await play_turns(players, 1)
    mover = await next_to_move(players)
    tabs = [await four_workers.player(worker, token=mover.token) for worker in range(4)]
    for tab in tabs:
        await tab.join(mover.game)

    takes = await asyncio.gather(*(tab.take() for tab in tabs))
    tile = mover.rack[0]
    repeats = await asyncio.gather(*(tab.discard(tile, ref=7) for tab in tabs))

    assert sorted(takes) == ["ok", "wrong_phase", "wrong_phase", "wrong_phase"]
    assert repeats == ["ok"] * 4
    await catch_up(players + tabs)
    assert [move.kind for move in moves_heard(mover.frames)] == ["discard", "take", "discard"]
    assert_all_heard_the_log(four_workers, players)


async def test_two_people_never_get_one_seat(four_workers):
    async def try_to_sit(player, game):
        try:
            await player.join(game)
        except Refused as refusal:
            return refusal.reason
        return "seated"

    for _ in range(3):
        crowd = [await four_workers.player(worker) for worker in range(8)]
        game = await crowd[0].create()

        answers = await asyncio.gather(*(try_to_sit(player, game) for player in crowd))

        assert sorted(answers) == ["seated"] * 4 + ["table_full"] * 4
        seated = [player for player, got in zip(crowd, answers, strict=True) if got == "seated"]
        await catch_up(seated)
        for player in seated:
            chairs = player.events("okey_game_info")[-1]["players"]
            assert sorted(chair[1] for chair in chairs) == sorted(other.id for other in seated)


async def test_a_rush_on_the_lobby_game_seats_everyone_once(four_workers):
    crowd = [await four_workers.player(worker) for worker in range(10)]

    await asyncio.gather(*(player.join(LOBBY_GAME) for player in crowd))

    tables = set()
    for player in crowd:
        await player.join(LOBBY_GAME)
        chairs = player.events("okey_game_info")[-1]["players"]
        tables.add(tuple(chair[1] for chair in chairs if not chair[9]))
    assert sorted(map(len, tables)) == [2, 4, 4]
    assert sorted(sum(tables, ())) == sorted(player.id for player in crowd)


def assert_turns_go_round(moves):
    discards = [move.seat for move in moves if move.kind == "discard"]
    assert discards == [(discards[0] + turn) % 4 for turn in range(len(discards))]
    assert [move.kind for move in moves] == (["discard", "take"] * len(moves))[: len(moves)]


async def test_a_time_out_moves_once(four_workers):
    players = await four_workers.table(turn_timeout=1000)

    for player in players:
        await player.until(lambda player=player: len(player.events("okey_tile_discarded")) >= 5)

    stored = stored_events(four_workers, players[0].game)
    for seat, player in enumerate(players):
        assert moves_heard(player.frames)[:9] == moves_for(seat, stored)[:9]
    assert_turns_go_round(moves_for(0, stored)[:9])


async def test_a_bot_moves_once_and_one_worker_thinks(four_workers):
    def decisions():
        return sum(four_workers.metrics(n)["okey_bot_decisions_total"] for n in range(4))

    options = {"bots": 3, "bot_level": "easy", "bot_delay": 50, "deals": [deal()]}
    [player] = await four_workers.table(**options, turn_timeout=UNHURRIED)
    watchers = [await four_workers.player(worker) for worker in (1, 2, 3)]
    for watcher in watchers:
        await watcher.watch(player.game)
    await player.until(lambda: player.turn == player.id, "turn")
    before, heard = decisions(), len(moves_heard(player.frames))

    for _ in range(4):
        await player.play_turn()
    await player.until(lambda: player.turn == player.id, "turn")

    assert_all_heard_the_log(four_workers, [player])
    assert_turns_go_round(moves_heard(player.frames))
    bot_moves = [move for move in moves_heard(player.frames)[heard:] if move.seat != 0]
    assert len(bot_moves) <= decisions() - before < 2 * len(bot_moves)


async def test_the_table_list_is_the_same_on_every_worker(four_workers):
    async def wait_for_listing(stage, people):
        for reader in readers:
            async with asyncio.timeout(PATIENCE):
                while await listed(reader) != [(stage, people)]:
                    await asyncio.sleep(0.2)  # the list is cached for a moment

    async def listed(reader):
        _, rows = await reader.wait("game_list", since=await reader.send("list_games"))
        ours = [table for table in map(dict, rows) if table["id"] == game]
        return [(table["stage"], sum(map(bool, table["players"]))) for table in ours]

    readers = [await four_workers.player(worker) for worker in range(4)]
    game = await readers[0].create()

    await readers[1].join(game)
    await wait_for_listing("waiting", 1)
    for reader in readers:
        await reader.join(game)
    await wait_for_listing("playing", 4)


async def test_presence_crosses_workers(four_workers):
    first = await four_workers.player(0, roster=True)
    second = await four_workers.player(1, roster=True)
    other_tab = await four_workers.player(2, token=second.token)

    assert first.id in [row[0] for frame in second.received("roster_group") for row in frame[1]]
    await first.until(lambda: second.id in came(first), "online")
    await second.close()
    await other_tab.send("logout")
    await first.until(lambda: second.id in went(first), "offline")
    assert came(first).count(second.id) == 1


async def test_chat_crosses_workers(four_workers):
    speaker, *listeners = [await four_workers.player(worker, roster=True) for worker in range(4)]
    talker, *table = await four_workers.table()

    await speaker.chat("çaylar benden")
    await talker.chat("bol şans", talker.game)

    for hearers, line in [(listeners, "çaylar benden"), (table, "bol şans")]:
        for hearer in hearers:
            await hearer.wait("chat_event")
            await hearer.ping()
            assert [frame[4] for frame in hearer.received("chat_event")] == [line]
    assert not speaker.received("chat_event") and not talker.received("chat_event")
