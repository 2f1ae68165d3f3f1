import os
import socket
import sys
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.base import CommandError, CommandParser
from django.db import connections
from django.http.request import validate_host

from game.web.server import run_server
from solver.cache import Unavailable, shared_cache
from solver.management.base import whole_number
from wordbank.first_run import load_shipped_banks, migrate
from wordbank.management.base import BankCommand

LOOPBACK = ("127.0.0.1", "localhost", "::1")
EVERY_ADDRESS = ("0.0.0.0", "::")
MAX_PORT = 65535


class Command(BankCommand):
    help = "Migrate, load the shipped banks if they are new or changed, start warming, and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
        parser.add_argument("--port", type=whole_number(1, MAX_PORT), default=8000, help="default: 8000")
        parser.add_argument("--workers", type=whole_number(1), default=1, help="web processes; default: 1")
        parser.add_argument("--no-warm", action="store_true", help="start no background work by itself")

    def handle(self, *args: Any, host: str, port: int, workers: int, no_warm: bool, **options: Any) -> None:
        address = _free_address(host, port)
        if no_warm:
            os.environ["AUTO_WARM"] = "off"
            settings.AUTO_WARM = False
        migrate(self.note)
        load_shipped_banks(self.note)
        try:
            shared_cache().backend.ping()
        except Unavailable as fault:
            self.note(f"Warning: {str(fault).rstrip('.')}. Until it answers, results are computed as needed.")
        if not User.objects.filter(is_superuser=True).exists():
            self.note(f"To create the first account for /admin/, run: {_program()} createsuperuser")
        if host not in LOOPBACK and (
            host in EVERY_ADDRESS or not validate_host(host, settings.ALLOWED_HOSTS)
        ):
            example = "words.example.org" if host in EVERY_ADDRESS else host
            self.note(
                f"Only {', '.join(settings.ALLOWED_HOSTS)} are answered. Put each name or address "
                f"that players will type in ALLOWED_HOSTS, such as ALLOWED_HOSTS={example}"
            )
        connections.close_all()
        self.note(f"Fivefold is at http://{f'[{host}]' if ':' in host else host}:{port}/ (Ctrl-C stops it)")
        run_server("config.wsgi:application", address, port, workers)


def _free_address(host: str, port: int) -> str:
    """The host as a numeric address. The server shares ports, so by itself it would not see a busy one."""
    try:
        family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        with socket.socket(family) as probe:
            if os.name == "posix":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(address)
    except (OSError, UnicodeError) as fault:
        cause = getattr(fault, "strerror", fault)
        raise CommandError(
            f"Cannot listen on {host}:{port} ({cause}); try another --port or --host."
        ) from fault
    return str(address[0])


def _program() -> str:
    return f"{os.path.relpath(sys.executable)} manage.py" if sys.argv[0].endswith("manage.py") else "fivefold"
