from games.lobby import following, requests
from games.worker.feature import Feature, Job

LOBBY = Feature(
    requests={
        "create_game": requests.create_game,
        "find_game": requests.find_game,
        "list_games": requests.list_games,
        "follow_lobby": following.follow_lobby,
    },
    jobs=(Job(following.LOOK_EVERY_S, following.push),),
)
