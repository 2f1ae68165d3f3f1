"""The bank file: one language's words of one length, as JSON. docs/word-banks.md describes the format."""

import json
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from wordbank.refusal import Refusal
from wordbank.spelling import LENGTHS, WORD_LENGTH, is_plain_text, shown
from wordbank.weights import is_weight

FORMAT = 1
HINT_STATUSES = ("model", "approved")
WORD_LISTS = ("guessable", "plurals", "blocked", "removed")
KEYS = ("format", "length", "language", "credits", "targets", *WORD_LISTS, "weights", "everyday", "curated")
TARGET_KEYS = ("word", "hint", "hintStatus", "retired")
CURATED_LISTS = ("language", "hint", "retired", "plural", "blocked", "removed", "weight", "everyday")

T = TypeVar("T")


@dataclass(frozen=True)
class TargetEntry:
    word: str
    hint: str | None = None
    hint_status: str | None = None
    retired: bool | None = None


@dataclass
class BankFile:
    """`language` keeps the file's own keys. Only a dump has `curated`: field → what a curator set it on."""

    targets: list[TargetEntry]
    guessable: list[str]
    language: dict[str, Any] = field(default_factory=dict)
    credits: list[dict[str, str]] = field(default_factory=list)
    plurals: list[str] = field(default_factory=list)
    blocked: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    curated: dict[str, list[str]] | None = None
    notes: list[str] = field(default_factory=list)  # what was passed over
    weights: dict[str, float] = field(default_factory=dict)  # a word that has none takes its default
    everyday: list[str] = field(default_factory=list)
    length: int = WORD_LENGTH


def parse_bank_file(text: str) -> BankFile:
    """Check the file's shape; its words are checked when they are merged."""
    return bank_file_from(parse_json(text))


