from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RatingsConfig(AppConfig):
    name = "games.ratings"
    verbose_name = _("Ratings")

    def ready(self) -> None:
        from games.ratings.postponing import rate_or_postpone
        from games.storage.signals import match_ended

        match_ended.connect(rate_or_postpone)
