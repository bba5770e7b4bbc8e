"""The log in the database."""

from random import Random

import pytest

from games import models
from games.storage import store
from games.storage.summaries import insert_table
from games.table.actions import Sit
from games.table.decide import decide
from games.table.options import Options
from games.table.state import new_table
from tests.table.driver import Match

pytestmark = pytest.mark.django_db


def sitting_down(table_id, person):
    table = new_table(Options())
    draft = decide(table, Sit(person), 0, Random(0))
    return store.write_of(table_id, table, draft.entry(), draft.steps)


def test_one_entry_wins_each_seq_within_a_batch_and_between_batches():
    insert_table(1, Options())
    insert_table(2, Options())

    assert store.append([sitting_down(1, "ann"), sitting_down(1, "ben")]) == [True, False]
    assert store.append([sitting_down(1, "cem"), sitting_down(2, "cem")]) == [False, True]

    assert [store.load(table_id)[0].chairs[0].person for table_id in (1, 2)] == ["ann", "cem"]


def test_loading_needs_nothing_before_the_last_deal_and_a_running_round_has_no_book():
    match = Match(bots=3)
    match.finish_round()
    match.wait()
    match.step()
    insert_table(1, match.table.options)
    table = new_table(match.table.options)
    for entry, steps in match.log:
        store.append([store.write_of(1, table, entry, steps)])
        table = steps[-1][2]
    assert store.load_round(1, 1)
    assert store.load_round(1, 2) is None

    models.Entry.objects.filter(seq__lt=models.Entry.objects.get(deal=2).seq).delete()

    assert store.load(1)[0] == match.table


def test_an_entry_of_a_later_release_is_not_guessed_at():
    insert_table(1, Options())
    store.append([sitting_down(1, "ann")])
    models.Entry.objects.update(format=2)

    with pytest.raises(ValueError, match="format 1, not 2"):
        store.load(1)
