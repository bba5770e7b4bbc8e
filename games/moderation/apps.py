from typing import Any

from django.apps import AppConfig, apps
from django.db.models.signals import post_migrate, post_save
from django.utils.translation import gettext_lazy as _

MODERATORS = "Moderators"
MODERATORS_MAY = {
    "accounts": ["view_player", "change_player", "view_notice", "add_notice"],
    "games": ["view_table", "change_table", "view_roundresult", "view_chatmessage"],
    "moderation": ["view_report", "change_report"],
}


class ModerationConfig(AppConfig):
    name = "games.moderation"
    verbose_name = _("Moderation")

    def ready(self) -> None:
        from accounts.signals import guest_left
        from games.moderation.inheritance import pass_on_mutes
        from games.moderation.reports import forget_deleted_speaker

        guest_left.connect(pass_on_mutes)
        post_save.connect(forget_deleted_speaker, sender=apps.get_model("accounts", "Player"))
        # By the turn of `auth`, which is listed later, this site's permissions exist.
        post_migrate.connect(_create_moderators_group, sender=apps.get_app_config("auth"))


def _create_moderators_group(**signal: Any) -> None:
    try:
        groups = signal.get("apps", apps).get_model("auth", "Group").objects
        permissions = signal.get("apps", apps).get_model("auth", "Permission").objects
    except LookupError:  # only some apps have been migrated
        return
    group, created = groups.get_or_create(name=MODERATORS)
    if created:
        for app, codenames in MODERATORS_MAY.items():
            granted = permissions.filter(content_type__app_label=app, codename__in=codenames)
            group.permissions.add(*granted)
