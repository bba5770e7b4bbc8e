"""The site's routes, and one that fails as asked."""

from django.core.exceptions import BadRequest, PermissionDenied
from django.urls import include, path


def fail(_request, status):
    raise {400: BadRequest, 403: PermissionDenied, 500: RuntimeError}[status]


urlpatterns = [path("fail/<int:status>/", fail), path("", include("okeysite.urls"))]
