"""The lobby, the guide, and what every page links to."""

from django.urls import path
from django.views.i18n import set_language

from games.views import preferences

urlpatterns = [
    path("language/", set_language, name="set_language"),
    path("language/<slug:language>.js", preferences.js_catalog, name="js_catalog"),
    path("theme/", preferences.set_theme, name="set_theme"),
]
