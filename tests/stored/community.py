"""Stores what people make around the games. `make.py` runs it in the site's shell."""

from datetime import date

from accounts.models import Player
from games.clubs import codes, membership
from games.clubs.models import Club, ClubTable
from games.friends import relations
from games.models import ChatMessage
from games.moderation.reports import file_report
from games.moderation.sanctions import mark_as_bot
from games.okey.rules import GameType, Rules
from games.scoresheets import sheets
from games.scoresheets.facts import Facts, Mark, MarkKind, Rack
from games.standing import tables as standing_tables
from games.table.options import Options
from games.tournaments import entries, organising
from games.tournaments.creating import Setup, create
from tests.tournaments.nights import advance, let_the_clock_run

YUZBIR = Options(Rules(GameType.YUZBIR, katlamali=True), rounds=1)
AT_REAL_TABLES = ["Necati", "Gülten", "İsmail", "Çiğdem"]
FIRST_SEAT_WINS = Facts(
    winner=0,
    marks=(Mark(1, MarkKind.OKEY_DISCARDED),),
    racks=(Rack(opened=True), Rack(opened=True, points=37), Rack(), Rack()),
)


def store(names):
    """Gives the texts that each page must show, by its path."""
    first, second, third, fourth = people = [Player.objects.get(username=name) for name in names]
    relations.ask(first, second)
    relations.accept(second, first)
    relations.block(third, fourth)
    file_report(second, ChatMessage.objects.filter(player=first).earliest("pk"))
    mark_as_bot(Player.objects.create_user("Otomat"))

    club = Club(name="Moda Okey Kulübü", notice="Cuma sekizde")
    membership.found(club, first)
    membership.admit(club, second)
    codes.make_accounts(club, ["Necati"], "here")
    club.presets.create(name="Bizim kurallar", values={"game_type": "yuzbir", "katlamali": True})
    season = club.seasons.create(name="Kış", first_day=date(2026, 1, 1))
    standing = standing_tables.create(first, "Cuma masası", YUZBIR)
    ClubTable.objects.create(club=club, standing=standing)

    sheet = sheets.open_sheet(AT_REAL_TABLES, YUZBIR.rules, 5, owner=first)
    sheets.write(sheet, sheets.Change(1, 1, FIRST_SEAT_WINS))

    real = create(Setup("Taş gecesi", YUZBIR, tours=2, real_tables=True, club_id=club.pk), first)
    entries.add_names(real.id, first, AT_REAL_TABLES)
    organising.start(real.id, first)
    sheets.write(advance(real)[0].sheet, sheets.Change(1, 1, FIRST_SEAT_WINS))

    online = create(Setup("Cuma gecesi", YUZBIR, tours=1), first)
    for player in people:
        entries.join(online.id, player)
    organising.start(online.id, first)
    let_the_clock_run(advance(online)[0].table_id)
    organising.correct(advance(online)[0], first, [-101, 11, 22, 333])

    return {
        "/friends/lists/": [second.public_id],
        club.get_absolute_url(): [club.notice, "Bizim kurallar", standing.name, real.name],
        season.get_absolute_url(): [season.name],
        standing.get_absolute_url(): [standing.name],
        sheet.watch_url: [*AT_REAL_TABLES, "138"],
        real.get_absolute_url(): AT_REAL_TABLES,
        online.get_absolute_url(): [*names, "333"],
    }
