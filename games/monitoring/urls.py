from django.urls import path

from games.monitoring import views

urlpatterns = [
    path("metrics", views.metrics, name="metrics"),
]
