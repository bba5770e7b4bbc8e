from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import yesno
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.access import player_of
from accounts.admin import recovery_link_button
from accounts.deletion import delete_account
from accounts.models import Player
from accounts.names import name_key
from games.moderation.admin import sanctions
from games.moderation.admin.forms import PasswordForm, PlayerForm
from games.moderation.sanctions import leave_all_tables
from games.storage.admin import SiteAdmin, drastic_action
from games.storage.search import containing, equalling

# Each of these is a way to become the player, and so to see their rack, or to gain rights.
SUPERUSER_FIELDS = ("password", "email", "is_staff", "is_superuser", "groups", "user_permissions")


@admin.register(Player)
class PlayerAdmin(SiteAdmin, UserAdmin):  # type: ignore[type-arg]
    form = PlayerForm
    change_password_form = PasswordForm
    list_display = ["username", "display_name", "score", "is_guest", "is_active", "muted_until"]
    list_filter = ["is_guest", "is_bot", "is_active", "is_staff", "seen_at"]
    ordering = ["-pk"]
    search_fields = ["username"]
    show_full_result_count = False
    readonly_fields = ["identifier", "is_banned", "is_guest", "joined_at", "seen_at", "tables"]
    actions = [
        "mute_for_a_day",
        "mute_for_a_week",
        "unmute",
        "ban",
        "unban",
        "revoke_tokens",
        "mark_as_bot",
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).filter(deleted_at=None)

    def matching(self, request: HttpRequest, term: str) -> Q:
        key = name_key(term)
        found = Q(username_key__contains=key) | Q(display_key__contains=key) | Q(public_id=key)
        return found | equalling("email", term) if player_of(request).is_superuser else found

    def actions_for(self, request: HttpRequest, row: Player) -> list[str]:
        if row == request.user or not self.has_change_permission(request, row):
            return []
        unmute = ["unmute"] if row.muted_until and row.muted_until > timezone.now() else []
        ban = "ban" if row.is_active else "unban"
        mark = [] if row.is_bot else ["mark_as_bot"]
        return ["mute_for_a_day", "mute_for_a_week", *unmute, ban, "revoke_tokens", *mark]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup.partition("__")[0] in self.list_filter

    def get_fieldsets(self, request: HttpRequest, obj: Player | None = None) -> Any:
        if obj is None:
            return self.add_fieldsets
        common = ["username", "display_name", "muted_until", *self.readonly_fields]
        if not player_of(request).is_superuser:
            return [(None, {"fields": common})]
        access = ["sign_in_link", *SUPERUSER_FIELDS]
        return [(None, {"fields": common}), (_("Access"), {"fields": access})]

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> Any:
        return [*self.readonly_fields, "sign_in_link"]

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        if obj is None:
            return super().has_change_permission(request)
        return sanctions.may_manage(player_of(request), obj)

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return player_of(request).is_superuser and obj != request.user

    def user_change_password(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not player_of(request).is_superuser:
            raise PermissionDenied
        return super().user_change_password(request, *args, **kwargs)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would list, and want the right to delete, every row that refers to them."""
        needed = {_("player")} if request.user in objs else set()
        return [str(player) for player in objs], {}, needed, []

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        leave_all_tables(obj)
        delete_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            self.delete_model(request, player)

    @admin.display(description=_("Public id"))
    def identifier(self, player: Player) -> str:
        return player.public_id

    @admin.display(description=_("Banned"))
    def is_banned(self, player: Player) -> str:
        return str(yesno(not player.is_active))

    @admin.display(description=_("Sign-in link"))
    def sign_in_link(self, player: Player) -> str:
        return recovery_link_button(player)

    @admin.display(description=_("Tables"))
    def tables(self, player: Player) -> str:
        url = reverse("admin:games_table_changelist", query={"q": player.public_id})
        return format_html('<a href="{}">{}</a>', url, player.seats.count())

    @admin.action(description=_("Mute for a day"), permissions=["change"])
    def mute_for_a_day(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        sanctions.impose(request, players, sanctions.MUTE_FOR_A_DAY)

    @admin.action(description=_("Mute for a week"), permissions=["change"])
    def mute_for_a_week(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        sanctions.impose(request, players, sanctions.MUTE_FOR_A_WEEK)

    @admin.action(description=_("Unmute"), permissions=["change"])
    def unmute(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        sanctions.impose(request, players, sanctions.UNMUTE)

    @drastic_action(_("Ban"), sanctions.WHAT_A_BAN_DOES)
    def ban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        sanctions.impose(request, players, sanctions.BAN)

    @admin.action(description=_("Lift the ban"), permissions=["change"])
    def unban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        sanctions.impose(request, players, sanctions.UNBAN)

    @drastic_action(_("Revoke API tokens"), _("Their programs stop until they make new tokens."))
    def revoke_tokens(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        sanctions.impose(request, players, sanctions.REVOKE_TOKENS)

    @drastic_action(
        _("Mark as a bot account"), _("They are labelled for good, and no longer rated.")
    )
    def mark_as_bot(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        sanctions.impose(request, players, sanctions.MARK_AS_BOT)


admin.site.unregister(Group)


@admin.register(Group)
class StaffGroupAdmin(SiteAdmin, GroupAdmin):
    def matching(self, request: HttpRequest, term: str) -> Q:
        return containing("name", term)
