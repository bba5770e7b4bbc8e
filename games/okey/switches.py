"""The rules on which tables differ, in the words of the form, the table and the guide."""

from games.okey.option import Option, Section
from games.okey.translatable import N_

_YUZBIR = ("yuzbir",)


def _switch(
    label: str,
    sentence: str,
    example: str,
    *,
    changed: str = "",
    games: tuple[str, ...] = _YUZBIR,
    needs: tuple[str, ...] = (),
    limits: tuple[int, int] = (0, 0),
) -> Option:
    return Option(
        label,
        changed or label,
        games=games,
        needs=needs,
        least=limits[0],
        most=limits[1],
        section=Section.SWITCHES,
        sentence=sentence,
        example=example,
    )


OPENING_POINTS = _switch(
    N_("Points to open"),
    N_("What runs and sets must be worth to open: 101, or any number from 31 to 201."),
    N_("At 51, 10-11-12 and 5-6-7 are enough."),
    changed=N_("Open at %(value)s"),
    limits=(31, 201),
)
KATLAMALI = _switch(
    N_("Katlamalı"),
    N_("An opening must beat the round’s best of its kind, by a point or by a pair."),
    N_("After an opening of 115, the next player needs 116."),
    changed=N_("Katlamalı: each opening must beat the last"),
)
PARTNER_KATLAMA = _switch(
    N_("Partners raise the threshold too"),
    N_("With katlamalı and partners, you must also beat your partner’s opening."),
    N_("Your partner opens with 120, so you need 121."),
    needs=("katlamali", "pairs"),
)
OPENING_BONUS = _switch(
    N_("Bonus for a big opening"),
    N_("An opening of 150 or more, or of seven or more pairs, takes 101 off your score."),
    N_("You open with 156 and are left with 20: your round counts −81."),
)
ISLEK_PENALTY = _switch(
    N_("Discarding an işlek tile costs 101"),
    N_("A tile is işlek if it could be laid off, or swapped for an okey on the table."),
    N_("Red 7-8-9 lies on the table and you discard the red 10: you pay 101."),
    changed=N_("No işlek penalty"),
)
FEEDING_PENALTY = _switch(
    N_("Penalty for feeding an opening"),
    N_(
        "If the next player takes your discard and opens in that turn, "
        "you pay 10 times its number, or 20 times for pairs."
    ),
    N_("You discard an 8, and they take it and open: you pay 80, or 160 for pairs."),
)
OKEY_TAKEN_PENALTY = _switch(
    N_("Penalty for losing your okey"),
    N_("When an opponent swaps an okey off the table, whoever put it there pays 101."),
    N_("You lay 10-11-okey, and an opponent swaps their 12 for the okey: you pay 101."),
)
LAY_OFF_LIMIT = _switch(
    N_("Two tiles at each end"),
    N_("Nobody adds more than two tiles to one end of a run in a turn."),
    N_("You may add the 6 and the 5 to 7-8-9. The 4 waits for your next turn."),
)
DECLARED_PAIRS = _switch(
    N_("Declaring for pairs"),
    N_(
        "On your turn, before opening, you may declare for pairs. You may then keep a tile "
        "from the left without laying it, but may open only pairs."
    ),
    N_("You declare and never open: you pay 404 in place of 202."),
)
GOSTERGE_PAIR = _switch(
    N_("The gösterge pairs with any tile"),
    N_(
        "If you are dealt the gösterge’s twin, show it before your first take. "
        "It then makes a pair with any tile, if you open pairs."
    ),
    N_("Four pairs, the gösterge and any other tile open as five pairs."),
)
WRONG_OPENING_PENALTY = _switch(
    N_("A wrong opening costs 101"),
    N_(
        "If your opening falls short or has a wrong group, the tiles stay on your rack "
        "and you pay 101, once a turn at most."
    ),
    N_("You miscount and try to open with 99: you pay 101."),
)
STRICT = _switch(
    N_("Undoing costs 101"),
    N_("Putting back the tile from the left costs 101, and so does collecting what you laid."),
    N_("You take the tile on your left, cannot open, and put it back: you pay 101."),
)
START_POINTS = _switch(
    N_("Starting points"),
    N_("What everyone starts with in coffee-house scoring: 20, or any number from 2 to 99."),
    N_("From 6, three plain wins by one player end the match."),
    changed=N_("Start at %(value)s"),
    games=("traditional",),
    limits=(2, 99),
)
HIDDEN_DISCARDS = _switch(
    N_("Hidden discards"),
    N_("Only the top tile of each pile is shown. In 101, whoever has opened pairs sees them all."),
    N_("To know whether both red 5s have gone, you must remember it."),
    games=(),
)
AIDS = _switch(
    N_("Aids"),
    N_(
        "With aids off, the page shows no işlek marks, counts, warnings or hints, "
        "and neither sorts nor lays off for you."
    ),
    N_("You add up your own opening, as at a real table."),
    changed=N_("No aids"),
    games=(),
)
RATED = _switch(
    N_("Rated"),
    N_("A match between four people with accounts changes their ratings, unless this is off."),
    N_("Turn it off for a friendly match with a beginner."),
    changed=N_("Friendly match"),
    games=(),
)
NO_CLOCK = _switch(
    N_("No clock"),
    N_(
        "Turns, questions and the breaks between rounds wait as long as you like. "
        "Only at a private table, which is then unrated."
    ),
    N_("You put the phone down for tea, and the game is where you left it."),
    games=(),
)
