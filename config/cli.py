"""The `fivefold` script, which is also `manage.py`."""

import errno
import os
import sqlite3
import sys
from io import TextIOWrapper

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

INTERRUPTED = 130
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    # An ASCII locale, or a redirect on Windows, could not print a Russian word.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        # Left to itself, Django hides a fault in the settings behind "Unknown command".
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as fault:
        sys.exit(f"Error: {fault}")
    except (DatabaseError, sqlite3.Error) as fault:
        cause = str(fault).strip().partition("\n")[0]
        sys.exit(f"Error: cannot use the database (see DATABASE_URL and FIVEFOLD_DATA_DIR): {cause}")
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough; stop Python complaining as it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as fault:
        if fault.errno not in NO_ROOM:
            raise
        sys.exit(f"Error: cannot write {fault.filename or 'a file'} ({fault.strerror}).")
