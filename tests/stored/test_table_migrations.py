"""What 1.0.0 stored about a table's kind and its pause is read as it was meant."""

import json
from importlib import import_module

import pytest
from django.apps import apps

from accounts.models import Player
from games.models import Table
from games.storage.offline import submit_now
from games.table.actions import SetPause
from games.table.kinds import Kind
from games.table.lobby_games import CLASSIC_LOBBY_GAME, LOBBY_GAMES
from tests.support.matches import deal_next, seated

pytestmark = pytest.mark.django_db

migration = import_module("games.migrations.0006_table_kinds")


def test_a_table_of_the_lobby_game_keeps_its_kind():
    for id_, is_lobby_game in enumerate((True, False)):
        stored = {"name": '"lobby_game":true', "bots": 4, "lobby_game": is_lobby_game}
        Table.objects.create(id=id_, options_json=json.dumps(stored, separators=(",", ":")))

    migration.give_lobby_tables_their_kind(apps, None)

    kinds = [table.options.kind for table in Table.objects.order_by("id")]
    assert kinds == [LOBBY_GAMES[CLASSIC_LOBBY_GAME].kind, Kind()]


def test_only_a_table_that_is_still_paused_is_marked():
    player, expected = Player.objects.create_guest(), {}
    for changes in ([], [True], [True, False], [True, False, True]):
        deal_next(table_id := seated([player]))
        for paused in changes:
            submit_now(table_id, SetPause(player.public_id, paused))
        expected[table_id] = changes[-1:] == [True]
    Table.objects.update(paused=False)

    migration.mark_paused_tables(apps, None)

    assert dict(Table.objects.values_list("id", "paused")) == expected
