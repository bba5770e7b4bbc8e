"""Rewrites what 1.0.0 stored about a table: its kind, and whether it is paused."""

import json
from typing import Any

from django.db import migrations

CLASSIC_LOBBY_GAME = {
    "shared_id": 1_000_001,
    "endless": True,
    "may_be_rated": False,
    "drop_in": True,
    "pauses": 1,
    "break_ms": 8_000,
}


def give_lobby_tables_their_kind(apps: Any, _editor: Any) -> None:
    tables = apps.get_model("games", "Table").objects
    for table in list(tables.filter(options_json__contains='"lobby_game":true')):
        options = json.loads(table.options_json)
        if options.pop("lobby_game"):
            table.options_json = json.dumps(options | {"kind": CLASSIC_LOBBY_GAME})
            table.save(update_fields=["options_json"])


def mark_paused_tables(apps: Any, _editor: Any) -> None:
    for table in list(
        apps.get_model("games", "Table").objects.filter(stage__in=["playing", "break"])
    ):
        changes = table.entries.filter(body__regex='"type":"(Paused|Resumed)"').order_by("-seq")
        body = changes.values_list("body", flat=True).first()
        if body and any(event["type"] == "Paused" for event in json.loads(body)["events"]):
            table.paused = True
            table.save(update_fields=["paused"])


class Migration(migrations.Migration):
    dependencies = [("games", "0005_attendance")]

    operations = [
        migrations.RunPython(give_lobby_tables_their_kind),
        migrations.RunPython(mark_paused_tables),
    ]
