"""Times the admin's pages and a profile on a scratch database with many matches.

python -m benchmarks.admin [--matches N]
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from datetime import timedelta

import django
from django.core.management import call_command

PLAYERS = 5_000
REPEATS = 5


def fill(matches: int) -> None:
    """One round and one line of chat a match. The first player sat at one table in twenty."""
    from django.utils import timezone
    from tqdm import tqdm

    from accounts.models import Player
    from games.models import ChatMessage, RoundResult, Seat, Table
    from games.table.log import write_options
    from games.table.options import Options

    chance, now, options = random.Random(1), timezone.now(), write_options(Options())
    players = [Player(username=f"p{number}") for number in range(PLAYERS)]
    for player in players:
        player.derive_names()
    regular, *others = Player.objects.bulk_create(players)
    played = RoundResult.players.through
    for start in tqdm(range(1, matches + 1, 1000), desc="filling", unit="batch"):
        fours = {id_: chance.sample(others, 4) for id_ in range(start, start + 1000)}
        for id_ in range(start, start + 1000, 20):
            fours[id_][0] = regular
        Table.objects.bulk_create(
            Table(
                id=id_,
                options_json=options,
                name=f"Masa {id_}",
                game_type=chance.choice(["standard", "yuzbir"]),
                stage="over" if id_ < matches - 50 else "playing",
                created_at=(at := now - timedelta(minutes=5 * (matches - id_))),
                active_at=at,
            )
            for id_ in fours
        )
        Seat.objects.bulk_create(
            Seat(table_id=id_, number=seat, player=player, place=seat + 1, total=0)
            for id_, four in fours.items()
            for seat, player in enumerate(four)
        )
        round_ = {"deal": 1, "round": 1, "last_seq": 1, "ending": "win", "deltas": [1, 0, 0, 0]}
        results = RoundResult.objects.bulk_create(
            RoundResult(table_id=id_, winner=four[0], **round_) for id_, four in fours.items()
        )
        played.objects.bulk_create(
            played(roundresult_id=result.pk, player_id=player.pk)
            for result in results
            for player in fours[result.table_id]
        )
        ChatMessage.objects.bulk_create(
            ChatMessage(table_id=id_, player=four[1], text="iyi oyunlar")
            for id_, four in fours.items()
        )


def measure(matches: int) -> None:
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from accounts.models import Player

    client = Client()
    client.force_login(Player.objects.create_superuser("boss"))
    tables = "/admin/games/table/"
    pages = {
        "Overview": f"{tables}overview/",
        "Tables": tables,
        "Tables, last page": f"{tables}?p={matches // 50}",
        "Tables, two filters": f"{tables}?stage__exact=over&game_type__exact=yuzbir",
        "Tables, search": f"{tables}?q=p7",
        "Round results": "/admin/games/roundresult/",
        "Chat, search": "/admin/games/chatmessage/?q=p7",
        "Players, search": "/admin/accounts/player/?q=p7",
        "Busiest profile": "/players/p0/",
    }
    print(f"{connection.display_name}, {matches:,} matches")
    print("| Page | Queries | Median ms | CPU ms of this process |")
    for name, page in pages.items():
        with CaptureQueriesContext(connection) as captured:
            assert client.get(page).status_code == 200, page
        queries, seconds = len(captured), []
        cpu_before = time.process_time()
        for _ in range(REPEATS):
            started = time.perf_counter()
            client.get(page)
            seconds.append(time.perf_counter() - started)
        median = statistics.median(seconds)
        cpu = (time.process_time() - cpu_before) / REPEATS
        print(f"| {name} | {queries} | {1000 * median:.0f} | {1000 * cpu:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100_000, help="rounded up to 1,000")
    matches = max(1, -(-parser.parse_args().matches // 1000)) * 1000
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="okeysite.settings", OKEY_DATA_DIR=folder)
        django.setup()
        call_command("check")  # fails now rather than after the filling
        from django.db import connection

        # Django's test database, so that DATABASE_URL may name a server that is in use.
        real_name = connection.settings_dict["NAME"]
        connection.creation.create_test_db(verbosity=0, serialize=False)
        try:
            fill(matches)
            if connection.vendor == "postgresql":
                connection.cursor().execute("ANALYZE")  # as autovacuum would have by now
            measure(matches)
        finally:
            connection.creation.destroy_test_db(real_name, verbosity=0)


if __name__ == "__main__":
    main()
