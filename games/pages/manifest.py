"""What puts the site on a phone's home screen."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.models import SiteSettings


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = (("icon", 192, "any"), ("icon", 512, "any"), ("icon-maskable", 512, "maskable"))
    return JsonResponse(
        {
            "name": SiteSettings.current().name,
            "description": _("Classic Okey and 101, with friends or bots. Free, and without ads."),
            "start_url": reverse("lobby"),
            "display": "standalone",
            "background_color": "#143f30",
            "theme_color": "#1e5c44",
            "icons": [
                {
                    # Unversioned, or phones would take each upgrade for a change of icon.
                    "src": f"{settings.STATIC_URL}icons/{name}-{size}.png",
                    "sizes": f"{size}x{size}",
                    "type": "image/png",
                    "purpose": purpose,
                }
                for name, size, purpose in icons
            ],
        },
        content_type="application/manifest+json",
    )
