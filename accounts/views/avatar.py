from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.avatars import avatar_svg


@require_safe
@cache_control(public=True, max_age=30 * 24 * 3600)
def avatar(request: HttpRequest, public_id: str) -> HttpResponse:
    return HttpResponse(avatar_svg(public_id), content_type="image/svg+xml")
