from django.apps import AppConfig
from django.db.models.signals import post_delete


class FriendsConfig(AppConfig):
    name = "games.friends"

    def ready(self) -> None:
        from accounts.signals import guest_left
        from games.friends.inheritance import pass_on_relations
        from games.friends.invitations import give_up_seat

        guest_left.connect(pass_on_relations)
        # Also when an invitation goes with its host's account.
        post_delete.connect(give_up_seat, sender=self.get_model("Invitation"))
