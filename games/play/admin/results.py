from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.models import RoundResult
from games.storage.admin import RecordAdmin, players_matching, table_id_in


@admin.register(RoundResult)
class RoundResultAdmin(RecordAdmin):
    list_display = ["id", "table", "round", "ending", "winner", "deltas", "ended_at", "replay"]
    list_filter = ["ending", "with_okey", "with_pairs"]
    list_select_related = ["table", "winner"]
    sortable_by = ["id"]
    search_fields = ["winner__username"]
    search_help_text = _("A table's number, or the winner's whole name.")
    exclude = ["last_seq"]
    readonly_fields = ["replay"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[RoundResult], search_term: str
    ) -> tuple[QuerySet[RoundResult], bool]:
        if not search_term:
            return queryset, False
        winners = list(players_matching(search_term))
        return queryset.filter(Q(table_id=table_id_in(search_term)) | Q(winner__in=winners)), False

    @admin.display(description=_("Replay"))
    def replay(self, result: RoundResult) -> str:
        url = reverse("replay", args=[result.table_id, result.deal])
        return format_html('<a href="{}">{}</a>', url, _("Replay"))
