"""Open reports get a copy of their conversation, and tables' History gets sentences."""

import re
from typing import Any

from django.db import migrations

LINES_OF_CONTEXT = 10
SENTENCES = {
    "AdminPause(paused=True)": "Paused by an admin",
    "AdminPause(paused=False)": "Resumed by an admin",
    "Close()": "Closed by an admin",
}


def copy_context(apps: Any, _schema_editor: object) -> None:
    lines = apps.get_model("games", "ChatMessage").objects.order_by("pk")
    for report in apps.get_model("moderation", "Report").objects.filter(status="open"):
        line = report.message
        table = line and line.table
        if table and table.private and not _was_at(table, report.reporter):
            # Lines were found by their text, so the one that was meant may be an earlier one.
            same = lines.filter(player=line.player, text=line.text, pk__lt=line.pk)
            line = same.exclude(table__private=True).last()
        if line:
            earlier = lines.filter(table=line.table_id, pk__lte=line.pk).reverse()
            said = earlier.values_list("player__public_id", "text")[:LINES_OF_CONTEXT]
            report.context = list(said)[::-1]
            report.save()


def _was_at(table: Any, player: Any) -> bool:
    return any(rows.filter(player=player).exists() for rows in (table.seats, table.chatmessage_set))


def reword_history(apps: Any, _schema_editor: object) -> None:
    for entry in apps.get_model("admin", "LogEntry").objects.filter(content_type__model="table"):
        if removed := re.fullmatch(r"Remove\(person='(.*)'\)", entry.change_message):
            entry.change_message = f"Removed from the table: {removed[1]}"
        entry.change_message = SENTENCES.get(entry.change_message, entry.change_message)
        entry.save()


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("moderation", "0002_lasting_reports"),
    ]
    operations = [
        migrations.RunPython(copy_context, migrations.RunPython.noop),
        migrations.RunPython(reword_history, migrations.RunPython.noop),
    ]
