from django.urls import path

from games.scoresheets import views

urlpatterns = [
    path("yazboz/", views.new_sheet, name="yazboz"),
    path("yazboz/keep/<slug:key>/", views.keep, name="keep_sheet"),
    path("yazboz/keep/<slug:key>/write/", views.write, name="write_sheet"),
    path("yazboz/keep/<slug:key>/edit/", views.edit, name="edit_sheet"),
    path("yazboz/<slug:key>/", views.watch, name="watch_sheet"),
    path("yazboz/<slug:key>/state/", views.state, name="sheet_state"),
]
