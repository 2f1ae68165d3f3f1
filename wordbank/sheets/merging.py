"""What a sheet's rows mean for the banks."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Literal

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from wordbank.curation import replacement
from wordbank.editing import Outcome, WordEdit, edit_bank, locked_language
from wordbank.editing.reimport import as_if_never_undone
from wordbank.editing.storage import read_states
from wordbank.editing.words import WordState, tidy_hint
from wordbank.models import Language
from wordbank.refusal import Refusal
from wordbank.sheets.columns import heading_of
from wordbank.sheets.sheet import SPREADSHEET_ERROR, Row, Sheet, Unusable, visible
from wordbank.spelling import Spelling, shown

Role = Literal["targets", "guesses"]

# Excel turns each of these words into a truth value, and writes that in its own language.
_TRUTH_WORDS = {shout.upper(): words for words in (("false", "ложь"), ("true", "истина")) for shout in words}


@transaction.atomic
def merge_sheet(
    sheet: Sheet,
    code: str | None = None,
    role: Role | None = None,
    *,
    user: User | None = None,
    note: str = "",
) -> dict[str, Outcome]:
    """Apply every row, or raise a `Refusal` that names every bad one.

    With no `role`, a row makes a target only if it has a hint, replaces a word or says so.
    """
    faults = list(sheet.faults)
    outcomes = {}
    for language_code, rows in sorted(_by_language(sheet.rows, code, faults).items()):
        edits = _edits(locked_language(language_code), rows, role, faults)
        try:
            outcomes[language_code] = edit_bank(language_code, edits, user=user, note=note)
        except Refusal as refusal:
            faults += refusal.reasons
    if faults:
        raise Refusal(*sorted(faults, key=_place))
    return outcomes


def _by_language(rows: list[Row], asked: str | None, faults: list[str]) -> dict[str, list[Row]]:
    languages = list(Language.objects.all())
    codes = {name.lower(): language.code for language in languages for name in (language.name, language.code)}
    if asked and asked not in codes.values():
        raise Refusal(_unknown_language(asked, languages))
    unstated = [row for row in rows if "language" not in row.texts]
    default = asked or (_evident_language(unstated, languages) if unstated else "")
    grouped: dict[str, list[Row]] = {}
    for row in rows:
        stated = row.texts.get("language", default)
        code = codes.get(stated.lower())
        if code is None:
            faults.append(f"{row.where}: {_unknown_language(stated, languages)}")
        elif asked and code != asked:
            cause = _("The row is for the language “%(stated)s”, not “%(asked)s”.")
            faults.append(f"{row.where}: {cause % {'stated': code, 'asked': asked}}")
        else:
            grouped.setdefault(code, []).append(row)
    return grouped


def _unknown_language(code: str, languages: Iterable[Language]) -> str:
    known = ", ".join(language.code for language in languages)
    return _("There is no language “%(code)s”; choose from %(known)s.") % {
        "code": shown(code),
        "known": known,
    }


def _evident_language(rows: list[Row], languages: Iterable[Language]) -> str:
    """The only language whose alphabet has most of the file's letters."""
    words = (_TRUTH_WORDS.get(row.texts["word"], [row.texts["word"]])[0] for row in rows)
    letters = "".join(filter(str.isalpha, "".join(words).lower()))
    fitting = [
        language.code
        for language in languages
        if sum(map(letters.count, language.alphabet)) * 2 > len(letters)
    ]
    if len(fitting) != 1:
        raise Refusal(_("The letters do not show which language the file is for. Choose the language."))
    return fitting[0]


def _edits(language: Language, rows: list[Row], role: Role | None, faults: list[str]) -> list[WordEdit]:
    distinct = _distinct(rows, language.spelling, faults)
    replaced = [row.texts["replaces"] for row in distinct.values() if "replaces" in row.texts]
    states = read_states(language, list(filter(language.spelling.spells, [*distinct, *replaced])))
    edits, retirements = [], []
    for word, row in distinct.items():
        with _noting(row, faults):
            edit = _edit(row, states.get(word, WordState()), role, language.spelling)
            if "replaces" in row.texts:
                edit, retirement = replacement(row.texts["replaces"], edit, states)
                retirements.append(retirement)
            edits.append(edit)
    # Last, because an exported sheet still has the old word's own row, which says that it is not retired.
    return as_if_never_undone(language, edits) + retirements


def _distinct(rows: list[Row], spelling: Spelling, faults: list[str]) -> dict[str, Row]:
    """One row a word, normalised. Repeats may fill each other's blanks, but not disagree."""
    distinct: dict[str, Row] = {}
    for row in rows:
        texts = {
            column: tidy_hint(text) if column == "hint" else spelling.normalise(_word(text, spelling))
            for column, text in row.texts.items()
            if column != "language"
        }
        first = distinct.setdefault(texts["word"], Row(row.where, texts, dict(row.flags)))
        with _noting(row, faults):
            _check_agreement(first, texts | row.flags)
            first.texts |= texts
            first.flags |= row.flags
    return distinct


def _check_agreement(first: Row, cells: Mapping[str, object]) -> None:
    for column, value in (first.texts | first.flags).items():
        if cells.get(column, value) != value:
            raise Refusal(
                _("“%(word)s” is listed twice, and the rows differ under “%(column)s” (%(where)s).")
                % {"word": shown(first.texts["word"]), "column": heading_of(column), "where": first.where}
            )


def _edit(row: Row, state: WordState, role: Role | None, spelling: Spelling) -> WordEdit:
    word, hint, flags = row.texts["word"], row.texts.get("hint"), row.flags
    if hint:
        # Whatever is stored may come back from an export, however odd it looks.
        hint = state.hint if hint == tidy_hint(visible(state.hint)) else _new_hint(hint, spelling)
    if state.target and flags.get("target") is False and not flags.get("retired", state.retired):
        raise Refusal(
            _("“%(word)s” is a target. To take it out of play, put yes under “retired”.") % {"word": word}
        )
    # A hint outweighs a “no” that an export left under `target`.
    promoted = role != "guesses" and (bool(hint) or flags.get("target", role == "targets"))
    only_listed = not flags and not hint
    return WordEdit(
        word,
        target=promoted,
        hint=hint,
        plural=flags.get("plural"),
        blocked=flags.get("blocked"),
        retired=flags.get("retired"),
        removed=False if only_listed else flags.get("removed"),
        where=row.where,
    )


def _new_hint(text: str, spelling: Spelling) -> str:
    if SPREADSHEET_ERROR.fullmatch(text):
        cause = _("it holds the error %(error)s. Format the cell as text and type it again.")
        raise Unusable(cause % {"error": text}).refusal("hint")
    if "\ufffd" in text:
        cause = _("some of its letters were lost when the file was saved in another encoding.")
        raise Unusable(cause).refusal("hint")
    return _word(text, spelling)


def _word(text: str, spelling: Spelling) -> str:
    """The text, or the word that Excel's truth value was."""
    spelled = (word for word in _TRUTH_WORDS.get(text, ()) if set(word) <= set(spelling.alphabet))
    return next(spelled, text)


@contextmanager
def _noting(row: Row, faults: list[str]) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        faults.append(f"{row.where}: {refusal}")


def _place(fault: str) -> tuple[bool, str, int]:
    """Sorts faults as the file has them, with those about the whole file last."""
    place = re.match(r"([^:]*?)(\d+): ", fault)
    return (False, place[1], int(place[2])) if place else (True, "", 0)
