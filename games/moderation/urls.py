from django.urls import path

from games.moderation import views

urlpatterns = [
    path("chat/mutes/", views.mutes, name="mutes"),
    path("chat/mute/", views.mute, name="mute"),
    path("chat/report/", views.report, name="report"),
    path("accounts/muted/", views.muted_players, name="muted_players"),
]
