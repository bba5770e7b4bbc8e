from django.urls import path

from games.lobby import invitation, views

urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("t/<int:table_id>/qr.svg", invitation.qr_code),
]
