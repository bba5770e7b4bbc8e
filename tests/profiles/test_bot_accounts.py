import pytest

from accounts.models import Notice, Player
from accounts.people import people_by_id, person_of
from games.models import Table
from games.moderation.sanctions import mark_as_bot
from games.protocol.players import is_rated, player_info
from games.table.lobby_games import CLASSIC_LOBBY_GAME
from tests.support.matches import deal_next, played, seated, state

pytestmark = pytest.mark.django_db


def test_an_account_declares_itself_and_is_labelled_for_good(browser_of):
    client = browser_of(Player.objects.create_user("Kurnaz"))
    assert "cannot be undone" in client.get("/accounts/bot/").text
    assert not Player.objects.get().is_bot

    client.post("/accounts/bot/")
    assert Notice.objects.filter(kind="person").count() == 1
    client.post("/accounts/settings/", {"display_name": "Usta"})

    person = person_of(Player.objects.get())
    assert (person.name, player_info(person)[-1]) == ("Usta (bot)", True)
    assert client.get("/players/Usta (bot)/").status_code == 200


def test_it_is_too_late_from_the_first_deal_of_a_rated_match(four, browser_of):
    deal_next(seated(four))

    assert "has played a rated match" in browser_of(four[0]).post("/accounts/bot/").text
    assert not Player.objects.filter(is_bot=True).exists()


def test_a_match_with_a_bot_account_is_unrated(four):
    mark_as_bot(four[0])

    table_id = played(four)

    assert not Table.objects.get(pk=table_id).rated and not four[1].ratings.exists()
    assert not is_rated(state(table_id), people_by_id(player.public_id for player in four))


def test_a_marked_player_leaves_the_leaderboard(four, browser_of):
    played(four)
    admin = browser_of(Player.objects.create_superuser("Patron"))
    action = {"action": "mark_as_bot", "_selected_action": four[0].pk, "confirmed": "yes"}

    admin.post("/admin/accounts/player/", action)

    listed = {rating.player for rating in admin.get("/leaderboard/").context["page"]}
    assert listed == set(four[1:])


async def test_a_bot_account_plays_at_a_table_but_not_in_the_lobby_game(site):
    [token] = site.tokens("Makine")
    site.sql("UPDATE accounts_player SET is_bot = true WHERE username = 'Makine'")
    bot = await site.player(token=token)

    await bot.send("join_game", CLASSIC_LOBBY_GAME)

    assert "A bot account plays only" in str(await bot.wait("error"))
    await bot.join(await bot.create(bots=3))
