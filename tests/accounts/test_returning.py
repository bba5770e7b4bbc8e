"""The tokens of a crowd are given by the same rules as one page's."""

import pytest

from accounts.models import Player
from accounts.returning import first_tokens
from accounts.throttles import PAGE_TOKENS, Throttled
from accounts.tokens import identify

pytestmark = pytest.mark.django_db


def test_only_live_sessions_get_a_token(browser_of, django_assert_max_num_queries):
    players = [Player.objects.create_guest() for _ in range(24)]
    browsers = [browser_of(player) for player in players]
    keys = [browser.session.session_key for browser in browsers]
    browsers[0].session.delete(keys[0])
    Player.objects.filter(pk=players[1].pk).update(is_active=False)
    Player.objects.filter(pk=players[2].pk).update(password="changed elsewhere")

    with django_assert_max_num_queries(10):
        secrets = first_tokens([*keys, "unknown"])

    assert secrets[:3] + secrets[-1:] == [None] * 4
    found = identify(secrets[3:-1])
    assert [found[secret].player_pk for secret in secrets[3:-1]] == [p.pk for p in players[3:]]


def test_each_counts_against_the_players_limit(browser_of):
    player = Player.objects.create_guest()
    key = browser_of(player).session.session_key

    assert [bool(secret) for secret in first_tokens([key, key])] == [True, False]
    assert first_tokens([key]) == [None]
    for _ in range(PAGE_TOKENS.limit - 1):
        PAGE_TOKENS.spend(player.public_id)
    with pytest.raises(Throttled):
        PAGE_TOKENS.spend(player.public_id)
