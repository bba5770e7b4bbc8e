from django.urls import path

from games.play import views

urlpatterns = [
    path("t/<int:table_id>/", views.play, name="table"),
    path("t/<int:table_id>/watch/", views.watch, name="watch"),
]
