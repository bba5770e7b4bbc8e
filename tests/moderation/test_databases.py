"""What depends on the database: the upgrade from 1.0.0, and searching on PostgreSQL."""

import gzip
import json
from pathlib import Path

import pytest

from tests.support.site import Site

pytestmark = pytest.mark.slow

RELEASE = Path(__file__).parent.parent / "stored/1.0.0/okey.sqlite3.gz"
SEARCH = """
from accounts.models import Player
from games.models import ChatMessage
from games.storage.search import containing

Player.objects.create_user("arayan").messages.create(text="Işıklı çAY (ÖĞLE) 1+1?")
for term in ["IŞIKLI ÇAY", "İşİklİ  Çay", "ay (öğ", "1+1?", "ışıksız", ".*", "[", "\\\\"]:
    print(ChatMessage.objects.filter(containing("text", term)).count())
"""


def test_searching_takes_turkish_on_postgresql(make_site, cluster_env):
    assert make_site(**cluster_env).shell(SEARCH).split() == list("11110000")


def test_open_reports_and_history_of_the_first_release_are_carried_over():
    with Site() as site:
        site.data.mkdir(exist_ok=True)
        (site.data / "okey.sqlite3").write_bytes(gzip.decompress(RELEASE.read_bytes()))
        [(table,)] = site.sql("SELECT MIN(id) FROM games_table")
        [(speaker, public_id)] = site.sql("SELECT MIN(id), public_id FROM accounts_player")
        for statement in [
            "DELETE FROM games_chatmessage",
            f"UPDATE games_table SET private = 1 WHERE id = {table}",
            f"DELETE FROM games_seat WHERE table_id = {table}",
            "INSERT INTO games_chatmessage (id, table_id, text, player_id, created_at) "
            f"SELECT *, {speaker}, date() FROM (VALUES (1, NULL, 'selam'), (2, NULL, 'haha'), "
            f"(3, {table}, 'sır'), (4, {table}, 'haha'))",
            "INSERT INTO moderation_report (message_id, text, status, speaker_id, reporter_id, "
            f"created_at) SELECT *, 'haha', 'open', {speaker}, {speaker + 1}, date() "
            "FROM (VALUES (2), (4), (NULL))",
            "INSERT INTO django_admin_log (object_repr, action_flag, change_message, user_id, "
            f"action_time, content_type_id) SELECT 'x', 2, 'Close()', {speaker}, date(), id "
            "FROM django_content_type WHERE model = 'table'",
        ]:
            site.sql(statement)

        site.manage("migrate")

        rows = site.sql("SELECT context FROM moderation_report ORDER BY id")
        in_lobby = [[public_id, "selam"], [public_id, "haha"]]
        assert [json.loads(context) for (context,) in rows] == [in_lobby, in_lobby, []]
        assert site.sql("SELECT change_message FROM django_admin_log") == [("Closed by an admin",)]
