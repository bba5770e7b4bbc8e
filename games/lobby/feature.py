from games.lobby import requests
from games.worker.feature import Feature

LOBBY = Feature(requests={"create_game": requests.create_game, "list_games": requests.list_games})
