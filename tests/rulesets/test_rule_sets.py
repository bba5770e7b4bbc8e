"""Saved sets, through their pages."""

import json
from itertools import count

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import translation

from accounts.models import Player
from games.houserules.actions import ACTIONS
from games.houserules.files import MAX_FILE_BYTES
from games.houserules.presets import PRESETS
from games.houserules.validation import read_rules
from games.okey.refusal import RefusedError
from games.okey.rules import GameType, Rules
from games.protocol.refusals import SiteRefusal
from games.rulesets import editing, listing
from games.rulesets.models import RuleSet
from games.rulesets.resolve import resolve
from games.rulesets.saving import MAX_SETS_PER_PLAYER, save_new
from games.rulesets.trial import TRIAL_ROUNDS, try_out
from tests.houserules.tables import flow

pytestmark = pytest.mark.django_db

TAX = flow("on-round-start", ("add-points", {"players": [2], "amount": -3}))
BROKEN = flow("on-round-start", ("add-points", {"amount": 1}))
MARKUP = "<script>alert(1)</script>"


def signed_in(name, **flags):
    client = Client()
    client.player = Player.objects.create_user(name)
    Player.objects.filter(pk=client.player.pk).update(**flags)
    client.force_login(client.player)
    return client


@pytest.fixture
def ayse():
    return signed_in("ayse")


@pytest.fixture
def veli():
    return signed_in("veli")


@pytest.fixture
def saved(ayse):
    return save_new(ayse.player, "Köy", read_rules([{"name": "Tax", "flow": TAX}]))


def send(client, path, *rules, name="Köy"):
    return client.post(f"/house-rules/{path}", {"name": name, "rules": rules}, "application/json")


def save_path(saved):
    return f"{saved.code}/save/?version={saved.version}"


def upload(client, content, name="rules.json"):
    file = SimpleUploadedFile(name, content)
    return client.post("/house-rules/import/", {"file": file}, follow=True)


def refusal(items, player):
    with pytest.raises(RefusedError) as refused:
        resolve(items, player.pk, GameType.STANDARD)
    assert refused.value.reason is SiteRefusal.INVALID_FLOW
    return refused.value.sentence % refused.value.details


def test_saving_and_editing(ayse):
    url = send(ayse, "save/", TAX).json()["url"]
    saved = RuleSet.objects.get()
    assert (url, saved.name, saved.rules) == (saved.get_absolute_url(), "Köy", read_rules([TAX]))

    send(ayse, save_path(saved), TAX, TAX, name="Kasaba")

    saved = RuleSet.objects.get()
    assert (saved.name, len(saved.rules)) == ("Kasaba", 2)


def test_an_invalid_set_is_refused_at_its_param_and_changes_nothing(ayse, saved):
    response = send(ayse, save_path(saved), TAX, BROKEN)

    expected = [{"rule": 1, "action": 2, "param": "players", "text": "This is required."}]
    assert (response.status_code, response.json()["problems"]) == (400, expected)
    assert send(ayse, "check/", TAX, BROKEN).json()["problems"] == expected
    assert RuleSet.objects.get().rules == saved.rules


def test_names_are_a_players_own(ayse, veli, saved):
    send(ayse, "save/", TAX)
    send(veli, "save/", TAX)
    assert sorted(RuleSet.objects.values_list("name", flat=True)) == ["Köy", "Köy", "Köy (2)"]

    assert send(ayse, save_path(saved), TAX, name="Köy (2)").status_code == 400
    assert send(ayse, "save/", TAX, name="").status_code == 400


def test_the_link_lets_others_read_and_copy_but_not_change(veli, saved):
    url = saved.get_absolute_url()
    assert "Köy" in Client().get(url).text
    assert "Köy" not in veli.get("/house-rules/").text
    assert veli.get(f"{url}edit/").status_code == 404
    assert veli.post(f"{url}delete/").status_code == 404
    assert send(Client(), f"{saved.code}/save/", TAX).status_code == 403

    veli.post(f"{url}copy/")
    send(veli, save_path(saved), TAX, TAX, name="Mine")

    assert RuleSet.objects.get(owner=veli.player, name="Köy").rules == saved.rules
    assert RuleSet.objects.get(pk=saved.pk).rules == saved.rules


def save_from_a_tab(client, saved, version, *rules):
    return send(client, f"{saved.code}/save/?version={version}", *rules).json()["url"]


def test_saving_from_an_older_tab_keeps_both_versions_and_says_so(ayse, saved):
    version = ayse.get(f"{saved.get_absolute_url()}edit/").context["data"]["version"]
    newer = [save_from_a_tab(ayse, saved, version, TAX, TAX) for _ in range(2)]

    older = [save_from_a_tab(ayse, saved, version, TAX, TAX, TAX) for _ in range(2)]

    assert newer == [saved.get_absolute_url()] * 2
    assert older[0] == older[1]
    assert [(s.name, len(s.rules)) for s in RuleSet.objects.all()] == [("Köy", 2), ("Köy (2)", 3)]
    assert "your version is saved as “Köy (2)”" in ayse.get(older[0]).text


