from django.urls import path

from games.views.analysis import analysis
from games.views.review import round_review

urlpatterns = [
    path("analysis/", analysis, name="analysis"),
    path("t/<int:table_id>/<int:deal>/review.json", round_review, name="review"),
]
