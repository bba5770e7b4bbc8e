"""Tables: find one, read its log, and pause it, close it or remove a player from it."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts.models import Player
from accounts.names import name_key
from games.models import Seat, Table
from games.monitoring.overview import overview
from games.okey.refusal import RefusedError
from games.play.admin.log import log_page
from games.protocol.refusals import in_words
from games.storage import store
from games.storage.admin import (
    RecordAdmin,
    confirmation,
    drastic_action,
    players_matching,
    table_id_in,
)
from games.storage.offline import submit_now
from games.storage.search import containing
from games.table.actions import Action, AdminPause, Close, Remove
from games.table.state import UNFINISHED, Stage

ROUNDS_LISTED = 100
WHAT_CLOSING_DOES = _("Play ends for good and is not rated. This cannot be undone.")
WHAT_REMOVING_DOES = _("A bot takes the seat, and the player cannot return to it.")


def _players(table: Table) -> str:
    return ", ".join(str(seat.player) for seat in table.seats.all() if seat.player)


def _with_players(table: Table) -> str:
    return f"{table} ({_players(table)})"


@admin.register(Table)
class TableAdmin(RecordAdmin):
    change_form_template = "admin/games/table/change_form.html"
    list_display = ["id", "name", "game_type", "status", "players", "rated", "created_at"]
    list_filter = ["stage", "game_type", "rated", "private", "created_at"]
    ordering = ["-created_at"]
    sortable_by = ["id", "created_at"]
    search_fields = ["name"]
    search_help_text = _("A table's number, part of its name, or a player's whole name.")
    # Not the options, which may hold prepared deals.
    fields = [
        "name",
        "game_type",
        "status",
        "private",
        "rated",
        "creator",
        "created_at",
        "finished_at",
    ]
    readonly_fields = ["status"]
    actions = ["pause", "resume", "close"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        seats = Prefetch("seats", Seat.objects.select_related("player"))
        return Table.objects.defer("options_json").prefetch_related(seats)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """A filter in the URL could spell out hidden tiles one guess at a time."""
        return lookup.partition("__")[0] in self.list_filter

    def matching(self, request: HttpRequest, term: str) -> Q:
        sat_at = Seat.objects.filter(player__in=players_matching(term)).values("table_id")
        return Q(pk=table_id_in(term)) | Q(pk__in=sat_at) | containing("name", term)

    def actions_for(self, request: HttpRequest, row: Table) -> list[str]:
        if row.stage not in UNFINISHED:
            return []
        if row.stage == Stage.WAITING:
            return ["close"]
        pause = store.load(row.pk)[0].pause
        if pause is None:
            return ["pause", "close"]
        # An admin's pause replaces a player's, which would run out.
        return ["resume", "close"] if pause.by is None else ["pause", "resume", "close"]

    @admin.display(description=_("stage"))
    def status(self, table: Table) -> str:
        return table.status

    @admin.display(description=_("players"))
    def players(self, table: Table) -> str:
        return _players(table)

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        return [
            path("overview/", guard(self.overview_view), name="games_overview"),
            path("<int:pk>/log/", guard(self.log_view), name="games_table_log"),
            path("<int:pk>/remove/", guard(require_POST(self.remove_view)), name="games_remove"),
            *super().get_urls(),
        ]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        table = context["original"]
        context["may_remove"] = self.has_change_permission(request) and table.stage in UNFINISHED
        context["rounds"] = table.results.select_related("winner").order_by("-deal")[:ROUNDS_LISTED]
        return super().render_change_form(request, context, *args, **kwargs)

    def overview_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return render(request, "admin/live.html", overview(self.get_queryset(request)))

    def log_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        table = get_object_or_404(Table, pk=pk)
        page, entries = log_page(table, request.GET.get("page"))
        context = {
            **self.admin_site.each_context(request),
            "title": gettext("Log of %(table)s") % {"table": table},
            "table": table,
            "page": page,
            "entries": entries,
        }
        return render(request, "admin/games/table/log.html", context)

    def remove_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        table = get_object_or_404(Table, pk=pk)
        player = get_object_or_404(Player, public_id=name_key(request.POST.get("person", "")))
        verb = _("Remove from the table")
        if question := confirmation(request, verb, WHAT_REMOVING_DOES, [player]):
            return question
        record = gettext_noop("Removed from the table")
        self._submit(request, table, Remove(player.public_id), record, player)
        return redirect("admin:games_table_change", pk)

    @admin.action(description=_("Pause"), permissions=["change"])
    def pause(self, request: HttpRequest, tables: QuerySet[Table]) -> None:
        record = gettext_noop("Paused by an admin")
        self._submit_to_unfinished(request, tables, AdminPause(paused=True), record)

    @admin.action(description=_("Resume"), permissions=["change"])
    def resume(self, request: HttpRequest, tables: QuerySet[Table]) -> None:
        record = gettext_noop("Resumed by an admin")
        self._submit_to_unfinished(request, tables, AdminPause(paused=False), record)

    @drastic_action(_("Close the table"), WHAT_CLOSING_DOES, _with_players)
    def close(self, request: HttpRequest, tables: QuerySet[Table]) -> None:
        self._submit_to_unfinished(request, tables, Close(), gettext_noop("Closed by an admin"))

    def _submit_to_unfinished(
        self, request: HttpRequest, tables: QuerySet[Table], action: Action, record: str
    ) -> None:
        unfinished = tables.filter(stage__in=UNFINISHED)
        if not unfinished:
            messages.warning(request, gettext("These tables have already ended."))
        for table in unfinished:
            self._submit(request, table, action, record)

    def _submit(
        self,
        request: HttpRequest,
        table: Table,
        action: Action,
        record: str,
        player: Player | None = None,
    ) -> None:
        try:
            submit_now(table.pk, action)
        except RefusedError as refusal:
            messages.error(request, f"{table}: {in_words(refusal)}")
        else:
            self.log_change(request, table, f"{record}: {player.public_id}" if player else record)
            messages.success(request, f"{player or table}: {gettext(record)}")
