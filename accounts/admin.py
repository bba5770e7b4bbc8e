from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.models import FailedMail, Player


def recovery_link_button(player: Player) -> str:
    url = reverse("recovery_link", args=[player.pk])
    return format_html('<a href="{}">{}</a>', url, _("Make a sign-in link"))


@admin.register(FailedMail)
class FailedMailAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["created_at", "player", "error", "sign_in_link"]
    ordering = ["-created_at"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: FailedMail | None = None) -> bool:
        return False

    @admin.display(description=_("Sign-in link"))
    def sign_in_link(self, mail: FailedMail) -> str:
        return recovery_link_button(mail.player)
