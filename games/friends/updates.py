"""Tells a player's open pages to ask again about their friends."""

from weakref import WeakSet

from accounts.models import Player
from games.live.listener import Listener
from games.live.news import News
from games.live.sending import tell_workers
from games.protocol.replies import reply
from games.worker.process import Worker
from games.worker.session import Session

# Only those that ask, so that a stranger cannot send a program a frame that it does not know.
_following: WeakSet[Listener] = WeakSet()


class FriendsChanged(News, frozen=True):
    people: list[str]


def tell(*players: Player) -> None:
    tell_workers(FriendsChanged([player.public_id for player in players]))


async def follow_friends(session: Session) -> None:
    _following.add(session)
    session.reply("friends_changed")


def hear(worker: Worker, news: FriendsChanged) -> None:
    for person in news.people:
        for socket in worker.visitors.sockets_of(person):
            if socket in _following:
                socket.send_all((reply("friends_changed"),))
