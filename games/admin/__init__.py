"""The admin pages. Players are here too, because a ban reaches into their games."""

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.utils.translation import gettext_lazy as _

from accounts.forms import SignInForm
from games.admin import chat, players, results, tables

__all__ = ["chat", "players", "results", "tables"]


class ThrottledSignInForm(AdminAuthenticationForm, SignInForm):
    pass


admin.site.login_form = ThrottledSignInForm
admin.site.site_header = admin.site.site_title = _("Okey administration")
admin.site.enable_nav_sidebar = False  # the lists need its width
admin.site.index_title = _("Overview")
admin.site.index_template = "admin/overview.html"
