import re

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.deletion import delete_account
from accounts.models import Notice, Player, Worker
from accounts.models.notice import MAX_ANNOUNCEMENT_LENGTH
from accounts.tokens import identify, issue_api_tokens
from games.models import ChatMessage, RoundResult, Table
from games.moderation.admin.reports import ReportAdmin
from games.moderation.models import Report
from games.moderation.reports import file_report
from games.okey.deal import parse_deal
from games.presence.leases import LEASE
from games.table.state import Stage
from tests.support.browser import PASSWORD
from tests.support.deals import deal
from tests.support.matches import deal_next, finish, played, seated, state

PLAYERS, TABLES, REPORTS = (
    "/admin/accounts/player/",
    "/admin/games/table/",
    "/admin/moderation/report/",
)
LISTS = [PLAYERS, TABLES, REPORTS, "/admin/games/roundresult/", "/admin/games/chatmessage/"]
TILE = re.compile(r"&quot;[rgbyl]\d+&quot;")


def act(client, page, action, *pks):
    form = {"action": action, "_selected_action": pks, "confirmed": "yes"}
    return client.post(page, form, follow=True).text


def buttons(client, page, pk):
    return re.findall(r'name="action" value="(\w+)"', client.get(f"{page}{pk}/change/").text)


def found(client, page, term):
    return [row.pk for row in client.get(page, {"q": term}).context["cl"].result_list]


def reported(speaker, reporter, text="kaba söz", table_id=None):
    line = speaker.messages.create(text=text, table_id=table_id)
    return file_report(reporter, line)


def fresh(player):
    return Player.objects.get(pk=player.pk)


def test_more_rows_cost_no_page_more_queries(four, boss):
    def add_rows(batch):
        player = Player.objects.create_user(f"p{batch}")
        reported(player, four[0], table_id=played([player, *four[1:]]))
        seated([player])
        deal_next(long_match)
        finish(long_match)

    def count_queries():
        counts = {}
        for page in pages:
            with CaptureQueriesContext(connection) as queries:
                assert boss.get(page).status_code == 200, page
            counts[page] = len(queries)
        return counts

    long_match = seated(four, rounds=9)
    add_rows(0)
    pages = [*LISTS, *(f"{page}?q=şükrü" for page in LISTS), "/admin/", f"{TABLES}overview/"]
    pages += [f"{TABLES}{long_match}/{view}/" for view in ("change", "log")]
    pages += [f"{PLAYERS}{four[1].pk}/change/", f"{REPORTS}{Report.objects.get().pk}/change/"]
    pages += [f"/admin/games/roundresult/{RoundResult.objects.first().pk}/change/"]
    count_queries()  # fills Django's cache of content types
    before = count_queries()
    for batch in range(1, 4):
        add_rows(batch)

    assert count_queries() == before


def test_search_finds_by_number_name_and_player(four, moderator):
    first, second = played(four[:2], name="Kahve"), played(four[2:])

    assert found(moderator, TABLES, first) == found(moderator, TABLES, "kahv") == [first]
    assert found(moderator, TABLES, "ışık") == [second]
    assert found(moderator, PLAYERS, "ŞÜK") == [four[1].pk]
    for page in LISTS:
        assert found(moderator, page, "9" * 30) == found(moderator, page, "²") == []


def test_the_overview_counts_each_player_once_and_no_dead_worker(four, moderator, wait):
    four[1].presences.create(worker=Worker.objects.create(id="dead"))
    wait(seconds=LEASE.seconds + 1)
    for name in ("one", "two"):
        worker = Worker.objects.create(id=name)
        Worker.objects.filter(id=name).update(renewed_at=worker.renewed_at + LEASE)
        four[0].presences.create(worker=worker)
    played(four)
    played(four, rounds=2)
    seated(four)

    shown = moderator.get(f"{TABLES}overview/").context

    names = ["online", "workers", "playing", "waiting", "finished"]
    assert [shown[name] for name in names] == [1, 2, 1, 1, 1]


