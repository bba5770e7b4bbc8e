"""With no variable set this is a site for one machine or a home network.

`OKEY_SITE_URL=https://…` makes it a public site behind a proxy. See docs/operate/operating.md.
"""

from pathlib import Path

import platformdirs
from csp.constants import NONE, SELF

from okeysite import database, environment, languages
from okeysite.environment import env, text

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates, static files and translations inside this package.
INSTALLED = (PACKAGE_DIR / "templates").is_dir()
BASE_DIR = PACKAGE_DIR if INSTALLED else PACKAGE_DIR.parent
DATA_DIR = environment.data_dir(
    platformdirs.user_data_path("okeysite") if INSTALLED else BASE_DIR / "data"
)

OKEY_DEBUG: bool = env.bool("OKEY_DEBUG", False)
DEBUG = OKEY_DEBUG
SECRET_KEY = environment.secret_key(DATA_DIR)
REDIS_URL = environment.service_url("REDIS_URL")
METRICS_TOKEN = text("OKEY_METRICS_TOKEN")

DATABASES = {"default": database.configuration(DATA_DIR)}
THREADS = database.threads()
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS = environment.channel_layers(REDIS_URL, DATABASES["default"]["NAME"])

INSTALLED_APPS = [
    "games",  # before daphne, so that its `runserver` is the one found
    "daphne",
    "accounts",
    "games.clubs",
    "games.friends",
    "games.matchmaking",
    "games.moderation",
    "games.ratings",
    "games.rulesets",
    "games.tournaments",
    "games.standing",
    "games.scoresheets",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "games.pages.assets.serving.middleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "accounts.middleware.OwnPagesMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "accounts.members_only.MembersOnlyMiddleware",
    "accounts.middleware.RepeatedFormsMiddleware",
]
ROOT_URLCONF = "okeysite.urls"
ASGI_APPLICATION = "okeysite.asgi.application"
_template_loaders = [
    "games.pages.assets.templates.Loader",
    "django.template.loaders.app_directories.Loader",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "loaders": [("django.template.loaders.cached.Loader", _template_loaders)],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.members_only.context",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "games.pages.assets.serving.VersionedStorage"},
}

LANGUAGE_CODE = "en"
LANGUAGES = languages.offered(BASE_DIR / "locale")
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LOCALE_PATHS = [BASE_DIR / "locale"]
TIME_ZONE = environment.time_zone()

AUTH_USER_MODEL = "accounts.Player"
MIN_PASSWORD_LENGTH = 8
AUTH_PASSWORD_VALIDATORS = [
    {
        "NAME": "django.contrib.auth.password_validation.MinimumLengthValidator",
        "OPTIONS": {"min_length": MIN_PASSWORD_LENGTH},
    },
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "/"
SESSION_COOKIE_AGE = 30 * 24 * 3600
PASSWORD_RESET_TIMEOUT = 3600

_site = environment.site_url()
# A home network has no name to check: friends type whatever address the machine has.
ALLOWED_HOSTS = [environment.host_of(_site), "localhost", "127.0.0.1", "[::1]"] if _site else ["*"]
SITE_URL = f"{_site.scheme}://{_site.netloc}" if _site else None
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []

# daphne speaks plain HTTP, so an https address means that a proxy stands in front of it.
BEHIND_PROXY = _site is not None and _site.scheme == "https"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = BEHIND_PROXY
# HSTS covers this host alone. Its subdomains may be others' sites, and a preload is hard to undo.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
_hsts_seconds = environment.number("OKEY_HSTS_SECONDS", 30 * 24 * 3600)
SECURE_HSTS_SECONDS = _hsts_seconds if BEHIND_PROXY else 0
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if BEHIND_PROXY else None
SECURE_REDIRECT_EXEMPT = [r"^metrics$"]
# Over plain HTTP browsers ignore this header and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if BEHIND_PROXY else None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "base-uri": [NONE],
        "connect-src": [SELF],
        "font-src": [SELF],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "img-src": [SELF, "data:"],
        "manifest-src": [SELF],
        "media-src": [SELF],
        "script-src": [SELF],
        "style-src": [SELF],
    }
}

globals().update(environment.email(_site))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = text("OKEY_FROM_EMAIL") or f"okey@{_site.hostname if _site else 'localhost'}"

# Django's own default prints errors only while DEBUG is on.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "okeysite.logs.Formatter",
            "format": "%(asctime)s %(levelname)s %(name)s %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "daphne.cli": {"level": "INFO"},
        "daphne.server": {"level": "INFO"},
        "games": {"level": "INFO"},
    },
}
