from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RuleSetsConfig(AppConfig):
    name = "games.rulesets"
    verbose_name = _("House rules")
