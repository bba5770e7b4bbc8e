from django import template
from django.contrib.admin.models import LogEntry
from django.utils.translation import gettext

from accounts.people import people_by_id

register = template.Library()


@register.filter
def in_words(entry: LogEntry) -> str:
    """Actions are recorded as an English sentence, and after a colon the public id they concern."""
    if not entry.change_message or entry.change_message.startswith("["):  # one of Django's own
        return entry.get_change_message()
    sentence, _, person = entry.change_message.partition(": ")
    words = gettext(sentence)
    return f"{words}: {people_by_id([person])[person].name}" if person else words
