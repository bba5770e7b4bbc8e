"""Making and settling reports. An open one keeps its words, whoever leaves the site."""

from django.db.models import QuerySet

from accounts.models import Player
from games.chat.hearing import lines_heard_by
from games.models import ChatMessage
from games.moderation.models import Report

LINES_OF_CONTEXT = 10


def context_of(line: ChatMessage, reporter: Player) -> list[tuple[str, str]]:
    """Who said what up to this line, as the reporter heard it."""
    earlier = lines_heard_by(reporter.public_id).filter(table=line.table_id, pk__lte=line.pk)
    latest = earlier.order_by("-pk").values_list("player__public_id", "text")[:LINES_OF_CONTEXT]
    return list(latest)[::-1]


def file_report(reporter: Player, line: ChatMessage) -> Report:
    copies = {"speaker": line.player, "text": line.text, "context": context_of(line, reporter)}
    return Report.objects.get_or_create(reporter=reporter, message=line, defaults=copies)[0]


def settle(report: Report, status: Report.Status, staff: Player) -> bool:
    """False if somebody else has handled it. The copies of other people's words are dropped."""
    waiting = Report.objects.filter(pk=report.pk, status=Report.Status.OPEN)
    return bool(waiting.update(status=status, handled_by=staff, context=[]))


def handled() -> QuerySet[Report]:
    return Report.objects.exclude(status=Report.Status.OPEN)


def forget_deleted_speaker(instance: Player, **_signal: object) -> None:
    if instance.deleted_at:
        handled().filter(speaker=instance).delete()