def test_the_log_opens_when_the_round_is_over(four, boss):
    table_id = seated(four, rounds=2)
    deal_next(table_id)
    log = f"{TABLES}{table_id}/log/"
    assert not TILE.search(boss.get(log).text)

    finish(table_id)
    first_round = boss.get(log).text
    assert len(TILE.findall(first_round)) > 106 and f'href="/t/{table_id}/1/"' in first_round

    deal_next(table_id)
    second_round = boss.get(log).text
    assert TILE.findall(second_round) == TILE.findall(first_round)
    assert state(table_id).salt not in second_round


def test_no_other_page_or_filter_tells_a_prepared_deal(four, boss):
    table_id = seated(four, deals=(parse_deal(deal(), 14),))
    deal_next(table_id)

    for page in (TABLES, f"{TABLES}{table_id}/change/", f"{TABLES}overview/"):
        assert "stock" not in boss.get(page).text
    for page, field in [
        (TABLES, "options_json"),
        (TABLES, "entries__body"),
        (PLAYERS, "seats__table__options_json"),
        (PLAYERS, "tokens__digest"),
        ("/admin/games/roundresult/", "table__options_json"),
        ("/admin/games/chatmessage/", "table__entries__body"),
    ]:
        assert boss.get(page, {f"{field}__contains": "r1"}).status_code == 400


def test_a_table_is_paused_resumed_cleared_of_a_player_and_closed(four, moderator):
    table_id = seated(four)
    assert "cannot be done" in act(moderator, TABLES, "pause", table_id)
    deal_next(table_id)
    assert buttons(moderator, TABLES, table_id) == ["pause", "close"]

    act(moderator, TABLES, "pause", table_id)
    assert state(table_id).pause and buttons(moderator, TABLES, table_id) == ["resume", "close"]
    for page in (TABLES, f"{TABLES}overview/", f"{TABLES}{table_id}/change/"):
        assert ">Paused<" in moderator.get(page).text
    act(moderator, TABLES, "resume", table_id)
    assert not state(table_id).pause
    moderator.post(f"{TABLES}{table_id}/remove/", {"person": four[1].public_id, "confirmed": "1"})
    assert state(table_id).barred == (four[1].public_id,)
    act(moderator, TABLES, "close", table_id)
    assert state(table_id).stage is Stage.CLOSED

    assert "already ended" in act(moderator, TABLES, "close", table_id)
    assert LogEntry.objects.filter(object_id=table_id).count() == 4
    history = moderator.get(f"{TABLES}{table_id}/history/", headers={"accept-language": "tr"}).text
    assert "Yönetici duraklattı" in history and "Masadan çıkarıldı: Şükrü" in history


def test_what_cannot_be_undone_asks_first(four, moderator):
    table_id, report = seated(four), reported(four[0], four[1])
    secrets = issue_api_tokens(four[:1], "bot")

    for page, form in [
        (TABLES, {"action": "close", "_selected_action": table_id}),
        (f"{TABLES}{table_id}/remove/", {"person": four[0].public_id}),
        (PLAYERS, {"action": "ban", "_selected_action": four[0].pk, "index": 0}),
        (PLAYERS, {"action": "revoke_tokens", "_selected_action": four[0].pk}),
        (REPORTS, {"action": "ban", "_selected_action": report.pk}),
    ]:
        question = moderator.post(page, form).text
        assert 'name="confirmed"' in question and "Ayşe" in question

    assert not LogEntry.objects.exists() and identify(secrets)
    assert state(table_id).stage is Stage.WAITING and state(table_id).chairs[0].player


def test_the_only_superuser_cannot_shut_themselves_out(boss):
    chief = Player.objects.get()
    chief.set_password(PASSWORD)
    chief.save()
    boss.force_login(chief)
    page, rights = f"{PLAYERS}{chief.pk}", {"is_staff": "on", "is_superuser": "on"}

    for url, form in [
        (f"{page}/change/", {"username": "boss", "is_staff": "on"}),
        (f"{page}/change/", {"username": "boss", "is_superuser": "on"}),
        (f"{page}/password/", {"usable_password": "false", "unset-password": "1"}),
        ("/accounts/delete/", {"password": PASSWORD}),
    ]:
        assert "only superuser" in boss.post(url, form, follow=True).text
    boss.post(f"{page}/change/", {"username": "boss", **rights})
    assert fresh(chief).is_active and fresh(chief).is_superuser

    Player.objects.create_superuser("heir", PASSWORD)
    boss.post(f"{page}/change/", {"username": "boss"})
    assert not fresh(chief).is_superuser


