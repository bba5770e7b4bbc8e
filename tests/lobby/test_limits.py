import pytest

from games.lobby.listing import MAX_LISTED, public_listing
from games.lobby.requests import create
from games.okey.refusal import RefusedError
from games.storage.creating import create_table
from games.storage.seats import MAX_OPEN_TABLES
from games.table.options import Options


def test_waiting_tables_per_creator(django_user_model):
    creator = django_user_model.objects.create_guest()
    for _ in range(MAX_OPEN_TABLES):
        create(Options(), [], creator.pk)

    with pytest.raises(RefusedError, match="TOO_MANY_TABLES"):
        create(Options(), [], creator.pk)


def test_the_table_list_stops_at_its_limit(db):
    listed = []
    for _ in range(MAX_LISTED + 1):
        create_table(Options())
        listed.append(len(public_listing()))

    assert listed[-3:] == [MAX_LISTED - 1, MAX_LISTED, MAX_LISTED]
