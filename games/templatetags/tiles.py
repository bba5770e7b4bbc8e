"""Draw tiles in a template, with no script: `{% tiles "r1r2r3 g7b7l7" okey="b5" %}`."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.okey.notation import parse_groups
from games.okey.tiles import FALSE_JOKER, Tile

register = template.Library()


def _spoken(tile: Tile, okey: str, *, yellow: bool) -> str:
    if tile == okey:
        return _("okey")
    if tile is FALSE_JOKER:
        return _("false joker")
    names = (
        _("red %(number)s"),
        _("blue %(number)s"),
        _("yellow %(number)s") if yellow else _("green %(number)s"),
        _("black %(number)s"),
    )
    return names[tile.colour] % {"number": tile.number}


@register.simple_tag(takes_context=True)
def tiles(context: template.Context, notation: str, okey: str = "") -> SafeString:
    """One picture a group, which a screen reader names tile by tile."""
    request = context.get("request")
    yellow = request is not None and request.COOKIES.get("colour") == "yellow"
    rows = (
        (
            ", ".join(_spoken(tile, okey, yellow=yellow) for tile in group),
            format_html_join(
                "",
                '<span class="tile{}" data-tile="{}">{}<i></i></span>',
                ((" is-okey" if tile == okey else "", tile, tile.number or "") for tile in group),
            ),
        )
        for group in parse_groups(notation)
    )
    return format_html(
        '<span class="tile-groups">{}</span>',
        format_html_join("", '<span class="tile-row" role="img" aria-label="{}">{}</span>', rows),
    )
