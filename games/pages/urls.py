from django.urls import path
from django.views.generic import TemplateView
from django.views.i18n import set_language

from games.pages import manifest, preferences

urlpatterns = [
    path("rules/", TemplateView.as_view(template_name="rules/guide.html"), name="rules"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("language/", set_language, name="set_language"),
    path("theme/", preferences.set_theme, name="set_theme"),
]
