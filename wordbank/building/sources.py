"""What a language's sources give, and ways to read sources that say what to install when one is absent."""

import importlib
import importlib.metadata
import json
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any

from wordbank.building.grades import Grade
from wordbank.refusal import Refusal
from wordbank.spelling import WORD_LENGTH

NPM_TIMEOUT_SECONDS = 120
NAUGHTY_WORDS_VERSION = "1.2.0"
LENGTH_NAMES = {4: "four", 5: "five", 6: "six", 7: "seven"}

Credit = dict[str, str]


@dataclass(frozen=True)
class SourceWords:
    """A bank before any decision. The builder normalises the words and keeps those of its length."""

    language: dict[str, Any]
    credits: list[Credit]
    guessable: set[str]
    targets: set[str]
    plurals: set[str]
    blocked: set[str]
    grades: dict[str, Grade] = field(default_factory=dict)  # a word with none is obscure
    length: int = WORD_LENGTH


def credit(name: str, version: str, licence: str, notice: str) -> Credit:
    return {"name": f"{name} {version}", "licence": licence, "notice": notice.strip()}


def python_module(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError as fault:
        raise Refusal(f"The Python package {name} is missing: run pip install -e '.[sources]'.") from fault


def python_version(distribution: str) -> str:
    return importlib.metadata.version(distribution)


def python_licence(distribution: str) -> str:
    """The licence file that an installed package carries."""
    for file in importlib.metadata.files(distribution) or []:
        if file.name.upper().startswith("LICENSE"):
            return file.read_text(encoding="utf-8")
    raise Refusal(f"The Python package {distribution} has no licence file: reinstall it.")


def debian_file(package: str, path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8")
    except FileNotFoundError as fault:
        raise Refusal(f"{path} is missing: run apt-get install {package}.") from fault


def debian_version(package: str) -> str:
    command = ["dpkg-query", "--show", "--showformat=${Version}", package]
    try:
        version = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    except FileNotFoundError:
        version = ""
    if not version:
        raise Refusal(f"The Debian package {package} is missing: run apt-get install {package}.")
    return version


def npm_files(package: str, version: str, *names: str) -> list[str]:
    """The text of the named files of an npm package. Nothing in the package is run."""
    pinned = f"{package}@{version}"
    command = ["npm", "pack", pinned, "--prefer-offline", "--ignore-scripts"]
    with tempfile.TemporaryDirectory() as folder:
        try:
            subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=NPM_TIMEOUT_SECONDS)
        except FileNotFoundError as fault:
            raise Refusal(f"npm is needed to fetch {pinned}: run apt-get install npm.") from fault
        except subprocess.SubprocessError as fault:
            raise Refusal(f"{pinned} could not be fetched: run npm pack {pinned} to see why.") from fault
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            return [_member_text(archive, name, pinned) for name in names]


def _member_text(archive: tarfile.TarFile, name: str, pinned: str) -> str:
    path = f"package/{name}"
    member = archive.extractfile(path) if path in archive.getnames() else None
    if member is None:
        raise Refusal(f"{pinned} has no file {name}.")
    return member.read().decode()


def naughty_words(code: str) -> set[str]:
    [listing] = npm_files("naughty-words", NAUGHTY_WORDS_VERSION, f"{code}.json")
    return set(json.loads(listing))


def naughty_words_credit(length: int) -> Credit:
    return credit(
        "naughty-words",
        NAUGHTY_WORDS_VERSION,
        "CC BY 4.0",
        "List of Dirty, Naughty, Obscene, and Otherwise Bad Words, © 2012–2020 Shutterstock, Inc. "
        "(https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words), licensed under "
        "the Creative Commons Attribution 4.0 International License "
        "(https://creativecommons.org/licenses/by/4.0/), without warranty. "
        f"Its {LENGTH_NAMES[length]}-letter words began the list of blocked words; "
        "others were added and some left out.",
    )


def wordfreq_credit() -> Credit:
    python_module("wordfreq")
    return credit(
        "wordfreq",
        python_version("wordfreq"),
        "Apache-2.0 (code), CC BY-SA 4.0 (data)",
        "By Robyn Speer (https://github.com/rspeer/wordfreq). Used to choose which words are common enough "
        "to be targets, and to sort the other words into the few grades that set their weights; its "
        "frequencies themselves are not included. Its data is under the Creative Commons "
        "Attribution-ShareAlike 4.0 licence (https://creativecommons.org/licenses/by-sa/4.0/) and draws on "
        "Google Books Ngram Viewer (http://books.google.com/ngrams), the Leeds Internet Corpus of the "
        "University of Leeds Centre for Translation Studies, Wikipedia, ParaCrawl, OpenSubtitles (through "
        "OPUS OpenSubtitles 2018), Twitter, and the SUBTLEX word lists by Marc Brysbaert et al., which are "
        "freely available data.",
    )
