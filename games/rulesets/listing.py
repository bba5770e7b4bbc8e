"""Finding rule sets: the presets, the published ones and a player's own."""

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext
from msgspec import Struct
from msgspec.structs import replace

from games.houserules.flow import Action, Rule
from games.houserules.presets import PRESETS, REPLACED_BY_SWITCHES
from games.houserules.secrecy import can_reveal
from games.rulesets.models import RuleSet

MAX_PUBLISHED_LISTED = 100


class ListedSet(Struct, frozen=True):
    """A preset or a saved set, as pages show it."""

    code: str
    name: str
    rules: tuple[Rule, ...]
    variant: str = ""
    summary: str = ""
    saved: RuleSet | None = None

    @property
    def url(self) -> str:
        return reverse("rulesets:detail", args=[self.code])

    @property
    def reveals(self) -> bool:
        return any(map(can_reveal, self.rules))

    def is_owned_by(self, player_pk: int | None) -> bool:
        return self.saved is not None and self.saved.owner_id == player_pk


def presets() -> list[ListedSet]:
    """Those that are offered, in the reader's language."""
    return [_preset(code) for code in PRESETS if code not in REPLACED_BY_SWITCHES]


def published() -> list[ListedSet]:
    rows = RuleSet.objects.filter(status=RuleSet.Status.PUBLISHED)
    return list(map(_shelved, rows[:MAX_PUBLISHED_LISTED]))


def owned_by(player_pk: int | None) -> list[ListedSet]:
    return list(map(_shelved, RuleSet.objects.filter(owner=player_pk))) if player_pk else []


def by_code(code: str, player_pk: int | None, *, withdrawn_too: bool = False) -> ListedSet | None:
    if code in PRESETS:
        return _preset(code)
    if not (code.isascii() and code.isalnum()):
        return None
    rows = RuleSet.objects.all() if withdrawn_too else readable_by(player_pk)
    saved = rows.filter(code=code).first()
    return _shelved(saved) if saved else None


def readable_by(player_pk: int | None) -> QuerySet[RuleSet]:
    return RuleSet.objects.filter(~Q(status=RuleSet.Status.WITHDRAWN) | Q(owner=player_pk))


def _preset(code: str) -> ListedSet:
    preset = PRESETS[code]
    rule = _translated(preset.rule)
    return ListedSet(code, rule.name, (rule,), preset.variant, gettext(preset.summary))


def _shelved(saved: RuleSet) -> ListedSet:
    return ListedSet(saved.code, saved.name, saved.rules, saved=saved)


def _translated(rule: Rule) -> Rule:
    def translate(action: Action) -> Action:
        text = action.params.get("text")
        if not isinstance(text, str):
            return action
        return replace(action, params=action.params | {"text": gettext(text)})

    return Rule(gettext(rule.name), tuple(map(translate, rule.flow)))
