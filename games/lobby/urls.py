from django.urls import path

from games.lobby import views

urlpatterns = [
    path("", views.lobby, name="lobby"),
]
