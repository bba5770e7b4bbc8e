"""How people and bots appear on the wire."""

from collections.abc import Mapping
from typing import TypeAlias

from accounts.identity import Person
from games.okey.seats import SEATS, Seat
from games.protocol.terms import UNDEFINED, Atom, Term
from games.table.rounds import would_be_rated
from games.table.state import Stage, Table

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


def owners(table: Table, people: People) -> Term:
    """By seat, the person whose seat a bot is playing."""
    return [player_info(people[c.person]) if c.person and c.bot else None for c in table.chairs]


def all_rateable(table: Table, people: People) -> bool:
    seated = (people[chair.person] for chair in table.chairs if chair.person)
    return all(person.may_be_rated for person in seated)


def is_rated(table: Table, people: People) -> bool:
    if table.stage is Stage.WAITING:
        return would_be_rated(table) and all_rateable(table, people)
    return table.rated
