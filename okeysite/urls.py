from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("games.views.lobby_urls")),
    path("", include("games.views.table_urls")),
    path("", include("games.views.coach_urls")),
    path("", include("games.views.health_urls")),
    path("", include("games.rulesets.urls")),
    path("", include("games.ratings.urls")),
    path("", include("games.moderation.urls")),
    path("", include("accounts.urls")),
    path("admin/", admin.site.urls),
]