def test_a_tab_that_names_no_version_overwrites_nothing(ayse, saved):
    send(ayse, f"{saved.code}/save/", TAX, TAX)

    assert [(s.name, len(s.rules)) for s in RuleSet.objects.all()] == [("Köy", 1), ("Köy (2)", 2)]


def test_a_repeat_gives_one_result(ayse, saved):
    url = saved.get_absolute_url()
    for _ in range(2):
        send(ayse, "save/", TAX, name="New")
        ayse.post(f"{url}copy/")
        ayse.post("/house-rules/renkli/copy/")
        upload(ayse, json.dumps(TAX).encode(), "File.json")

    names = sorted(RuleSet.objects.values_list("name", flat=True))
    assert names == ["File", "Köy", "Köy (2)", "New", PRESETS["renkli"].rule.name]
    assert [ayse.post(f"{url}delete/").status_code for _ in range(2)] == [302, 302]


def test_an_empty_rule_is_explained(ayse):
    [problem] = send(ayse, "save/", TAX, {"name": "", "flow": []}).json()["problems"]

    assert (problem["rule"], problem["text"][:19]) == (1, "This rule is empty.")


def test_a_large_set_is_judged_like_a_small_one(ayse):
    long = flow("on-open", *[("announce", {"text": "x" * 200})] * 40)

    assert send(ayse, "check/", long).json() == {"problems": [], "reveals": [False]}
    assert send(ayse, "check/", long, BROKEN).json()["problems"][0]["param"] == "players"


@pytest.mark.parametrize(("count", "names"), [(1, ["Çay"]), (2, ["Çay (1)", "Çay (2)"])])
def test_an_unnamed_rule_plays_under_its_sets_name(ayse, count, names):
    saved = save_new(ayse.player, "Çay", read_rules([TAX] * count))

    assert [rule.name for rule in resolve([saved.code], ayse.player.pk, GameType.STANDARD)] == names


def test_a_trial_tells_why_a_rule_never_fired():
    rules = (PRESETS["okey-discard"].rule, PRESETS["opening-discard"].rule)
    steps = count()

    okey, opening = try_out(rules, Rules(), 1, lambda: next(steps) > 600).rules

    assert (okey.fired, okey.stopped) == (0, {3: okey.runs})
    assert okey.runs > opening.runs == 0


def test_deleting(ayse, saved):
    ayse.post(f"{saved.get_absolute_url()}delete/")

    assert ayse.get(saved.get_absolute_url()).status_code == 404


@pytest.mark.parametrize("code", PRESETS)
def test_a_preset_exports_and_imports_as_an_ordinary_set(ayse, code):
    upload(ayse, ayse.get(f"/house-rules/{code}/export/").content)

    assert RuleSet.objects.get().rules == (PRESETS[code].rule,)


def test_a_bare_flow_is_named_after_its_file(ayse):
    upload(ayse, b"\xef\xbb\xbf// ours\r\n" + json.dumps(TAX).encode(), "Bizim köy.json")

    assert RuleSet.objects.get().name == "Bizim köy"


def test_a_bad_import_says_where(ayse):
    page = upload(ayse, json.dumps(BROKEN).encode()).text
    assert "Rule 1, action 2, param “players”: This is required." in page
    assert "larger than 512 KiB" in upload(ayse, b" " * (MAX_FILE_BYTES + 1)).text
    assert not RuleSet.objects.exists()


def test_text_stays_text(ayse):
    rule = {"name": MARKUP, "flow": flow("on-open", ("announce", {"text": MARKUP}))}
    url = send(ayse, "save/", rule, name=MARKUP).json()["url"]
    admin = signed_in("admin", is_staff=True, is_superuser=True)
    change = f"/admin/rulesets/ruleset/{RuleSet.objects.get().pk}/change/"

    for response in [*map(ayse.get, ["/", "/house-rules/", url, f"{url}edit/"]), admin.get(change)]:
        assert "alert(1)" in response.text
        assert MARKUP not in response.text


def test_the_number_of_sets_a_player_keeps(ayse):
    for _ in range(MAX_SETS_PER_PLAYER - 1):
        save_new(ayse.player, "x" * 80, read_rules([TAX]))

    assert [send(ayse, "save/", TAX, name=name).status_code for name in "ab"] == [200, 400]


def test_the_number_of_published_sets_listed(ayse):
    for number in range(listing.MAX_PUBLISHED_LISTED + 1):
        assert len(listing.published()) == number
        RuleSet.objects.create(owner=ayse.player, name=number, status="published", rules_json="[]")

    assert len(listing.published()) == listing.MAX_PUBLISHED_LISTED


