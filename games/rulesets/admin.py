from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import override

from games.houserules.files import write_file
from games.rulesets.models import RuleSet
from games.storage.admin import SiteAdmin
from games.storage.search import containing


@admin.register(RuleSet)
class RuleSetAdmin(SiteAdmin):
    """An admin decides who sees a set. Only its owner changes the rules, through the editor."""

    list_display = ["name", "owner", "status", "changed"]
    list_filter = ["status"]
    list_select_related = ["owner"]
    search_fields = ["name", "code", "owner__username"]
    fields = ["name", "owner", "code", "status", "changed", "as_exported"]
    readonly_fields = ["name", "owner", "code", "changed", "as_exported"]
    actions = ["publish", "withdraw"]

    def matching(self, request: HttpRequest, term: str) -> Q:
        fields = ("name", "code", "owner__username", "owner__display_name")
        return Q(*(containing(field, term) for field in fields), _connector=Q.OR)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description=_("Rules"))
    def as_exported(self, saved: RuleSet) -> str:
        return format_html("<pre>{}</pre>", write_file(saved.name, saved.rules))

    @admin.action(description=_("Publish: offer to everyone"), permissions=["change"])
    def publish(self, request: HttpRequest, sets: QuerySet[RuleSet]) -> None:
        self._mark(request, sets, RuleSet.Status.PUBLISHED)

    @admin.action(description=_("Withdraw: hide from all but the owner"), permissions=["change"])
    def withdraw(self, request: HttpRequest, sets: QuerySet[RuleSet]) -> None:
        self._mark(request, sets, RuleSet.Status.WITHDRAWN)

    def _mark(self, request: HttpRequest, sets: QuerySet[RuleSet], status: RuleSet.Status) -> None:
        for saved in sets:
            if RuleSet.objects.filter(pk=saved.pk).exclude(status=status).update(status=status):
                with override(None):  # History translates it for each reader
                    self.log_change(request, saved, str(status.label))
            self.message_user(request, f"{saved.name}: {status.label}")
