"""Compiles the translations with Babel when the package is built, since users may lack gettext.

Run it as a script after editing a catalogue.
"""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def compile_catalogues(root: Path) -> None:
    compiled: dict[Path, Any] = {}
    for source in sorted(root.glob("game/locale/*/LC_MESSAGES/*.po")):
        with source.open("rb") as file:
            part = read_po(file, locale=source.parts[-3], abort_invalid=True)
        whole = compiled.setdefault(source.with_name(source.name.split(".")[0] + ".mo"), part)
        if whole is not part:
            for message in part:
                if message.id:
                    whole[message.id] = message
    for path, catalogue in compiled.items():
        with path.open("wb") as output:
            write_mo(output, catalogue)


class CompileCatalogues(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_catalogues(Path(self.root))


if __name__ == "__main__":
    compile_catalogues(Path(__file__).parent)
