import asyncio
import io

import pytest
from django.core.management import CommandError, call_command

from accounts.deletion import delete_account
from accounts.models import Attempts, Notice, Player, Token, Worker
from accounts.throttles import GUESTS
from accounts.tokens import issue_api_tokens, issue_page_token
from games.management.commands.prune import CHAT_DAYS, FIRST_BATCH, GUEST_DAYS
from games.models import ChatMessage
from games.moderation.models import Report
from tests.support.client import play_turns
from tests.support.matches import played, seated
from tests.support.programs import eventually

pytestmark = pytest.mark.django_db


def prune(*arguments):
    call_command("prune", *arguments, stdout=(out := io.StringIO()))
    return out.getvalue()


def test_an_old_guest_goes_and_their_games_stay(four, client, wait):
    guest = Player.objects.create_guest()
    table_id = played([guest, four[0]])

    wait(days=GUEST_DAYS, minutes=-1)
    assert "guests: 0" in prune()
    wait(minutes=2)
    assert "guests: 1" in prune()

    assert list(Player.objects.order_by("pk")) == four
    assert "Deleted player" in client.get(f"/t/{table_id}/1/book.json").text
    assert "Deleted player" in client.get("/players/Ayşe/").text


def test_a_guest_who_is_online_or_seated_stays(wait):
    Player.objects.create_guest().presences.create(worker=Worker.objects.create(id="one"))
    seated([Player.objects.create_guest()])
    wait(days=GUEST_DAYS + 1)

    assert "guests: 0" in prune()


def test_old_chat_goes_and_a_waiting_report_keeps_its_text(four, wait):
    ChatMessage.objects.bulk_create(
        ChatMessage(player=four[0], text="x") for _ in range(FIRST_BATCH)
    )
    line = four[0].messages.create(text="kaba söz")
    Report.objects.create(reporter=four[1], speaker=four[0], message=line, text=line.text)

    wait(days=CHAT_DAYS, minutes=-1)
    assert "chat messages: 0" in prune()
    assert f"chat messages: {FIRST_BATCH + 1}" in prune("--chat-days", "7", "--dry-run")
    wait(minutes=2)
    assert f"chat messages: {FIRST_BATCH + 1}" in prune()

    assert not ChatMessage.objects.exists()
    assert Report.objects.get().text == "kaba söz"


def test_expired_records_go_and_api_tokens_stay(four, wait):
    issue_api_tokens([four[0]], "bot")
    issue_page_token(four[0], "session")
    GUESTS.spend("192.0.2.1")
    delete_account(four[1])

    assert all(line.endswith(": 0") for line in prune().splitlines())
    wait(days=2)
    prune()

    assert Token.objects.get().label == "bot"
    assert (Notice.objects.count(), Attempts.objects.count(), Player.objects.count()) == (0, 0, 3)


@pytest.mark.parametrize("days", ["0", "-1", "x", "9" * 12])
def test_a_senseless_age_is_refused(days):
    with pytest.raises(CommandError, match="number of days"):
        prune(f"--guest-days={days}")


OLD_GUESTS = """
from datetime import timedelta
from django.utils import timezone
from accounts.models import Player

for _ in range(3000):
    Player.objects.create_guest()
Player.objects.filter(is_guest=True).update(seen_at=timezone.now() - timedelta(days=99))
"""


@pytest.mark.slow
async def test_moves_are_stored_between_its_turns(fresh_site):
    def guests():
        return fresh_site.sql("SELECT count(*) FROM accounts_player WHERE is_guest")[0][0]

    fresh_site.shell(
        f"from django.db import transaction\ntransaction.atomic(exec)({OLD_GUESTS!r}, {{}})"
    )
    players, left_after_moves = await fresh_site.table(turn_timeout=300_000, rounds=99), set()

    pruning = asyncio.create_task(asyncio.to_thread(fresh_site.manage, "prune"))
    for _ in range(3):
        await eventually(lambda: guests() < min(left_after_moves, default=3000), "its next turn")
        await play_turns(players, 1)
        left_after_moves.add(guests())

    assert "guests: 3000" in await pruning
    assert len(left_after_moves - {0}) == 3
