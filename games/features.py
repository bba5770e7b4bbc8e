"""The site's features. Sockets, jobs, the data export and `prune` all read this list."""

from functools import partial

from games.chat.feature import CHAT
from games.clubs.feature import CLUBS
from games.coach.feature import COACH
from games.friends.feature import FRIENDS
from games.lobby.feature import LOBBY
from games.matchmaking.feature import MATCHMAKING
from games.moderation.feature import MODERATION
from games.play.feature import PLAY
from games.profiles.feature import PROFILES
from games.ratings.feature import RATINGS
from games.remotebots.feature import REMOTE_BOTS
from games.rulesets.feature import RULE_SETS
from games.scoresheets.feature import SCORE_SHEETS
from games.standing.feature import STANDING
from games.tournaments.feature import TOURNAMENTS
from games.worker.process import this_worker

FEATURES = (
    PROFILES,
    PLAY,
    LOBBY,
    CHAT,
    FRIENDS,
    MATCHMAKING,
    STANDING,
    COACH,
    REMOTE_BOTS,
    MODERATION,
    RATINGS,
    RULE_SETS,
    TOURNAMENTS,
    SCORE_SHEETS,
    CLUBS,
)


def start_worker() -> None:
    """Needs a running loop. Does nothing the second time."""
    worker = this_worker()
    if worker.is_started:
        return
    worker.start()
    for feature in FEATURES:
        for kind, hear in feature.news.items():
            worker.fanout.listen(kind, partial(hear, worker))
        for job in feature.jobs:
            worker.repeat(job.seconds, partial(job.run, worker))
