from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        from accounts.signals import guest_left
        from games.play.guests import pass_seats_on

        guest_left.connect(pass_seats_on)
