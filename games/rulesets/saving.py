"""Storing a player's rule sets."""

import re
from collections.abc import Sequence
from itertools import chain, count

from django.db import transaction
from msgspec import json

from accounts.models import Player
from games.houserules.flow import Rule
from games.houserules.problem import invalid
from games.houserules.validation import MAX_NAME
from games.okey.translatable import N_
from games.rulesets.models import RuleSet

MAX_SETS_PER_PLAYER = 50


@transaction.atomic
def save_new(owner: Player, name: str, rules: Sequence[Rule]) -> RuleSet:
    """A name that the player has used already gets a number."""
    taken = names_locked(owner)
    if len(taken) >= MAX_SETS_PER_PLAYER:
        sentence = N_("You have %(most)s rule sets. Delete one to make room.")
        raise invalid(sentence, most=MAX_SETS_PER_PLAYER)
    saved = RuleSet(owner=owner, name=free_name(name, taken))
    saved.rules = rules
    saved.save()
    return saved


@transaction.atomic
def save_once(owner: Player, name: str, rules: Sequence[Rule], source: str = "") -> RuleSet:
    """A new set, unless this very request has made one. `source` is the code of what is copied."""
    names_locked(owner)
    alike = RuleSet.objects.filter(
        owner=owner, rules_json=json.encode(rules).decode(), status=RuleSet.Status.UNLISTED
    )
    for saved in alike.exclude(code=source):
        numbered = re.fullmatch(r"(.*) \([0-9]+\)", saved.name)
        if saved.name == name or (numbered and numbered[1] == name[: MAX_NAME - 5]):
            return saved
    return save_new(owner, name, rules)


@transaction.atomic
def save_changes(
    owner: Player, code: str, version: str, name: str, rules: Sequence[Rule]
) -> RuleSet:
    """Work on a `version` that has since been replaced or deleted becomes a set of its own."""
    taken = names_locked(owner)
    saved = RuleSet.objects.select_for_update().filter(owner=owner, code=code).first()
    if saved and (name, tuple(rules)) == (saved.name, saved.rules):
        return saved
    if saved is None or version != saved.version:
        return save_once(owner, name, rules, source=code)
    if name != saved.name and name in taken:
        raise invalid(N_("You already have a rule set with this name."))
    # What an admin published is what they read, not whatever it is edited into.
    if saved.status == RuleSet.Status.PUBLISHED:
        saved.status = RuleSet.Status.UNLISTED
    saved.name, saved.rules = name, rules
    saved.save()
    return saved


def free_name(name: str, taken: set[str]) -> str:
    numbered = (f"{name[: MAX_NAME - 5]} ({number})" for number in count(2))
    return next(other for other in chain([name], numbered) if other not in taken)


def names_locked(owner: Player) -> set[str]:
    Player.objects.select_for_update().get(pk=owner.pk)
    return set(RuleSet.objects.filter(owner=owner).values_list("name", flat=True))
