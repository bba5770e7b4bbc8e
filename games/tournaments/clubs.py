"""What tournaments ask of clubs. Clubs import tournaments, so their app hands in its answers."""

from accounts.models import Player


class Clubs:
    """The answers on a site without clubs. All of them may block."""

    def find(self, key: str) -> int | None:
        """The id of the club that the option `club`, or `?club=` on the form's page, names."""
        return None

    def is_organiser(self, club_id: int, player: Player) -> bool:
        """Such a player may create the club's tournaments, and run all of them."""
        return False

    def joined_by(self, player: Player) -> list[int]:
        """The ids of the player's clubs. Only members may enter a club's tournaments."""
        return []

    def link(self, club_id: int) -> tuple[str, str] | None:
        """The club's name and the path of its page."""
        return None


_answers = [Clubs()]


def answer_with(answers: Clubs) -> None:
    """For an app's `ready`."""
    _answers[0] = answers


def clubs() -> Clubs:
    return _answers[0]
