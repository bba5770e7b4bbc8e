from django.urls import path

from games.coach.views.analysis import analysis
from games.coach.views.review import round_review

urlpatterns = [
    path("analysis/", analysis, name="analysis"),
    path("t/<int:table_id>/<int:deal>/review.json", round_review, name="review"),
]
