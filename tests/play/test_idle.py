"""A table is closed after a day of the site's time, not of the calendar's."""

from datetime import timedelta
from unittest.mock import patch

import pytest
from django.utils import timezone

from accounts.models import Player
from games.models import Table
from games.play import idle
from games.storage.offline import submit_now
from games.table.actions import SetPause
from games.table.options import NO_CLOCK
from tests.support.matches import deal_next, seated

pytestmark = pytest.mark.django_db


def running_table(**options):
    player = Player.objects.create_guest()
    deal_next(table_id := seated([player], **options))
    return table_id, player.public_id


def keep_up(*, after, hours, attended=(), workers=1):
    start = timezone.now() + after
    for minutes in range(0, int(hours * 60), idle.UPKEEP_MINUTES):
        with patch("django.utils.timezone.now", return_value=start + timedelta(minutes=minutes)):
            for _ in range(workers):
                idle.count_idle_time(attended)
    idle.close_forgotten()


def stage_of(table_id):
    return Table.objects.get(id=table_id).stage


def test_time_in_which_the_site_was_down_does_not_count_and_two_workers_count_once():
    table_id, _ = running_table()

    keep_up(after=timedelta(days=400), hours=13, workers=2)
    assert stage_of(table_id) == "playing"
    keep_up(after=timedelta(days=800), hours=11)

    assert stage_of(table_id) == "closed"


def test_a_paused_or_attended_table_is_kept():
    (paused, person), (attended, _), (forgotten, _) = (running_table() for _ in range(3))
    submit_now(paused, SetPause(person, paused=True))

    keep_up(after=timedelta(0), hours=25, attended=[attended])

    assert [*map(stage_of, (paused, attended, forgotten))] == ["playing", "playing", "closed"]


def test_a_table_without_a_clock_waits_for_a_month():
    table_id, _ = running_table(private=True, timeouts=NO_CLOCK)
    Table.objects.update(idle_minutes=idle.CLOSED_AFTER_MINUTES - 30)

    keep_up(after=timedelta(days=29), hours=1)
    assert stage_of(table_id) == "playing"
    keep_up(after=timedelta(days=30), hours=1)

    assert stage_of(table_id) == "closed"
