"""The one settings module. Nothing is required from the environment; docs/deploying.md lists the options."""

from pathlib import Path

import django_stubs_ext

from config import databases, environment

django_stubs_ext.monkeypatch()
environment.read_dotenv()

# A wheel carries the asset folders inside this package; a checkout has them beside it.
_PACKAGE_DIR = Path(__file__).resolve().parent
ASSET_DIR = _PACKAGE_DIR if (_PACKAGE_DIR / "templates").is_dir() else _PACKAGE_DIR.parent
SHIPPED_BANKS_DIR = ASSET_DIR / "fixtures"
SHIPPED_LENGTHS = environment.lengths("SHIPPED_LENGTHS")
DATA_DIR = environment.data_dir()

SECRET_KEY = environment.text("SECRET_KEY") or environment.generated_secret_key(DATA_DIR)
DEBUG = environment.switch("DEBUG", default=False)
ALLOWED_HOSTS = environment.host_names("ALLOWED_HOSTS") or ["localhost", ".localhost", "127.0.0.1", "[::1]"]
NUM_PROXIES = environment.count("NUM_PROXIES")
RATE_LIMITS = environment.switch("RATE_LIMITS", default=True)
REDIS_URL = environment.redis_url()
# Off, a server starts no background work by itself; `warm_cache` still does.
AUTO_WARM = environment.switch("AUTO_WARM", default=True)
DATABASES = {"default": databases.database(environment.text("DATABASE_URL"), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

HTTPS = environment.switch("HTTPS", default=False)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if NUM_PROXIES else None
# Only curators get cookies, and they never travel with a game's requests.
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = LANGUAGE_COOKIE_PATH = "/admin/"
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

INSTALLED_APPS = [
    "game",
    "solver",
    "wordbank",
    "config.admin.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "game.web.pace.one_at_a_time",
    "django.middleware.security.SecurityMiddleware",
    "config.middleware.content_security_policy",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "game.languages.language_from_url",
    "game.web.admission.Admission",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSET_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

# Files are served from where they are installed, so there is no collecting step. Browsers revalidate them,
# so that an upgrade never mixes old scripts with new.
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSET_DIR / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]
TIME_ZONE = "UTC"

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = 0.25
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_CLIENT_IP_CALLABLE = "game.web.addresses.client_address"
AXES_VERBOSE = False
AXES_LOCKOUT_TEMPLATE = "admin/curation/locked_out.html"
LOGIN_REDIRECT_URL = "admin:index"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["game.api.parsing.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "game.api.parsing.AlwaysJSON",
    "DEFAULT_THROTTLE_CLASSES": ["game.api.throttling.RateLimit"],
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "game.api.schema.Schema",
    "EXCEPTION_HANDLER": "game.api.errors.error_reply",
    "UNAUTHENTICATED_USER": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Fivefold API",
    "DESCRIPTION": "Stateless JSON. English is under `/api/`, Russian under `/ru/api/`. "
    "Those are five-letter words; a length in the prefix, as in `/6/api/` or `/ru/6/api/`, picks another.",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"validatorUrl": None},
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "PoolEnum": "solver.results.store.POOLS",
        "AdvicePoolEnum": "game.analysis.pools.ADVICE_POOLS",
        "ReviewPoolEnum": "game.analysis.pools.REVIEW_POOLS",
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # A refused word is routine, not a warning.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
