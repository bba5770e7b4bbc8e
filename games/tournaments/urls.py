from django.urls import path

from games.tournaments.views import actions, creating, pages

app_name = "tournaments"
urlpatterns = [
    path("", pages.index, name="index"),
    path("new/", creating.new, name="new"),
    path("<int:tournament_id>/", pages.detail, name="detail"),
    path("<int:tournament_id>/live/", pages.live, name="live"),
    path("<int:tournament_id>/screen/", pages.screen, name="screen"),
    path("<int:tournament_id>/seating/", pages.seating, name="seating"),
    path("<int:tournament_id>/results.csv", pages.spreadsheet, name="spreadsheet"),
    path("<int:tournament_id>/join/", actions.join, name="join"),
    path("<int:tournament_id>/names/", actions.add_names, name="names"),
    path("<int:tournament_id>/entrants/", actions.entrants, name="entrants"),
    path("<int:tournament_id>/stop/", actions.stop, name="stop"),
    path("<int:tournament_id>/matches/<int:match_id>/", actions.correct, name="correct"),
    path("<int:tournament_id>/do/", actions.press, name="press"),
]
