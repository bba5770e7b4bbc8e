from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest

from games.storage.admin import SiteAdmin
from games.storage.search import containing
from games.tournaments.changing import changing
from games.tournaments.models import Tournament


@admin.register(Tournament)
class TournamentAdmin(SiteAdmin):
    """For renaming and deleting. A superuser can run any tournament from its own page."""

    list_display = ["name", "organiser", "stage", "created_at"]
    list_filter = ["stage"]
    list_select_related = ["organiser"]
    ordering = ["-created_at"]
    search_fields = ["name"]
    fields = ["name", "organiser", "stage", "created_at"]
    readonly_fields = ["organiser", "stage", "created_at"]

    def matching(self, request: HttpRequest, term: str) -> Q:
        return containing("name", term)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Tournament, form: object, change: bool) -> None:
        """Only the name: a tour may have been seated since the row was read."""
        with changing(obj.id) as tournament:
            tournament.name = obj.name
