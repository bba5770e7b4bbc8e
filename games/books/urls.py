from django.urls import path

from games.books import views

urlpatterns = [
    path("t/<int:table_id>/<int:deal>/", views.replay, name="replay"),
    path("t/<int:table_id>/<int:deal>/book.json", views.book, name="book"),
    path("replay/", views.open_book, name="open_book"),
    path("stories/", views.stories, name="stories"),
]
