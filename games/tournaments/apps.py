from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "games.tournaments"

    def ready(self) -> None:
        from accounts.signals import guest_left
        from games.tournaments.entries import pass_on

        guest_left.connect(pass_on)
