import pytest

from accounts.models import Player
from games.moderation.models import Mute, Report
from games.moderation.views import MAX_MUTES, REPORTS


def report(client, speaker, text):
    return client.post("/chat/report/", {"speaker": speaker.public_id, "text": text}).status_code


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
@pytest.mark.parametrize("speaker", ["", "nobody", "\0"])
def test_an_unknown_speaker_is_refused(four, browser_of, url, speaker):
    response = browser_of(four[0]).post(url, {"speaker": speaker, "text": "x"})

    assert response.status_code == 404 and response.json()["error"]


def test_only_what_was_really_said_can_be_reported(four, browser_of):
    ayse, sukru, isik, _ = four
    sukru.messages.create(text=" kaba söz ")
    client = browser_of(ayse)

    assert report(client, sukru, "uydurma") == report(client, isik, " kaba söz ") == 404
    assert report(client, sukru, " kaba söz ") == report(client, sukru, " kaba söz ") == 200
    assert Report.objects.get().speaker == sukru


def test_the_rate_of_reports(four, browser_of):
    client = browser_of(four[0])
    lines = [four[1].messages.create(text=f"söz {n}") for n in range(REPORTS.limit + 1)]

    statuses = [report(client, four[1], line.text) for line in lines]

    assert statuses == [200] * REPORTS.limit + [429]
