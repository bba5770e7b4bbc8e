"""Tournaments on the pages of features that know nothing of them."""

from django import template

from games.scoresheets.models import Sheet
from games.tournaments.models import Tournament

register = template.Library()


@register.simple_tag
def tournament_of(sheet: Sheet) -> Tournament | None:
    return Tournament.objects.filter(matches__sheet=sheet).first()
