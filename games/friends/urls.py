from django.urls import path

from games.friends import views

urlpatterns = [
    path("friends/", views.friends, name="friends"),
    path("friends/lists/", views.friends_lists),
    path("friends/met/<int:table_id>/", views.met_at),
    path("friends/ask-table/", views.ask_table),
    path("friends/invite/", views.invite),
    path("friends/withdraw/", views.withdraw),
    path("friends/<str:verb>/", views.relate),
]
