from django.urls import path

from games.clubs.views import members, organising, pages

app_name = "clubs"
urlpatterns = [
    path("", pages.index, name="index"),
    path("new/", pages.new, name="new"),
    path("join/<slug:join_key>/", pages.join, name="join"),
    path("<slug:key>/", pages.detail, name="detail"),
    path("<slug:key>/ask/", pages.ask, name="ask"),
    path("<slug:key>/leave/", pages.leave, name="leave"),
    path("<slug:key>/seasons/<int:pk>/", pages.season, name="season"),
    path("<slug:key>/members/", members.members, name="members"),
    path("<slug:key>/members/<int:pk>/", members.member, name="member"),
    path("<slug:key>/members/link/", members.new_link, name="new_link"),
    path("<slug:key>/members/add/", members.add, name="add_members"),
    path("<slug:key>/codes/", members.print_codes, name="codes"),
    path("<slug:key>/settings/", organising.settings, name="settings"),
    path("<slug:key>/delete/", organising.delete, name="delete"),
    path("<slug:key>/weekly/<int:pk>/", organising.weekly, name="weekly"),
    path("<slug:key>/rules/new/", organising.preset, name="preset"),
    path("<slug:key>/rules/<int:pk>/", organising.preset, name="preset"),
    path("<slug:key>/rules/<int:pk>/table/", organising.add_table, name="add_table"),
    path("<slug:key>/tables/<int:pk>/remove/", organising.remove_table, name="remove_table"),
    path("<slug:key>/seasons/new/", organising.season, name="edit_season"),
    path("<slug:key>/seasons/<int:pk>/edit/", organising.season, name="edit_season"),
]
