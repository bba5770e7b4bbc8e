from django.urls import path

from games.views import replay, table

urlpatterns = [
    path("t/<int:table_id>/", table.play, name="table"),
    path("t/<int:table_id>/watch/", table.watch, name="watch"),
    path("t/<int:table_id>/<int:deal>/", replay.replay, name="replay"),
    path("t/<int:table_id>/<int:deal>/book.json", replay.book, name="book"),
    path("replay/", replay.open_book, name="open_book"),
    path("stories/", replay.stories, name="stories"),
]
