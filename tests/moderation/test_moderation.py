import pytest
from django.utils import timezone

from accounts.models import Player
from games.chat.storing import note_listeners
from games.moderation.models import Mute, Report
from games.moderation.views import MAX_MUTES, REPORTS
from tests.support.matches import seated


def report(client, line):
    return client.post("/chat/report/", {"line": line.pk}).status_code


def mute(client, speaker):
    return client.post("/chat/mute/", {"speaker": speaker.public_id}).status_code


def test_a_mute_is_personal_follows_the_player_and_can_be_undone(four, browser_of):
    ayse, sukru, isik, _ = four
    assert [mute(browser_of(ayse), sukru) for _ in range(2)] == [200, 200]

    phone = browser_of(ayse)
    assert phone.get("/chat/mutes/").json()["muted"] == [sukru.public_id]
    assert browser_of(isik).get("/chat/mutes/").json()["muted"] == []
    assert "Şükrü" in phone.get("/accounts/muted/").text
    phone.post("/accounts/muted/", {"speaker": sukru.public_id})
    assert not Mute.objects.exists()


def test_the_number_of_mutes(four, browser_of):
    for number in range(MAX_MUTES - 1):
        four[0].mutes.create(muted=Player.objects.create_user(f"p{number}"))

    assert [mute(browser_of(four[0]), other) for other in four[1:3]] == [200, 400]


@pytest.mark.parametrize("url", ["/chat/mute/", "/chat/report/"])
@pytest.mark.parametrize("speaker", ["", "9" * 30, "nobody", "\0"])
def test_an_unknown_speaker_is_refused(four, browser_of, url, speaker):
    response = browser_of(four[0]).post(url, {"speaker": speaker, "line": speaker})

    assert response.status_code == 404 and response.json()["error"]


def test_only_a_line_that_the_reporter_could_have_heard_is_reported(four, browser_of):
    ayse, sukru, *_ = four
    public, private = seated(four), seated(four[1:], private=True)
    in_lobby, at_private = (sukru.messages.create(text="haha", table_id=t) for t in (None, private))
    aside = sukru.messages.create(text="haha", table_id=public, unheard_by=ayse.public_id)
    client = browser_of(ayse)

    assert [report(client, line) for line in (in_lobby, in_lobby)] == [200, 200]
    assert [report(client, line) for line in (at_private, aside)] == [404, 404]
    assert Report.objects.get().message == in_lobby

    note_listeners(private, [ayse.public_id], timezone.now())
    later = sukru.messages.create(text="hoş geldin", table_id=private)
    assert [report(client, line) for line in (at_private, later)] == [404, 200]
    assert Report.objects.get(message=later).context == [[sukru.public_id, "hoş geldin"]]


def test_the_rate_of_reports(four, browser_of):
    client = browser_of(four[0])
    lines = [four[1].messages.create(text=f"söz {n}") for n in range(REPORTS.limit + 1)]

    statuses = [report(client, line) for line in lines]

    assert statuses == [200] * REPORTS.limit + [429]
