"""How people and bots appear on the wire."""

from collections.abc import Mapping
from typing import TypeAlias

from accounts.identity import Person
from games.okey.seats import SEATS, Seat
from games.protocol.terms import UNDEFINED, Atom, Term
from games.table.state import Table

People: TypeAlias = Mapping[str, Person]  # by public id

BOT_IDS = tuple(f"bot-{seat + 1}" for seat in SEATS)
BOT_NAMES = ("Çay", "Simit", "Lokum", "Kahve")


def player_id(table: Table, seat: Seat) -> str | None:
    chair = table.chairs[seat]
    return BOT_IDS[seat] if chair.bot else chair.person


def player_info(person: Person) -> Term:
    names = (person.id, person.login, person.name, "")
    return (
        Atom("PlayerInfo"),
        *names,
        UNDEFINED,
        0,
        person.score,
        person.avatar_url,
        person.is_bot,
    )


def occupant_info(table: Table, seat: Seat, people: People) -> Term:
    chair = table.chairs[seat]
    if chair.bot:
        bot = Person(
            id=BOT_IDS[seat],
            login="bot",
            name=BOT_NAMES[seat],
            score=0,
            avatar_url="",
            is_guest=True,
            is_bot=True,
        )
        return player_info(bot)
    return player_info(people[chair.person]) if chair.person else None


def roster_row(person: Person) -> tuple[Term, ...]:
    return (person.id, person.name, "", person.score)


def is_rated(table: Table, people: People) -> bool:
    members = (c.person and people[c.person].may_be_rated for c in table.chairs)
    return table.options.may_be_rated and all(members)
