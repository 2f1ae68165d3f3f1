import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
application = get_wsgi_application()

from wordbank.watcher import start_watching  # noqa: E402  (needs the apps loaded)

start_watching()
