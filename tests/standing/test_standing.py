import pytest

from accounts.deletion import delete_account
from games.models import Table
from games.okey.rules import GameType, Rules
from games.standing import tables, tally
from games.standing.models import StandingTable
from games.storage.offline import submit_now
from games.table.actions import Act, Leave, Rematch, Sit
from games.table.options import Options
from tests.support.matches import deal_next, finish, seated, state


@pytest.fixture
def standing(four):
    return tables.create(four[0], "Salı <b>akşamı</b>", Options(rounds=1))


def play(standing, players, winner=0):
    for player in players:
        table_id = tables.match_for(standing, player)
        submit_now(table_id, Sit(player.public_id))
    deal_next(table_id, winner)
    finish(table_id, winner)
    return table_id


def score(standing):
    return [(line.player.username, line.won, line.played) for line in tally.lines(standing)]


def test_the_link_gives_the_current_match_and_then_the_next(standing, four, browser_of):
    link = f"{standing.get_absolute_url()}play/"
    assert len({browser_of(player).get(link).url for player in four}) == 1
    first = play(standing, four)
    assert tables.match_for(standing, four[0]) == first  # they may yet ask for a rematch

    for player in four:
        submit_now(first, Leave(player.public_id))
    second = play(standing, four, winner=1)

    assert second != first and Table.objects.get(pk=second).name == standing.name
    assert score(standing)[:3] == [("Ayşe", 1, 2), ("Şükrü", 1, 2), ("IŞIK", 0, 2)]


def test_a_rematch_is_the_current_match_and_counts(standing, four):
    first = play(standing, four)
    for player in four:
        submit_now(first, Act(player.public_id, Rematch()))

    assert play(standing, four) == state(first).rematch_table
    assert score(standing)[0] == ("Ayşe", 2, 2)


def test_only_its_maker_keeps_a_table_and_its_rules_are_saved(four, browser_of):
    rules = Rules(GameType.YUZBIR, partners=True, opening_points=51)
    table_id = seated(four[:2], rules=rules, rounds=3, bots=0)
    page, maker, stranger = f"/standing/from/{table_id}/", *map(browser_of, four[:2])
    assert stranger.post(page, {"name": "Mine"}).status_code == 404

    links = {maker.post(page, {"name": "Salı"}).url for _ in range(2)}

    standing = StandingTable.objects.get()
    assert links == {standing.get_absolute_url()}
    assert (standing.options.rules, standing.options.rounds) == (rules, 3)
    assert standing.key in maker.get(f"/t/{table_id}/").text
    assert standing.key not in stranger.get(f"/t/{table_id}/").text
    assert tables.match_for(standing, four[2]) == table_id


def test_looking_opens_no_table_and_names_stay_text(standing, client):
    page = client.get(standing.get_absolute_url()).text

    assert "Salı &lt;b&gt;" in page and "<b>" not in page and "What is your name?" in page
    assert not Table.objects.exists()


def test_only_the_owner_renames_and_deletes(standing, four, browser_of):
    play(standing, four)
    link, owner, member = standing.get_absolute_url(), *map(browser_of, four[:2])
    assert member.post(f"{link}rename/", {"name": "Mine"}).status_code == 404
    member.post(f"{link}remove/")
    owner.post(f"{link}rename/", {"name": "Cuma"})
    assert "Cuma" in owner.get("/").text and "Cuma" not in member.get("/standing/").text

    owner.post(f"{link}remove/")
    assert owner.get(link).status_code == 404


def test_the_circle_outlasts_its_maker(standing, four, browser_of):
    play(standing, four)
    exported = browser_of(four[0]).get("/accounts/export/").json()["standing_tables"]
    assert exported == [{"name": standing.name, "played": 1, "won": 1}]
    delete_account(four[0])

    assert [name for name, _, _ in score(standing)] == ["Şükrü", "IŞIK", "Çağrı"]
