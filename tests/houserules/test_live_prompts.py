"""Prompts over real sockets, across whatever can happen to a connection or a worker."""

import json

import pytest

from tests.houserules.tables import flow
from tests.support.client import Refused
from tests.support.deals import deal

ASK = flow(
    "on-round-start",
    ("confirm", {"player": "{1.starter}", "text": "Çay?"}),
    ("only-if", {"condition": "{2.result}"}),
    ("add-points", {"players": "{1.starter}", "amount": 7}),
)


async def asked_at(site, **options):
    options = {"speed": "slow", "deals": [deal("r1")], "house_rules": [json.dumps(ASK)], **options}
    [player] = await site.table(bots=3, **options)
    return player, await player.event("okey_prompt")


async def hold(player):
    """Stops the clock, so that however slow a restart is it cannot time the prompt out."""
    assert (await player.pause())[0] == "game_paused"


async def answer_again(player, prompt, url):
    await player.attach(url)
    await player.join(player.game)
    again = await player.event("okey_prompt")
    assert (again["prompt"], again["text"]) == (prompt["prompt"], "Çay?")
    await player.pause("resume")
    assert await player.discard("r1") == "wrong_phase"
    assert await player.act("okey_answer", prompt=prompt["prompt"], choice=0) == "ok"
    assert (await player.event("okey_rule_fired"))["effects"] == [("points", 1, 7)]
    assert await player.discard("r1") == "ok"


async def test_a_prompt_survives_a_new_connection(site):
    player, prompt = await asked_at(site)
    await hold(player)

    player.drop()

    await answer_again(player, prompt, site.socket_url())


async def test_a_prompt_survives_a_restart(fresh_site):
    player, prompt = await asked_at(fresh_site)
    await hold(player)

    fresh_site.restart()

    await answer_again(player, prompt, fresh_site.socket_url())


@pytest.mark.slow
async def test_a_prompt_survives_a_change_of_worker(cluster):
    site = cluster(2)
    player, prompt = await asked_at(site)
    await hold(player)

    site.kill(0)

    await answer_again(player, prompt, site.socket_url(1))


@pytest.mark.slow
async def test_an_unanswered_prompt_takes_its_default(site):
    player, prompt = await asked_at(site, speed="fast")

    await player.event("okey_rule_answered")

    assert prompt["expires_in"] == 5000
    assert await player.discard("r1") == "ok"
    assert player.events("okey_rule_fired") == []


async def test_bots_answer_and_the_table_is_marked_and_unrated(site):
    player, prompt = await asked_at(site, house_rules=["pass-right"], bot_delay=0, deals=[])
    await player.act("okey_answer", prompt=prompt["prompt"], choice=0)

    passes = (await player.event("okey_rule_fired"))["effects"]

    assert [bool(tiles) for *_, tiles in passes] == [True, False, False, True]
    assert passes[0][4] == prompt["choices"][:1]
    info = player.events("okey_game_info")[-1]
    [(name, _, reveals)] = info["house_rules"]
    assert (name, reveals, info["rated"]) == ("Pass a tile to the right", True, False)


async def test_a_match_keeps_its_rules_when_the_saved_set_goes(site):
    player = await site.player()
    code = site.shell(
        "from accounts.models import Player; from games.rulesets import saving, listing;"
        f"owner = Player.objects.get(public_id={player.id!r});"
        "print(saving.save_new(owner, 'Ours', listing.presets()[0].rules).code)"
    ).split()[-1]
    game = await player.create(house_rules=["Ours"])

    site.sql(f"DELETE FROM rulesets_ruleset WHERE code = '{code}'")

    await player.watch(game)
    [(name, _, _)] = (await player.event("okey_game_info"))["house_rules"]
    assert name == "Discarding the okey costs points"
    with pytest.raises(Refused, match="no rule set called “Ours”"):
        await player.create(house_rules=["Ours"])
