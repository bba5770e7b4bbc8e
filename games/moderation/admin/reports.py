"""Reports about chat, and announcements."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from django.utils.translation import override

from accounts.access import player_of
from accounts.models import Notice, Player
from accounts.people import people_by_id
from games.moderation.admin import sanctions
from games.moderation.models import Report
from games.moderation.reports import context_of, settle
from games.storage.admin import RecordAdmin, drastic_action

REPORT_FIELDS = ("text", "said_by", "reported_by", "created_at", "status", "handled_by")
REPEATED_WITHIN = timedelta(seconds=10)


def _name(player: Player | None) -> str:
    if player is None or player.deleted_at:
        return str(_("Deleted player"))
    url = reverse("admin:accounts_player_change", args=[player.pk])
    return format_html('<a href="{}">{}</a>', url, player)


@admin.register(Report)
class ReportAdmin(RecordAdmin):
    list_display = REPORT_FIELDS
    list_filter = ["status"]
    list_select_related = ["speaker", "reporter", "handled_by"]
    fields = readonly_fields = (*REPORT_FIELDS, "conversation")
    actions = ["dismiss", "mute_for_a_day", "mute_for_a_week", "ban"]

    def actions_for(self, request: HttpRequest, row: Report) -> list[str]:
        if row.status != Report.Status.OPEN:
            return []
        return self.actions if row.speaker and not row.speaker.deleted_at else ["dismiss"]

    @admin.display(description=_("said by"), ordering="speaker")
    def said_by(self, report: Report) -> str:
        return _name(report.speaker)

    @admin.display(description=_("reported by"), ordering="reporter")
    def reported_by(self, report: Report) -> str:
        return _name(report.reporter)

    @admin.display(description=_("Conversation"))
    def conversation(self, report: Report) -> str:
        lines = report.context
        if not lines and report.message and report.reporter:
            lines = context_of(report.message, report.reporter)
        if not lines:
            return "-"
        people = people_by_id(speaker for speaker, _text in lines)
        # The reported speaker's lines are marked, since deleted players all have one name.
        shown = [
            ("reported" if speaker == lines[-1][0] else "", people[speaker].name, text)
            for speaker, text in lines
        ]
        return format_html_join("", '<div class="{}"><b>{}</b> {}</div>', shown)

    @admin.action(description=_("Dismiss"), permissions=["change"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        count = self._settle(request, _waiting(request, reports), Report.Status.DISMISSED)
        if count:
            messages.success(request, _("Reports dismissed: %(count)d.") % {"count": count})

    @admin.action(description=_("Mute for a day"), permissions=["change"])
    def mute_for_a_day(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self._uphold(request, reports, sanctions.MUTE_FOR_A_DAY)

    @admin.action(description=_("Mute for a week"), permissions=["change"])
    def mute_for_a_week(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self._uphold(request, reports, sanctions.MUTE_FOR_A_WEEK)

    @drastic_action(_("Ban"), sanctions.WHAT_A_BAN_DOES, lambda report: _name(report.speaker))
    def ban(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self._uphold(request, reports, sanctions.BAN)

    def _uphold(
        self, request: HttpRequest, reports: QuerySet[Report], sanction: sanctions.Sanction
    ) -> None:
        waiting = _waiting(request, reports)
        speakers = [report.speaker for report in waiting]
        present = {speaker for speaker in speakers if speaker and not speaker.deleted_at}
        if set(speakers) - present:
            messages.warning(request, _("The speaker's account is gone. Dismiss the report."))
        punished = sanctions.impose(request, present, sanction)
        upheld = [report for report in waiting if report.speaker in punished]
        # Others may have reported the same line.
        same = Report.objects.filter(message__in=[report.message_id for report in upheld])
        self._settle(request, {*upheld, *same}, Report.Status.UPHELD)

    def _settle(
        self, request: HttpRequest, reports: Iterable[Report], status: Report.Status
    ) -> int:
        settled = [report for report in reports if settle(report, status, player_of(request))]
        with override(None):
            record = str(status.label)
        for report in settled:
            self.log_change(request, report, record)
        return len(settled)


def _waiting(request: HttpRequest, reports: QuerySet[Report]) -> list[Report]:
    waiting = list(reports.filter(status=Report.Status.OPEN))
    if not waiting:
        messages.warning(request, _("These reports have already been handled."))
    return waiting


@admin.register(Notice)
class AnnouncementAdmin(RecordAdmin):
    list_display = ["text", "created_at"]
    fields = ["text"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Notice]:
        return Notice.objects.filter(kind=Notice.Kind.ANNOUNCE)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return player_of(request).has_perm("accounts.add_notice")

    def save_model(self, request: HttpRequest, obj: Notice, form: Any, change: bool) -> None:
        """A double click announces once."""
        recent = self.get_queryset(request).filter(created_at__gt=timezone.now() - REPEATED_WITHIN)
        if same := recent.filter(text=obj.text).first():
            obj.pk = same.pk
        else:
            obj.kind = Notice.Kind.ANNOUNCE
            obj.save()
