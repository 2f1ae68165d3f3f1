import os
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_application = get_wsgi_application()

from wordbank.watcher import start_watching  # noqa: E402  (needs the apps loaded)

start_watching()

UNUSED_PARAMETER = re.compile(r";(?!\s*boundary=)[^;]*", re.IGNORECASE)


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # The site reads only UTF-8, and an odd charset makes Django fail before any middleware could answer.
    if ";" in environ.get("CONTENT_TYPE", ""):
        environ["CONTENT_TYPE"] = UNUSED_PARAMETER.sub("", environ["CONTENT_TYPE"])
    return django_application(environ, start_response)
