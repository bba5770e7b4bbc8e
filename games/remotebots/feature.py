from games.remotebots.requests import seat_view
from games.worker.feature import Feature

REMOTE_BOTS = Feature(requests={"seat_view": seat_view})
