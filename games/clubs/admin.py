from django.contrib import admin
from django.http import HttpRequest

from games.clubs.models import Club, Membership


class Members(admin.TabularInline):  # type: ignore[type-arg]
    """Here a club that has lost its organisers gets a new one."""

    model = Membership
    fields = ["player", "role"]
    readonly_fields = ["player"]

    def has_add_permission(self, request: HttpRequest, obj: Club | None = None) -> bool:
        return False


@admin.register(Club)
class ClubAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["name", "is_listed"]
    ordering = ["name"]
    inlines = [Members]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
