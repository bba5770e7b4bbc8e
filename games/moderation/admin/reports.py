"""Reports about chat, and announcements."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from accounts.access import player_of
from accounts.models import Notice
from games.models import ChatMessage
from games.moderation.admin import sanctions
from games.moderation.models import Report
from games.storage.admin import RecordAdmin

LINES_OF_CONTEXT = 10
REPORT_FIELDS = ("text", "speaker", "reporter", "created_at", "status", "handled_by")


@admin.register(Report)
class ReportAdmin(RecordAdmin):
    list_display = REPORT_FIELDS
    list_filter = ["status"]
    list_select_related = ["speaker", "reporter", "handled_by"]
    fields = readonly_fields = (*REPORT_FIELDS, "conversation")
    actions = ["dismiss", "mute_for_a_day", "mute_for_a_week", "ban"]

    @admin.display(description=_("Conversation"))
    def conversation(self, report: Report) -> str:
        if report.message is None:
            return "-"
        room = ChatMessage.objects.filter(table=report.message.table)
        lines = room.filter(pk__lte=report.message.pk).select_related("player").order_by("-pk")
        shown = [(line.player, line.text) for line in lines[:LINES_OF_CONTEXT]]
        return format_html_join("", "<div><b>{}</b> {}</div>", reversed(shown))

    @admin.action(description=_("Dismiss"), permissions=["change"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        count = reports.update(status=Report.Status.DISMISSED, handled_by=player_of(request))
        messages.success(request, _("Reports dismissed: %(count)d.") % {"count": count})

    @admin.action(description=_("Mute for a day"), permissions=["change"])
    def mute_for_a_day(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        _uphold(request, reports, sanctions.MUTE_FOR_A_DAY)

    @admin.action(description=_("Mute for a week"), permissions=["change"])
    def mute_for_a_week(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        _uphold(request, reports, sanctions.MUTE_FOR_A_WEEK)

    @admin.action(description=_("Ban"), permissions=["change"])
    def ban(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        _uphold(request, reports, sanctions.BAN)


def _uphold(request: HttpRequest, reports: QuerySet[Report], sanction: sanctions.Sanction) -> None:
    punished = sanctions.impose(request, {report.speaker for report in reports}, sanction)
    upheld = reports.filter(speaker__in=punished)
    upheld.update(status=Report.Status.UPHELD, handled_by=player_of(request))


@admin.register(Notice)
class AnnouncementAdmin(RecordAdmin):
    list_display = ["text", "created_at"]
    fields = ["text"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Notice]:
        return Notice.objects.filter(kind=Notice.Kind.ANNOUNCE)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return player_of(request).has_perm("accounts.add_notice")

    def save_model(self, request: HttpRequest, obj: Notice, form: Any, change: bool) -> None:
        obj.kind = Notice.Kind.ANNOUNCE
        obj.save()
