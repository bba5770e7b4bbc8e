from django.apps import AppConfig


class StandingConfig(AppConfig):
    name = "games.standing"

    def ready(self) -> None:
        from games.standing import tally
        from games.storage.signals import match_ended, rematch_opened

        match_ended.connect(tally.count_match)
        rematch_opened.connect(tally.adopt_rematch)
