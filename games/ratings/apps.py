from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RatingsConfig(AppConfig):
    name = "games.ratings"
    verbose_name = _("Ratings")

    def ready(self) -> None:
        from games.live.signals import match_ended
        from games.ratings.matches import rate_match

        match_ended.connect(rate_match)
