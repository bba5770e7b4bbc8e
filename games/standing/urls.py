from django.urls import path

from games.standing import views

urlpatterns = [
    path("standing/", views.own_tables, name="standing_tables"),
    path("standing/from/<int:table_id>/", views.keep, name="keep_table"),
    path("s/<slug:key>/", views.standing_table, name="standing_table"),
    path("s/<slug:key>/play/", views.play, name="standing_play"),
    path("s/<slug:key>/rename/", views.rename, name="standing_rename"),
    path("s/<slug:key>/remove/", views.remove, name="standing_remove"),
]
