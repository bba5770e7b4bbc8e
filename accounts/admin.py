from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.models import FailedMail, Player, SignUpInvitation, SiteSettings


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


@admin.register(SiteSettings)
class SiteSettingsAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: SiteSettings | None = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        site, _made = SiteSettings.objects.get_or_create(pk=1)
        return redirect("admin:accounts_sitesettings_change", site.pk)


@admin.register(SignUpInvitation)
class SignUpInvitationAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["note", "places", "expires_at"]

    def response_post_save_add(self, request: HttpRequest, obj: SignUpInvitation) -> Any:
        """Its own page shows the link."""
        return redirect("admin:accounts_signupinvitation_change", obj.pk)