def test_an_admin_publishes_and_withdraws(ayse, veli, saved):
    admin = signed_in("admin", is_staff=True, is_superuser=True)

    def mark(action):
        admin.post("/admin/rulesets/ruleset/", {"action": action, "_selected_action": saved.pk})

    assert "no rule set called “Köy”" in refusal(["Köy"], veli.player)
    mark("publish")
    assert saved.code in veli.get("/house-rules/").text
    assert saved.code in veli.get("/").text
    assert resolve(["Köy"], veli.player.pk, GameType.STANDARD) == saved.rules

    mark("withdraw")
    assert saved.code not in veli.get("/").text
    assert "no rule set" in refusal([saved.code], veli.player)
    url = saved.get_absolute_url()
    assert [c.get(url).status_code for c in (veli, Client(), ayse, admin)] == [404, 404, 200, 200]


@pytest.mark.parametrize(
    ("before", "after"), [("published", "unlisted"), ("withdrawn", "withdrawn")]
)
def test_editing_never_leaves_unread_rules_published(ayse, saved, before, after):
    RuleSet.objects.update(status=before)

    send(ayse, save_path(saved), TAX, TAX)

    assert RuleSet.objects.get().status == after


def test_a_table_takes_text_presets_codes_and_names_in_order(ayse, saved):
    rules = resolve(
        [json.dumps(TAX), "renkli", saved.code, "Köy"], ayse.player.pk, GameType.STANDARD
    )

    assert [rule.name for rule in rules] == ["Rule 1", PRESETS["renkli"].rule.name, "Tax", "Tax"]


def test_what_a_table_refuses(ayse):
    assert "Rule 2, action 2, param “players”" in refusal(
        ["renkli", json.dumps(BROKEN)], ayse.player
    )
    assert "more than 20" in refusal([json.dumps([TAX] * 20), "renkli"], ayse.player)
    assert "no rule set called “a?%(b)s”" in refusal(["a\0%(b)s"], ayse.player)


def test_a_refusal_is_worded_in_the_language_of_whoever_reads_it(ayse):
    with pytest.raises(RefusedError) as refused:
        resolve([json.dumps(BROKEN)], ayse.player.pk, GameType.STANDARD)

    with translation.override("tr"):
        assert "Kural 1" in refused.value.sentence % refused.value.details


def test_the_reference_and_the_schema_have_every_action():
    page, schema = (
        Client().get("/house-rules/reference/").text,
        Client().get("/house-rules/schema.json"),
    )

    assert list(schema.json()["actions"]) == list(ACTIONS)
    assert all(f'id="{name}"' in page for name in ACTIONS)


def test_a_trial_counts_firings_and_points_against_the_same_deals_without_rules():
    ask = flow("on-round-start", ("confirm", {"player": [1, 2], "text": "?"}))
    rules = read_rules([{"name": "Same", "flow": TAX}, {"name": "Same", "flow": ask}])

    report = try_out(rules, Rules(GameType.YUZBIR), 7, lambda: False)

    tax = [0, -3 * TRIAL_ROUNDS, 0, 0]
    tallies = [(tally.fired, tally.asked, tally.points) for tally in report.rules]
    assert tallies == [(TRIAL_ROUNDS, 0, tax), (0, 2 * TRIAL_ROUNDS, [0] * 4)]
    assert [a - b for a, b in zip(report.with_rules, report.without_rules, strict=True)] == tax
    assert all(report.without_rules)


def test_a_trial_is_seeded_and_reports_only_the_rounds_finished_in_time():
    def tried(seed):
        steps = count()
        return try_out(read_rules([TAX]), Rules(GameType.YUZBIR), seed, lambda: next(steps) > 400)

    report = tried(1)

    assert 0 < report.rounds == report.rules[0].fired < TRIAL_ROUNDS
    assert report == tried(1) != tried(2)


def test_trials_are_throttled(ayse, veli, monkeypatch):
    monkeypatch.setattr(editing, "TRIAL_SECONDS", -1)
    each, all_ = editing.TRIALS_PER_PLAYER.limit, editing.TRIALS_PER_ADDRESS.limit

    def statuses(client, times):
        return [send(client, "try/", TAX).status_code for _ in range(times)]

    assert statuses(ayse, each + 1) == [503] * each + [429]
    for number in range(all_ // each - 1):
        assert 429 not in statuses(signed_in(f"other{number}"), each)
    assert statuses(veli, 1) == [429]


def test_one_trial_at_a_time(ayse):
    with editing.trial_slot:
        assert "busy" in send(ayse, "try/", TAX).json()["problems"][0]["text"]
    assert send(ayse, "try/?game_type=chess", TAX).status_code == 400
