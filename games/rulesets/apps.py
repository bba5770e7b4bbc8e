from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from accounts.signals import guest_left


class RuleSetsConfig(AppConfig):
    name = "games.rulesets"
    verbose_name = _("House rules")

    def ready(self) -> None:
        from games.rulesets.inheritance import pass_on_rule_sets  # needs the models

        guest_left.connect(pass_on_rule_sets)
