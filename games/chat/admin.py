from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.access import player_of
from games.models import ChatMessage
from games.storage.admin import RecordAdmin, players_matching, table_id_in
from games.storage.search import containing


@admin.register(ChatMessage)
class ChatMessageAdmin(RecordAdmin):
    list_display = ["created_at", "player", "text", "table"]
    list_filter = ["created_at"]
    list_select_related = ["player", "table"]
    sortable_by = ["created_at"]
    search_fields = ["text"]
    search_help_text = _("A table's number, a player's whole name, or part of the text.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[ChatMessage]:
        """A moderator reads a private table's chat only where someone there reports it."""
        lines = super().get_queryset(request)
        return lines if player_of(request).is_superuser else lines.exclude(table__private=True)

    def matching(self, request: HttpRequest, term: str) -> Q:
        found = Q(table_id=table_id_in(term)) | Q(player__in=players_matching(term))
        return found | containing("text", term)
