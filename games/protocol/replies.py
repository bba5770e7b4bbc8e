"""Frames that are not game events."""

from collections.abc import Iterable, Sequence

from accounts.identity import Person
from games.protocol.players import player_info, roster_row
from games.protocol.terms import Atom, Term, encode, encode_part, list_of

ROSTER_PAGE = 100
ROSTER_MOST = 500


def reply(name: str, *fields: Term) -> bytes:
    return encode((Atom(name), *fields))


def session_attached(person: Person) -> bytes:
    return reply("session_attached", player_info(person))


def encoded_row(person: Person) -> bytes:
    return encode_part(roster_row(person))


def roster(rows: Sequence[bytes], online: int) -> list[bytes]:
    """Takes encoded rows: in a rush, each newcomer is sent nearly the same 500."""
    head = b"\x83h\x02" + encode_part(Atom("roster_group"))
    pages = [head + list_of(rows[at : at + ROSTER_PAGE]) for at in range(0, len(rows), ROSTER_PAGE)]
    return [*pages, reply("roster_end", len(pages)), reply("online_number", online)]


def presence(person: Person, *, online: bool) -> bytes:
    return reply("online" if online else "offline", *roster_row(person))


def roster_changes(online: Iterable[Person], offline: Iterable[Person]) -> bytes:
    return reply("roster_changes", [*map(roster_row, online)], [*map(roster_row, offline)])
