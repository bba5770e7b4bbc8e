"""A table's game and rules in words, for pages that have no socket."""

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models.labels import GAME_TYPES
from games.okey.rules import GameType
from games.table.declared import DECLARED, NO_CLOCK, differences
from games.table.options import Options

register = template.Library()


@register.filter
def game_name(options: Options) -> str:
    return _("101 Okey") if options.rules.is_yuzbir else _("Classic Okey")


@register.filter
def rules_in_words(options: Options) -> str:
    changed, count, game = differences(options), options.last_round or 0, options.rules.game_type
    rounds = ngettext("%(count)d round", "%(count)d rounds", count) % {"count": count}
    words = [
        "" if game in (GameType.STANDARD, GameType.YUZBIR) else str(dict(GAME_TYPES)[game]),
        rounds if count else "",
        *(
            _(declared.option.changed) % {"value": changed[declared.name]}
            for declared in (*DECLARED, NO_CLOCK)
            if declared.name in changed and declared.option.changed
        ),
        _("House rules") if options.house_rules else "",
        _("Prepared deals") if options.deals else "",
    ]
    return " · ".join(filter(None, words))
