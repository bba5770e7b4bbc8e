from accounts.models.notice import Notice
from accounts.models.player import Player
from accounts.models.presence import Presence, Worker
from accounts.models.throttle import Attempts
from accounts.models.token import Token

__all__ = ["Attempts", "Notice", "Player", "Presence", "Token", "Worker"]
