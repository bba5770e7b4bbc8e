"""`{% qr_code path %}` shows a page of this site as a QR code; `{% site_link path %}` as text."""

import segno
from django import template
from django.conf import settings
from django.utils.html import format_html
from django.utils.translation import gettext as _

register = template.Library()

SIDE_PX = 240


@register.simple_tag(takes_context=True)
def site_link(context: template.RequestContext, path: str) -> str:
    if settings.SITE_URL:
        return f"{settings.SITE_URL}{path}"
    return context.request.build_absolute_uri(path)


@register.simple_tag(takes_context=True)
def qr_code(context: template.RequestContext, path: str) -> str:
    # Black on white in either theme, because many cameras cannot read the reverse.
    image = segno.make_qr(site_link(context, path)).svg_data_uri(light="#fff", omitsize=True)
    tag = '<img class="qr-code" src="{0}" alt="{1}" width="{2}" height="{2}">'
    return format_html(tag, image, _("QR code"), SIDE_PX)
