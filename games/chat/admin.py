from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.models import ChatMessage
from games.storage.admin import RecordAdmin, players_matching, table_id_in


@admin.register(ChatMessage)
class ChatMessageAdmin(RecordAdmin):
    list_display = ["created_at", "player", "text", "table"]
    list_filter = ["created_at"]
    list_select_related = ["player", "table"]
    sortable_by = ["created_at"]
    search_fields = ["text"]
    search_help_text = _("A table's number, a player's whole name, or part of the text.")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[ChatMessage], search_term: str
    ) -> tuple[QuerySet[ChatMessage], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        found = Q(table_id=table_id_in(term)) | Q(player__in=players_matching(term))
        return queryset.filter(found | Q(text__icontains=term)), False
