from django.urls import path

from games.ratings import views

urlpatterns = [path("leaderboard/", views.leaderboard, name="leaderboard")]
