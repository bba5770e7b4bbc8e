"""Who a player is, as plain values that may cross threads and outlive a query."""

from msgspec import Struct


class Person(Struct, frozen=True):
    """What anyone may know about a player."""

    id: str
    login: str
    name: str
    score: int
    avatar_url: str
    is_guest: bool
    is_bot: bool = False  # an account that a program plays

    @property
    def may_be_rated(self) -> bool:
        return not (self.is_guest or self.is_bot)


class Identity(Struct, frozen=True):
    """Whose a socket is, and what let it in."""

    person: Person
    player_pk: int
    credential: str  # names the token or the browser session, and is no secret
    muted_until: float  # epoch seconds, 0 if not muted
