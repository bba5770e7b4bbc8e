from typing import Any

from accounts.models import Player
from games.matchmaking import queue, requests, updates
from games.matchmaking.models import Seek
from games.worker.feature import Feature, Job
from games.worker.process import Worker

LOOK_EVERY_S = 1


async def advance(worker: Worker) -> None:
    await updates.refresh(worker)
    if updates.has_seeks():
        await worker.database.run(queue.advance)
        await updates.refresh(worker)


def export(player: Player) -> dict[str, Any]:
    return {"queue": Seek.objects.filter(player=player).values("game_type", "since", "state")}


MATCHMAKING = Feature(
    requests={
        "seek": requests.seek,
        "accept_match": requests.accept_match,
        "decline_match": requests.decline_match,
        "cancel_seek": requests.cancel_seek,
        "follow_seek": requests.follow_seek,
    },
    news={updates.QueueChanged: updates.hear},
    jobs=(Job(LOOK_EVERY_S, advance),),
    export=export,
)
