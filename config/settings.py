"""Django's settings, from `VEILLEE_*` variables and `DATABASE_URL`: docs/manual/en/hosting.md."""

import hashlib
from datetime import timedelta

import django_stubs_ext
import environ
from django.conf import global_settings
from xstatic.pkg import leaflet

from config import __version__, environment
from config.storage import folder
from config.translations import compile_catalogues

django_stubs_ext.monkeypatch()
if not folder.INSTALLED:
    compile_catalogues()

env = environ.Env()
ASSETS = folder.PACKAGE if folder.INSTALLED else folder.PACKAGE.parent
DATA_DIR = folder.prepare(folder.locate())
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = env.bool("VEILLEE_DEBUG", default=False)

VEILLEE_VERSION = __version__
VEILLEE_ACTIONS_PER_5_SECONDS = environment.number("VEILLEE_ACTIONS_PER_5_SECONDS", 30)
VEILLEE_STREAMS_PER_PERSON = environment.number("VEILLEE_STREAMS_PER_PERSON", 20)
VEILLEE_HEARTBEAT_SECONDS = environment.number("VEILLEE_HEARTBEAT_SECONDS", 15)
VEILLEE_THREADS = environment.number("VEILLEE_THREADS", 4)
VEILLEE_STALL_SECONDS = environment.number("VEILLEE_STALL_SECONDS", 30)
VEILLEE_BACKUPS_KEPT = environment.number("VEILLEE_BACKUPS_KEPT", 7)
VEILLEE_DISCORD = environment.switch("VEILLEE_DISCORD", default=True)
# Every call goes here, whatever host a GM's address names.
VEILLEE_DISCORD_ORIGIN = environment.loopback("VEILLEE_DISCORD_TEST_PORT") or "https://discord.com"

_public = environment.address("VEILLEE_PUBLIC_URL")
_linked = _public or environment.address("VEILLEE_LINK_ORIGIN")
_sub_path = _public.sub_path if _public else ""
# Where invitation links and QR codes point, when that is not the address that the GM browses.
VEILLEE_LINK_ORIGIN = _linked.origin if _linked else ""
VEILLEE_HTTPS = bool(_public and _public.secure)
FORCE_SCRIPT_NAME = _sub_path or None
# Behind a tunnel every request counts as HTTPS, but the host may still browse this machine's port.
CSRF_TRUSTED_ORIGINS = (
    [_public.origin, *environment.names("VEILLEE_OWN_ORIGINS")] if _public else []
)
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *environment.names("VEILLEE_ALLOWED_HOSTS")]
ALLOWED_HOSTS += [_linked.host] if _linked else []

INSTALLED_APPS = [
    "campaigns",
    "characters",
    "sessions",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_filters",
    "django_htmx",
    "template_partials",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "config.web.compression.TextGZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "config.web.error_pages.explain_transfer_failure",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "campaigns.middleware.reader_preferences",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "config.urls"
FORM_RENDERER = "campaigns.forms.rendering.FormRenderer"
_cached_templates = (
    "django.template.loaders.cached.Loader",
    ["config.web.template_loader.Loader", "django.template.loaders.app_directories.Loader"],
)
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "loaders": [("template_partials.loader.Loader", [_cached_templates])],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "config.web.host_page.backup_failure",
            ],
            "builtins": [
                "campaigns.templatetags.icons",
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
            ],
        },
    }
]

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
FILE_UPLOAD_TEMP_DIR = DATA_DIR / folder.SPOOL
DATA_UPLOAD_MAX_NUMBER_FILES = 5_000  # Notes may be sent one by one.
FILE_UPLOAD_HANDLERS = [
    "config.web.uploads.InPlaceUploadHandler",
    *global_settings.FILE_UPLOAD_HANDLERS,  # For a request that came by another server.
]

AUTH_USER_MODEL = "campaigns.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
    "campaigns.signing_in.Accounts",
]
SESSION_ENGINE = "campaigns.signing_in"
LOGIN_URL = "sign-in"
# Long enough and not famous; no rules about digits or capitals, which only get written down.
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

# A table shares one address, so a wait holds for one name at one address, and for nobody else.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_USERNAME_CALLABLE = "config.web.sign_in_throttling.attempted_name"
AXES_CLIENT_IP_CALLABLE = "config.web.sign_in_throttling.client_address"
AXES_LOCKOUT_CALLABLE = "config.web.sign_in_throttling.ask_to_wait"
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "next", "csrfmiddlewaretoken"]
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

# Cookies ignore ports: without a name of their own, two sites on one machine sign each other out.
_site = hashlib.sha256(f"cookies:{SECRET_KEY}".encode()).hexdigest()[:8]
VEILLEE_COOKIE_PREFIX = env.str("VEILLEE_COOKIE_PREFIX", default=f"veillee_{_site}_")
SESSION_COOKIE_NAME = f"{VEILLEE_COOKIE_PREFIX}session"
CSRF_COOKIE_NAME = f"{VEILLEE_COOKIE_PREFIX}csrf"
LANGUAGE_COOKIE_NAME = f"{VEILLEE_COOKIE_PREFIX}language"
MESSAGE_STORAGE = "config.web.cookies.MessageStorage"
SESSION_COOKIE_AGE = CSRF_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = LANGUAGE_COOKIE_PATH = f"{_sub_path}/"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = VEILLEE_HTTPS
LANGUAGE_COOKIE_SAMESITE = "Lax"

SECURE_SSL_REDIRECT = VEILLEE_HTTPS
SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60 if VEILLEE_HTTPS else 0
# Over plain HTTP, browsers ignore this header and complain about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if VEILLEE_HTTPS else None
# HSTS for subdomains, and preloading, would bind other sites of the host's domain.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:", "blob:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

LANGUAGE_CODE = "en"
LANGUAGES = [("fr", "Français"), ("en", "English")]
LOCALE_PATHS = [folder.PACKAGE / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = f"{_sub_path}/static/"
STATIC_ROOT = DATA_DIR / folder.STATIC
STATICFILES_DIRS = [ASSETS / "static", ("leaflet", leaflet.BASE_DIR)]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "config.web.static_files.AssetStorage"},
}
WHITENOISE_USE_FINDERS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "config.server.logs.DiscreetFormatter"}},
    "handlers": {"terminal": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # Its page says what to do.
        "axes": {"level": "ERROR"},
    },
}
