"""A named set of house rules. Tables copy the rules, so nothing refers to these rows."""

import hashlib
import secrets
from collections.abc import Sequence

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from msgspec import json

from games.houserules.flow import Rule
from games.houserules.validation import MAX_NAME


def new_code() -> str:
    return secrets.token_hex(8)


class RuleSet(models.Model):
    class Status(models.TextChoices):
        UNLISTED = "unlisted", _("Shared by link")
        PUBLISHED = "published", _("Published")
        WITHDRAWN = "withdrawn", _("Withdrawn")

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="rule_sets", verbose_name=_("owner")
    )
    name = models.CharField(_("name"), max_length=MAX_NAME)
    # Knowing the code is what lets someone read an unlisted set.
    code = models.CharField(_("code"), max_length=16, unique=True, default=new_code, editable=False)
    status = models.CharField(
        _("status"), max_length=10, choices=Status, default=Status.UNLISTED, db_index=True
    )
    rules_json = models.TextField(editable=False)
    changed = models.DateTimeField(_("changed"), auto_now=True)

    class Meta:
        verbose_name = _("rule set")
        verbose_name_plural = _("rule sets")
        ordering = ["name", "pk"]
        constraints = [models.UniqueConstraint(fields=["owner", "name"], name="rule_set_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("rulesets:detail", args=[self.code])

    @property
    def version(self) -> str:
        """Changes with the name or the rules, and with nothing else."""
        return hashlib.sha256(f"{self.name}\n{self.rules_json}".encode()).hexdigest()[:16]

    @property
    def rules(self) -> tuple[Rule, ...]:
        return json.decode(self.rules_json, type=tuple[Rule, ...])

    @rules.setter
    def rules(self, rules: Sequence[Rule]) -> None:
        self.rules_json = json.encode(rules).decode()
