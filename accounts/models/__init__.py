from accounts.models.failed_mail import FailedMail
from accounts.models.guest_browser import GuestBrowser
from accounts.models.notice import Notice
from accounts.models.player import Player
from accounts.models.presence import Presence, Worker
from accounts.models.sign_in_link import SignInLink
from accounts.models.site import SignUpInvitation, SiteSettings
from accounts.models.submission import Submission
from accounts.models.throttle import Attempts
from accounts.models.token import Token

__all__ = [
    "Attempts",
    "FailedMail",
    "GuestBrowser",
    "Notice",
    "Player",
    "Presence",
    "SignInLink",
    "SignUpInvitation",
    "SiteSettings",
    "Submission",
    "Token",
    "Worker",
]
