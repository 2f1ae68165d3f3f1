"""Brings a data folder, empty or old, up to date. Safe to run from many processes at once, or to kill."""

import hashlib
import sqlite3
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from filelock import FileLock

from wordbank.bankfile import parse_bank_file
from wordbank.editing import Outcome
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


def shipped_files() -> dict[str, Path]:
    paths = sorted(settings.SHIPPED_BANKS_DIR.glob("word-bank-*.json"))
    return {path.stem.removeprefix("word-bank-"): path for path in paths}


def load_shipped_banks(
    report: Report, codes: Collection[str] | None = None, *, force: bool = False, dry_run: bool = False
) -> dict[str, Outcome]:
    """Merge each shipped bank (of these languages) that is new or has changed since it was last loaded."""
    outcomes: dict[str, Outcome] = {}
    paths = {code: path for code, path in shipped_files().items() if codes is None or code in codes}
    contents = {code: path.read_bytes() for code, path in paths.items()}
    digests = {code: hashlib.sha256(content).hexdigest() for code, content in contents.items()}
    # With nothing to load, do not wait for the write lock: an import may hold it for minutes.
    if not force and digests.items() <= _loaded_digests().items():
        return outcomes
    with _alone(), _setup_transaction():
        loaded = _loaded_digests()
        for code, path in paths.items():
            content, digest = contents[code], digests[code]
            if not force and digest == loaded.get(code):
                continue
            report(f"Loading {path.name}")
            try:
                outcomes[code] = merge_shipped_bank(parse_bank_file(content.decode()), dry_run=dry_run)
            except Refusal as refusal:
                if force or code not in loaded:
                    raise
                # Only a running site's admin can settle a clash with curators' edits.
                report(f"Warning: {path.name} was not merged, so its bank is unchanged. {refusal.reasons[0]}")
                continue
            if not dry_run:
                Language.objects.filter(code=code).update(shipped_digest=digest)
    return outcomes


def ensure_banks(report: Report, *, apart_from: Collection[str] = ()) -> None:
    """What any command needs before it reads a bank."""
    migrate(report)
    if missing := shipped_files().keys() - {*Language.objects.values_list("code", flat=True), *apart_from}:
        load_shipped_banks(report, missing)


def _loaded_digests() -> dict[str, str]:
    return dict(Language.objects.values_list("code", "shipped_digest"))


def _pending_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _alone() -> FileLock:
    return FileLock(settings.DATA_DIR / "set-up.lock")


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