@pytest.mark.parametrize("term", ["IŞIKLI ÇAY", "ışıklı çay", "İşİklİ  Çay", "ay (öğ"])
def test_every_search_takes_turkish_in_any_letter_case(four, boss, term):
    name = "Işıklı çAY (ÖĞLE)"
    rows = {
        TABLES: seated(four, name=name),
        "/admin/games/chatmessage/": four[0].messages.create(text=name).pk,
        "/admin/rulesets/ruleset/": four[0].rule_sets.create(name=name, rules_json="[]").pk,
        "/admin/auth/group/": Group.objects.create(name=name).pk,
    }

    for page, pk in rows.items():
        assert found(boss, page, term) == [pk]
        assert found(boss, page, "ışıksız") == found(boss, page, ".*") == []


def test_only_a_superuser_browses_private_chat(four, moderator, boss):
    page = "/admin/games/chatmessage/"
    public = four[0].messages.create(text="söz")
    private = four[0].messages.create(text="söz", table_id=seated(four, private=True))

    assert found(moderator, page, "söz") == [public.pk]
    assert moderator.get(f"{page}{private.pk}/change/").status_code == 302
    assert found(boss, page, "söz") == [private.pk, public.pk]


def test_a_game_cannot_be_edited_or_deleted(four, boss):
    table_id = played(four)

    for page in (f"{table_id}/change/", f"{table_id}/delete/", "add/"):
        assert boss.post(TABLES + page, {"name": "x", "post": "yes"}).status_code == 403


@pytest.mark.parametrize(("is_staff", "status"), [(False, 302), (True, 403)])
def test_nothing_is_open_without_the_permission(four, browser_of, is_staff, status):
    table_id = seated(four)
    client = browser_of(Player.objects.create_user("nosy", is_staff=is_staff))

    for page in [*LISTS, f"{TABLES}overview/", f"{TABLES}{table_id}/log/"]:
        assert client.get(page).status_code == status
    assert client.post(f"{TABLES}{table_id}/remove/", {"person": "x"}).status_code == status
    assert (
        client.post(TABLES, {"action": "close", "_selected_action": table_id}).status_code == status
    )
    assert client.post("/admin/accounts/notice/add/", {"text": "x"}).status_code == status


def test_a_ban_frees_the_seat_and_can_be_lifted(four, moderator):
    table_id = seated(four)
    deal_next(table_id)

    act(moderator, PLAYERS, "ban", four[0].pk)
    assert not fresh(four[0]).is_active and state(table_id).chairs[0].left
    act(moderator, PLAYERS, "unban", four[0].pk)
    assert fresh(four[0]).is_active


def test_a_short_mute_does_not_cut_a_long_one(four, moderator):
    act(moderator, PLAYERS, "mute_for_a_week", four[0].pk)
    week = fresh(four[0]).muted_until
    act(moderator, PLAYERS, "mute_for_a_day", four[0].pk)
    assert week and fresh(four[0]).muted_until == week
    act(moderator, PLAYERS, "unmute", four[0].pk)
    assert fresh(four[0]).muted_until is None


def test_tokens_are_revoked(four, moderator):
    secrets = issue_api_tokens(four[:2], "bot")

    act(moderator, PLAYERS, "revoke_tokens", four[0].pk)

    assert list(identify(secrets)) == secrets[1:]


