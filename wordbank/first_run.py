"""Brings a data folder, empty or old, up to date. Safe to run from many processes at once, or to kill."""

import hashlib
import sqlite3
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cache
from itertools import filterfalse
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from filelock import FileLock

from wordbank.bankfile import parse_bank_file
from wordbank.editing import Outcome
from wordbank.keys import is_main, split_key
from wordbank.models import Language
from wordbank.refusal import Refusal
from wordbank.transfer import merge_shipped_bank

# Any number will do, so long as every server of a site uses the same.
POSTGRES_SETUP_LOCK = int.from_bytes(b"fivefold") >> 1

Report = Callable[[str], None]


def migrate(report: Report) -> None:
    if not _pending_migrations():
        return
    # SQLite can switch its foreign-key checks only outside a transaction. One transaction around all the
    # migrations leaves no moment at which a table exists but its migration is unrecorded.
    with _alone(), connection.constraint_checks_disabled(), _setup_transaction():
        if not _pending_migrations():
            return
        if backup := _back_up_sqlite():
            report(f"Backed up the database to {backup}")
        report("Migrating the database")
        call_command("migrate", interactive=False, verbosity=0)


def shipped_files() -> Mapping[str, Path]:
    """By key, with the five-letter banks first."""
    return _bank_files(settings.SHIPPED_BANKS_DIR)


def wanted_keys() -> list[str]:
    """The shipped banks that the site loads without being told to."""
    return [key for key in shipped_files() if is_main(key) or split_key(key)[1] in settings.SHIPPED_LENGTHS]


def load_shipped_banks(
    report: Report, keys: Collection[str] | None = None, *, force: bool = False, dry_run: bool = False
) -> dict[str, Outcome]:
    """Merge each of these shipped banks that is new or has changed since it was last loaded.

    By default they are the five-letter ones, which a site needs before it can answer.
    """
    chosen = [key for key in shipped_files() if (is_main(key) if keys is None else key in keys)]
    outcomes = _merge(report, list(filter(is_main, chosen)), _alone(), force=force, dry_run=dry_run)
    # Each of the others is a transaction by itself, under a file lock of its own.
    for key in filterfalse(is_main, chosen):
        outcomes |= _merge(report, [key], _alone("other-banks"), force=force, dry_run=dry_run)
    return outcomes


def ensure_banks(report: Report, keys: Collection[str] = (), *, apart_from: Collection[str] = ()) -> None:
    """What a command needs before it reads a bank: the five-letter ones, and any shipped one of `keys`."""
    migrate(report)
    needed = {key for key in shipped_files() if is_main(key) or key in keys}
    if missing := needed - {*Language.objects.values_list("code", flat=True), *apart_from}:
        load_shipped_banks(report, missing)


@cache
def _bank_files(folder: Path) -> Mapping[str, Path]:
    paths = {path.stem.removeprefix("word-bank-"): path for path in folder.glob("word-bank-*.json")}
    return {key: paths[key] for key in sorted(paths, key=lambda key: (not is_main(key), key))}


def _merge(
    report: Report, keys: list[str], lock: FileLock, *, force: bool, dry_run: bool
) -> dict[str, Outcome]:
    outcomes: dict[str, Outcome] = {}
    paths = shipped_files()
    contents = {key: paths[key].read_bytes() for key in keys}
    digests = {key: hashlib.sha256(content).hexdigest() for key, content in contents.items()}
    # With nothing to load, do not wait for the write lock: an import may hold it for minutes.
    if not keys or (not force and digests.items() <= _loaded_digests().items()):
        return outcomes
    with lock, _setup_transaction():
        loaded = _loaded_digests()
        for key, digest in digests.items():
            if not force and digest == loaded.get(key):
                continue
            name = paths[key].name
            report(f"Loading {name}")
            try:
                outcomes[key] = merge_shipped_bank(parse_bank_file(contents[key].decode()), dry_run=dry_run)
            except Refusal as refusal:
                if force or key not in loaded:
                    raise
                # Only a running site's admin can settle a clash with curators' edits.
                report(f"Warning: {name} was not merged, so its bank is unchanged. {refusal.reasons[0]}")
                continue
            if not dry_run:
                Language.objects.filter(code=key).update(shipped_digest=digest)
    return outcomes


def _loaded_digests() -> dict[str, str]:
    return dict(Language.objects.values_list("code", "shipped_digest"))


def _pending_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _alone(job: str = "set-up") -> FileLock:
    return FileLock(settings.DATA_DIR / f"{job}.lock")


@contextmanager
def _setup_transaction() -> Iterator[None]:
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [POSTGRES_SETUP_LOCK])
        yield


def _back_up_sqlite() -> Path | None:
    if connection.vendor != "sqlite" or not connection.introspection.table_names():
        return None
    backup: Path = settings.DATA_DIR / "backups" / f"before-migration-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
    backup.parent.mkdir(exist_ok=True)
    draft = backup.with_suffix(".partial")
    with (
        closing(sqlite3.connect(connection.settings_dict["NAME"])) as source,
        closing(sqlite3.connect(draft)) as copy,
    ):
        source.backup(copy)
    return draft.replace(backup)
