"""The admin site, and the pages of features whose models belong to this app."""

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.utils.translation import gettext_lazy as _

from accounts.forms import SignInForm
from games.chat import admin as chat
from games.play import admin as play

__all__ = ["chat", "play"]


class ThrottledSignInForm(AdminAuthenticationForm, SignInForm):
    pass


admin.site.login_form = ThrottledSignInForm
admin.site.site_header = admin.site.site_title = _("Okey administration")
admin.site.enable_nav_sidebar = False  # the lists need its width
admin.site.index_title = _("Overview")
admin.site.index_template = "admin/overview.html"
