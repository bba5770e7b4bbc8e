"""Applies a finished match to its players' ratings."""

from django.db import transaction

from accounts.models import Player
from games.models import Table
from games.ratings.models import Rating, RatingChange, Variant
from games.ratings.skill import NEWCOMER, Finisher, after_match


@transaction.atomic
def rate_match(table_id: int) -> None:
    """Does nothing the second time."""
    table = Table.objects.get(pk=table_id)
    if not table.rated:
        return
    seats = list(table.seats.all())
    # Locked in one order: the same people may finish at two tables on two workers.
    locked = Player.objects.select_for_update(no_key=True).order_by("pk")
    players = {
        player.pk: player
        for player in locked.filter(pk__in=[seat.player_id for seat in seats], deleted_at=None)
    }
    if table.rating_changes.exists():
        return

    rules = table.options.rules
    variant = Variant.YUZBIR if rules.is_yuzbir else Variant.CLASSIC
    ratings = [
        players[seat.player_id].ratings.get_or_create(variant=variant)[0]
        if seat.player_id in players
        else None  # the account was deleted during the match
        for seat in seats
    ]
    finishers = [
        # A seat that a bot holds at the end was left, if only by closing the page.
        Finisher(rating.skill if rating else NEWCOMER, seat.place or 0, seat.left or seat.bot)
        for seat, rating in zip(seats, ratings, strict=True)
    ]
    for rating, skill in zip(ratings, after_match(finishers, partners=rules.partners), strict=True):
        if rating:
            RatingChange.objects.create(
                rating=rating, table=table, before=rating.points, after=skill.points
            )
            rating.mu, rating.sigma = skill
            rating.matches += 1
            rating.save()
            _show_main_rating(rating.player_id)


def _show_main_rating(player_pk: int) -> None:
    """The wire has room for one number: that of the variant played most."""
    main = Rating.objects.filter(player_id=player_pk).order_by("-matches", "variant")[0]
    Player.objects.filter(pk=player_pk).update(score=main.points)
