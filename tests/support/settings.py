"""The site's settings, with passwords that take no time to hash."""

from okeysite.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
