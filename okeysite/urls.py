from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from games.export import export_account

urlpatterns = [
    path("", include("games.lobby.urls")),
    path("", include("games.play.urls")),
    path("", include("games.standing.urls")),
    path("", include("games.books.urls")),
    path("", include("games.pages.urls")),
    path("", include("games.coach.urls")),
    path("", include("games.monitoring.urls")),
    path("", include("games.rulesets.urls")),
    path("", include("games.ratings.urls")),
    path("", include("games.scoresheets.urls")),
    path("", include("games.moderation.urls")),
    path("", include("games.friends.urls")),
    path("clubs/", include("games.clubs.urls")),
    path("tournaments/", include("games.tournaments.urls")),
    path("", include("games.profiles.urls")),
    path("", include("accounts.urls")),
    path("accounts/export/", export_account, name="export_account"),
    # The admin's own form would let the old password be guessed without a throttle.
    path("admin/password_change/", RedirectView.as_view(pattern_name="password_change")),
    path("admin/", admin.site.urls),
]