def test_a_moderator_can_neither_take_over_an_account_nor_touch_staff(four, moderator, boss):
    chief, page = Player.objects.get(username="boss"), f"{PLAYERS}{four[0].pk}"
    wishes = {"is_superuser": "on", "email": "mine@example.org"}

    moderator.post(f"{page}/change/", {"username": "Ayşe2", "is_active": "on", **wishes})

    changed = fresh(four[0])
    assert (changed.username_key, changed.is_superuser, changed.email) == ("ayşe2", False, "")
    assert moderator.get(f"{page}/password/").status_code == 403
    assert moderator.get(f"{page}/delete/").status_code == 403
    assert "You may not" in act(moderator, PLAYERS, "ban", chief.pk)
    assert "You may not" in act(boss, PLAYERS, "ban", chief.pk)
    assert fresh(chief).is_active


def test_a_superuser_adds_renames_and_deletes_players(four, boss):
    def add(name):
        fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        return boss.post(f"{PLAYERS}add/", fields)

    table_id = played(four)

    assert "This name is taken." in add("ışık").text
    assert add("Veli").status_code == 302
    assert "taken" in boss.post(f"{PLAYERS}{four[0].pk}/change/", {"username": "VELİ"}).text
    boss.post(f"{PLAYERS}{four[0].pk}/delete/", {"post": "yes"})
    assert fresh(four[0]).deleted_at
    assert not LogEntry.objects.filter(object_repr="Ayşe").exists()
    assert boss.get(f"{TABLES}{table_id}/change/").status_code == 200


def test_a_report_shows_its_conversation_as_text_and_is_handled(four, moderator):
    four[0].messages.create(text="merhaba")
    upheld, dismissed = reported(four[1], four[0], "<i>kaba</i>"), reported(four[2], four[0])

    page = moderator.get(f"{REPORTS}{upheld.pk}/change/").text
    act(moderator, REPORTS, "mute_for_a_day", upheld.pk)
    act(moderator, REPORTS, "dismiss", dismissed.pk)

    assert "merhaba" in page and "&lt;i&gt;kaba" in page and "<i>kaba" not in page
    handled = Report.objects.order_by("pk").values_list("status", "handled_by__username")
    assert list(handled) == [("upheld", "moderator"), ("dismissed", "moderator")]
    assert fresh(four[1]).muted_until and not fresh(four[2]).muted_until


def test_a_report_is_handled_from_its_own_page_once(four, moderator):
    report = reported(four[1], four[0])
    also = file_report(four[2], report.message)
    assert buttons(moderator, REPORTS, report.pk) == ReportAdmin.actions

    act(moderator, REPORTS, "ban", report.pk)

    assert "already been handled" in act(moderator, REPORTS, "dismiss", report.pk)
    assert [one.status for one in Report.objects.all()] == ["upheld", "upheld"]
    assert buttons(moderator, REPORTS, also.pk) == []
    assert "Upheld" in moderator.get(f"{REPORTS}{report.pk}/history/").text


def test_an_open_report_outlives_everyone_and_everything_in_it(four, moderator, wait):
    table_id = played(four)
    four[2].messages.create(text="önceki söz", table_id=table_id)
    report = reported(four[1], four[0], table_id=table_id)

    def page():
        return moderator.get(f"{REPORTS}{report.pk}/change/").text

    for player in four:
        delete_account(player)
    assert "önceki söz" in page() and "kaba söz" in page() and "Şükrü" not in page()
    wait(days=2)
    call_command("prune")
    Table.objects.all().delete()
    assert Player.objects.count() == 1 and not ChatMessage.objects.exists()
    assert "önceki söz" in page() and buttons(moderator, REPORTS, report.pk) == ["dismiss"]
    assert "account is gone" in act(moderator, REPORTS, "ban", report.pk)

    act(moderator, REPORTS, "dismiss", report.pk)
    call_command("prune")
    assert not Report.objects.exists()


def test_the_length_of_an_announcement(moderator):
    for length in (
        0,
        MAX_ANNOUNCEMENT_LENGTH,
        MAX_ANNOUNCEMENT_LENGTH,
        MAX_ANNOUNCEMENT_LENGTH + 1,
    ):
        moderator.post("/admin/accounts/notice/add/", {"text": "x" * length})

    assert len(Notice.objects.get(kind="announce").text) == MAX_ANNOUNCEMENT_LENGTH
