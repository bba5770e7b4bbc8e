"""Joining, answering and leaving. Everything here blocks, and any worker may do it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.utils import timezone

from accounts.models import Player
from accounts.throttles import Throttle, Throttled
from games.friends.activity import online
from games.matchmaking import offers
from games.matchmaking.models import Seek
from games.okey.refusal import Reason, RefusedError
from games.okey.rules import GameType
from games.okey.translatable import N_
from games.protocol.refusals import SiteRefusal
from games.storage.seats import check_may_sit
from games.storage.transactions import writing

GAMES = (GameType.STANDARD, GameType.YUZBIR)
PLACE_KEPT = timedelta(seconds=20)  # of someone who has no page open
SEEKS = Throttle("seek", 20, timedelta(minutes=10))


class QueueRefusal(Reason):
    ACCOUNT_NEEDED = N_("Guests and bot accounts cannot play rated matches.")
    NO_SUCH_OFFER = N_("That match is no longer on offer.")


def join(player_pk: int, game_type: GameType) -> None:
    """Asking again for the same game keeps the place."""
    check_may_sit(player_pk)
    with _locked() as seeks:
        own = seeks.get(player_pk)
        if own and own.is_queued and own.game_type == game_type:
            return
        try:
            SEEKS.spend(str(player_pk))
        except Throttled as throttled:
            raise RefusedError(SiteRefusal.RATE_LIMITED) from throttled
        seeks[player_pk] = Seek(player_id=player_pk, game_type=game_type, since=timezone.now())
        seeks[player_pk].save()


def accept(player_pk: int, offer: int) -> None:
    with _locked() as seeks:
        own = seeks.get(player_pk)
        if own and own.state == Seek.State.SEATED:
            return
        if not (own and own.offer == offer and own.until and timezone.now() < own.until):
            raise RefusedError(QueueRefusal.NO_SUCH_OFFER)
        own.state = Seek.State.ACCEPTED
        own.save()


def decline(player_pk: int, offer: int) -> None:
    """Whoever turns down an unrated table waits on for a rated one."""
    with _locked() as seeks:
        own = seeks.get(player_pk)
        if own and own.offer == offer and own.offer_is_rated:
            offers.end(own, Seek.State.CANCELLED, timezone.now())
        elif own and own.offer == offer:
            offers.put_back(own)


def leave(player_pk: int) -> None:
    """Also clears how a seek ended, once the player has seen it."""
    with _locked() as seeks:
        if own := seeks.get(player_pk):
            offers.end(own, Seek.State.CANCELLED, timezone.now())


def advance() -> None:
    """Does what time alone has made due."""
    with _locked():
        pass


@contextmanager
def _locked() -> Iterator[dict[int, Seek]]:
    """Gives the whole queue by player, and afterwards does all that is due."""
    with writing():
        seeks = {seek.pk: seek for seek in Seek.objects.select_for_update().order_by("pk")}
        yield seeks
        now, in_order = timezone.now(), sorted(seeks.values(), key=lambda seek: seek.since)
        _note_absence([seek for seek in in_order if seek.is_queued], now)
        offers.settle(in_order, now)
        for game in GAMES:
            offers.make([seek for seek in in_order if seek.game_type == game], now)
        if over := [s.pk for s in in_order if not s.is_queued and s.until and s.until < now]:
            Seek.objects.filter(pk__in=over).delete()


def _note_absence(seeks: list[Seek], now: datetime) -> None:
    """Counted from when a worker sees it, so that a restart costs nobody their place."""
    seekers = Player.objects.filter(pk__in=[seek.pk for seek in seeks], is_active=True)
    here = {player.pk for player in online(seekers.only("pk"))}
    for seek in seeks:
        if (seek.pk in here) != (seek.away_since is None):
            seek.away_since = None if seek.pk in here else now
            seek.save()
        elif seek.away_since and now - seek.away_since > PLACE_KEPT:
            offers.end(seek, Seek.State.GONE, now)
