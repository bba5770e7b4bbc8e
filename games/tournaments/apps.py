from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TournamentsConfig(AppConfig):
    name = "games.tournaments"
    verbose_name = _("Tournaments")

    def ready(self) -> None:
        from accounts.signals import guest_left
        from games.tournaments.entries import pass_on

        guest_left.connect(pass_on)