def parse_json(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as fault:
        raise Refusal(
            _("Line %(line)d: not valid JSON (%(cause)s).") % {"line": fault.lineno, "cause": fault.msg}
        ) from fault
    except (RecursionError, ValueError) as fault:
        raise Refusal(_("The JSON is nested too deeply or holds an enormous number.")) from fault


def bank_file_from(document: object) -> BankFile:
    data = _typed(document, dict, _("the file"))
    if data.get("format", FORMAT) != FORMAT:
        raise Refusal(
            _("The file has format %(found)s; this version of Fivefold reads format %(known)d.")
            % {"found": shown(_json(data["format"])), "known": FORMAT}
        )
    for required in ("targets", "guessable"):
        if required not in data:
            raise Refusal(_("The file has no “%(name)s” list.") % {"name": required})
    curated = None
    if "curated" in data:
        marks = _typed(data["curated"], dict, "curated")
        curated = {name: _texts(marks.get(name, []), f"curated.{name}") for name in CURATED_LISTS}
    targets = _typed(data["targets"], list, "targets")
    credits = _typed(data.get("credits", []), list, "credits")
    entries = [_target(entry, f"targets[{place}]") for place, entry in enumerate(targets)]
    _refuse_disagreeing(entries)
    lists: dict[str, Any] = {name: _texts(data.get(name, []), name) for name in WORD_LISTS}
    unread = [key for key in data if key not in KEYS]
    unread += [key for entry in targets if isinstance(entry, dict) for key in entry if key not in TARGET_KEYS]
    return BankFile(
        targets=entries,
        notes=[_("The key “%(key)s” was not read.") % {"key": shown(key)} for key in dict.fromkeys(unread)],
        language=_typed(data.get("language", {}), dict, "language"),
        credits=[_credit(entry, f"credits[{place}]") for place, entry in enumerate(credits)],
        curated=curated,
        length=_length(data["length"]) if "length" in data else _usual_length(entries, lists["guessable"]),
        weights=_weights(data.get("weights", {})),
        everyday=_texts(data.get("everyday", []), "everyday"),
        **lists,
    )


def render_bank_file(bank: BankFile) -> str:
    """One entry a line, so that diffs read well."""
    sections = {
        "format": str(FORMAT),
        **({} if bank.length == WORD_LENGTH else {"length": str(bank.length)}),
        "language": _block([f"{_json(key)}: {_json(value)}" for key, value in bank.language.items()], "{}"),
        "credits": _block([_json(credit) for credit in bank.credits]),
        "targets": _block([_json(_target_fields(target)) for target in bank.targets]),
    } | {name: _block([_json(word) for word in getattr(bank, name)]) for name in WORD_LISTS}
    if bank.weights:
        weights = [f"{_json(word)}: {weight:g}" for word, weight in bank.weights.items()]
        sections["weights"] = _block(weights, "{}")
    if bank.everyday:
        sections["everyday"] = _block([_json(word) for word in bank.everyday])
    if bank.curated is not None:
        marks = [f"{_json(name)}: {_json(marked)}" for name, marked in bank.curated.items()]
        sections["curated"] = _block(marks, "{}")
    return "{\n" + ",\n".join(f'  "{name}": {body}' for name, body in sections.items()) + "\n}\n"


def check_length(stated: int, asked: int | None) -> None:
    if asked not in (None, stated):
        raise Refusal(
            _("The file is for words of %(stated)d letters, not %(asked)d.")
            % {"stated": stated, "asked": asked}
        )


def weight_fault(word: str, found: str) -> str:
    return _(
        "The weight of “%(word)s” must be a number from 0.0001 to 1 with at most four decimals, "
        "not %(found)s."
    ) % {"word": shown(word), "found": shown(found)}


def _typed(value: object, kind: type[T], where: str) -> T:
    if isinstance(value, kind):
        return value
    expected = {dict: _("an object"), list: _("a list"), str: _("text"), bool: _("true or false")}
    raise Refusal(_("Expected %(kind)s in %(where)s.") % {"kind": expected[kind], "where": where})


def _texts(value: object, where: str) -> list[str]:
    return [_typed(item, str, f"{where}[{place}]") for place, item in enumerate(_typed(value, list, where))]


def _length(value: object) -> int:
    if isinstance(value, int) and value in LENGTHS:
        return value
    raise Refusal(
        _("The length must be a whole number from %(least)d to %(most)d, not %(found)s.")
        % {"least": LENGTHS[0], "most": LENGTHS[-1], "found": shown(_json(value))}
    )


def _usual_length(targets: list[TargetEntry], guessable: list[str]) -> int:
    """That of most of the words. The others are refused by name when they are merged."""
    words = [*(target.word for target in targets), *guessable]
    counts = Counter(len(unicodedata.normalize("NFC", word.strip())) for word in words)
    return max(LENGTHS, key=lambda length: (counts[length], length == WORD_LENGTH))


def _weights(value: object) -> dict[str, float]:
    weights = _typed(value, dict, "weights")
    if faulty := [word for word, weight in weights.items() if not is_weight(weight)]:
        raise Refusal(*(f"weights: {weight_fault(word, _json(weights[word]))}" for word in faulty))
    return {word: float(weight) for word, weight in weights.items()}


def _target(entry: object, where: str) -> TargetEntry:
    fields = {"word": entry} if isinstance(entry, str) else _typed(entry, dict, where)

    def optional(name: str, kind: type[T]) -> T | None:
        return None if fields.get(name) is None else _typed(fields[name], kind, f"{where}.{name}")

    status = optional("hintStatus", str)
    if status not in (None, *HINT_STATUSES):
        raise Refusal(_("%(where)s: hintStatus must be “model” or “approved”.") % {"where": where})
    word = _typed(fields.get("word"), str, f"{where}.word")
    return TargetEntry(word, optional("hint", str), status, optional("retired", bool))


def _refuse_disagreeing(targets: list[TargetEntry]) -> None:
    said: dict[tuple[str, str], object] = {}
    for place, target in enumerate(targets):
        for name, value in (("hint", target.hint or None), ("retired", target.retired)):
            if value is not None and said.setdefault((target.word.strip().lower(), name), value) != value:
                raise Refusal(
                    _("%(where)s: “%(word)s” is listed earlier with another value for %(name)s.")
                    % {"where": f"targets[{place}]", "word": shown(target.word), "name": name}
                )


def _credit(entry: object, where: str) -> dict[str, str]:
    fields = _typed(entry, dict, where)
    credit = {key: _typed(value, str, f"{where}.{shown(key)}") for key, value in fields.items()}
    if not is_plain_text("".join("".join([*credit, *credit.values()]).split())):
        raise Refusal(_("%(where)s holds a control character.") % {"where": where})
    return credit


def _target_fields(target: TargetEntry) -> dict[str, object]:
    fields = {
        "word": target.word,
        "hint": target.hint,
        "hintStatus": target.hint and target.hint_status,
        "retired": target.retired,
    }
    return {name: value for name, value in fields.items() if value}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _block(lines: list[str], brackets: str = "[]") -> str:
    if not lines:
        return brackets
    return brackets[0] + "\n" + ",\n".join(f"    {line}" for line in lines) + "\n  " + brackets[1]
