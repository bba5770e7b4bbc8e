from django.apps import AppConfig, apps
from django.db.models.signals import post_delete, post_save
from django.utils.translation import gettext_lazy as _


class ClubsConfig(AppConfig):
    name = "games.clubs"
    verbose_name = _("Clubs")

    def ready(self) -> None:
        from games.clubs import codes, nights
        from games.tournaments.clubs import answer_with

        answer_with(nights.Answers())
        post_save.connect(
            codes.end_with_password_or_rights, sender=apps.get_model("accounts", "Player")
        )
        post_delete.connect(codes.end_with_membership, sender=self.get_model("Membership"))
        post_delete.connect(nights.release_tournaments, sender=self.get_model("Club"))
