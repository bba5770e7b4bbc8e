"""Saves that come twice, or from a tab that has fallen behind."""

import re
from collections.abc import Sequence

from django.db import transaction
from msgspec import json

from accounts.models import Player
from games.houserules.flow import Rule
from games.houserules.validation import MAX_NAME
from games.rulesets.models import RuleSet
from games.rulesets.saving import save_changes, save_new


@transaction.atomic
def save_once(owner: Player, name: str, rules: Sequence[Rule], source: str = "") -> RuleSet:
    """A new set, unless this very request has made one. `source` is the code of what is copied."""
    Player.objects.select_for_update().get(pk=owner.pk)
    alike = RuleSet.objects.filter(
        owner=owner, rules_json=json.encode(rules).decode(), status=RuleSet.Status.UNLISTED
    )
    for saved in alike.exclude(code=source):
        numbered = re.fullmatch(r"(.*) \([0-9]+\)", saved.name)
        if saved.name == name or (numbered and numbered[1] == name[: MAX_NAME - 5]):
            return saved
    return save_new(owner, name, rules)


@transaction.atomic
def save_edit(
    owner: Player, code: str, version: str | None, name: str, rules: Sequence[Rule]
) -> RuleSet:
    """Work on a `version` that has since been replaced or deleted becomes a set of its own."""
    Player.objects.select_for_update().get(pk=owner.pk)
    saved = RuleSet.objects.select_for_update().filter(owner=owner, code=code).first()
    if saved and (name, tuple(rules)) == (saved.name, saved.rules):
        return saved
    if saved and version in (None, saved.version):
        return save_changes(owner, code, name, rules)
    return save_once(owner, name, rules, source=code)
