"""What the admin pages share."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import Player
from accounts.names import name_key


class RecordAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """For rows that the site writes itself. The change permission allows actions, not editing."""

    # Each of these would count a large table again on every page.
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 50

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return obj is None and super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


def players_matching(term: str) -> QuerySet[Player]:
    """By whole name or public id, which the indexes answer."""
    return Player.objects.known_as(term) | Player.objects.filter(public_id=name_key(term))


def table_id_in(term: str) -> int:
    """0, which no table has, if the term is not a table's number."""
    term = term.strip()
    return int(term) if term.isascii() and term.isdigit() and len(term) < 18 else 0
