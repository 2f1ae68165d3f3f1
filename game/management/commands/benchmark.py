import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from rich.console import Console
from rich.table import Table

import game
from game.benchmarks import EVERY_SECTION, ON_REQUEST, SECTIONS
from game.benchmarks.figures import Figure
from wordbank.management.base import BankCommand

# A section measures an embedded site of its own, on one core, whatever this site's settings are.
SCRATCH_SETTINGS = {
    "DJANGO_SETTINGS_MODULE": "config.settings",
    "AUTO_WARM": "off",
    "RATE_LIMITS": "off",
    "SHIPPED_LENGTHS": "5",
    "PYTHONPATH": str(Path(game.__file__).parent.parent),
    **dict.fromkeys(("DATABASE_URL", "REDIS_URL", "DEBUG", "ALLOWED_HOSTS", "NUM_PROXIES", "HTTPS"), ""),
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"), "1"),
}


class Command(BankCommand):
    help = (
        "Print the figures in the docs beside their targets. It works in a scratch folder, not on your site."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        choices = f"default: {', '.join(SECTIONS)}; only by name: {', '.join(ON_REQUEST)}"
        parser.add_argument("sections", nargs="*", metavar="SECTION", help=choices)
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(self, *args: Any, sections: list[str], as_json: bool, **options: Any) -> None:
        if unknown := [name for name in sections if name not in EVERY_SECTION]:
            raise CommandError(f"There is no section “{unknown[0]}”; choose from {', '.join(EVERY_SECTION)}.")
        progress = Console(stderr=True)
        measured: dict[str, list[Figure]] = {}
        unfinished = []
        for name in sections or SECTIONS:
            figures = measured[name] = []
            try:
                with progress.status(f"Measuring: {name}") as status:
                    for figure in _run(name):
                        figures.append(figure)
                        status.update(f"Measuring: {name} ({len(figures)} done)")
            except subprocess.CalledProcessError:
                unfinished.append(name)
            if figures and not as_json:
                Console(file=self.stdout._out).print(_table(name, figures))
        if as_json:
            self.print_json(
                {name: [asdict(f) | {"met": f.met} for f in found] for name, found in measured.items()}
            )
        if unfinished:
            raise CommandError(f"These sections did not finish: {', '.join(unfinished)}.")


def _run(section: str) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory(prefix="fivefold-benchmark-") as folder:
        command = [sys.executable, "-m", "game.benchmarks", EVERY_SECTION[section]]
        environment = os.environ | SCRATCH_SETTINGS | {"FIVEFOLD_DATA_DIR": folder}
        with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as process:
            for line in process.stdout or ():
                yield Figure(**json.loads(line))
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)


def _table(title: str, figures: list[Figure]) -> Table:
    table = Table("Figure", "Measured", "Target", "", "Detail", title=title, title_justify="left")
    for figure in figures:
        target = ""
        if figure.at_least is not None:
            target = f"≥ {_number(figure.at_least)}"
        elif figure.at_most is not None:
            target = f"≤ {_number(figure.at_most)}"
        verdict = {True: "[green]met", False: "[red]MISSED", None: ""}[figure.met]
        table.add_row(figure.name, f"{_number(figure.value)} {figure.unit}", target, verdict, figure.detail)
    return table


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
