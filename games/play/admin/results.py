from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.models import RoundResult
from games.storage.admin import RecordAdmin, players_matching, table_id_in

COLUMNS = ("at_table", "round", "ending", "winner", "points", "ended_at", "replay")


@admin.register(RoundResult)
class RoundResultAdmin(RecordAdmin):
    list_display = ("id", *COLUMNS)
    list_filter = ["ending", "with_okey", "with_pairs"]
    list_select_related = ["table", "winner"]
    sortable_by = ["id"]
    search_fields = ["winner__username"]
    search_help_text = _("A table's number, or the winner's whole name.")
    fields = readonly_fields = (*COLUMNS, "players", "with_okey", "with_pairs")

    def matching(self, request: HttpRequest, term: str) -> Q:
        return Q(table_id=table_id_in(term)) | Q(winner__in=list(players_matching(term)))

    @admin.display(description=_("table"))
    def at_table(self, result: RoundResult) -> str:
        url = reverse("admin:games_table_change", args=[result.table_id])
        return format_html('<a href="{}">{}</a>', url, result.table)

    @admin.display(description=_("points"))
    def points(self, result: RoundResult) -> str:
        return ", ".join(map(str, result.deltas))

    @admin.display(description=_("Replay"))
    def replay(self, result: RoundResult) -> str:
        url = reverse("replay", args=[result.table_id, result.deal])
        return format_html('<a href="{}">{}</a>', url, _("Replay"))
