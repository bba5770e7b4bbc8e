from games.lobby import following, requests
from games.standing.feature import STANDING
from games.worker.feature import Feature, Job

LOBBY = Feature(
    requests={
        "create_game": requests.create_game,
        "list_games": requests.list_games,
        "follow_lobby": following.follow_lobby,
    },
    jobs=(Job(following.LOOK_EVERY_S, following.push),),
    export=STANDING.export,
    stale=STANDING.stale,
)
