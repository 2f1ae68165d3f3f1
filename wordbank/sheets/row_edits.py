"""What one language's rows mean as edits."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

from django.utils.translation import gettext as _

from wordbank.curation import replacement
from wordbank.editing import WordEdit
from wordbank.editing.reimport import FLAGS, as_if_never_undone, left_by_undos
from wordbank.editing.storage import read_states
from wordbank.editing.words import UNKNOWN_WORD, WordState, tidy_hint
from wordbank.models import Language
from wordbank.refusal import Refusal
from wordbank.sheets.columns import STAMP, heading_of
from wordbank.sheets.faults import Faults
from wordbank.sheets.sheet import SPREADSHEET_ERROR, Row, Unusable, as_typed, visible
from wordbank.sheets.stamps import Stamp, exported_value, read_stamp, word_key
from wordbank.spelling import Spelling, shown
from wordbank.wording import first_few

Role = Literal["targets", "guesses"]

# A file with these columns and no stamps was exported before there were any, or has had them deleted.
EXPORTED_COLUMNS = {"replaces", "target", "removed", "language"}


@dataclass(frozen=True)
class Choices:
    """With no `role`, a row makes a target only if it has a hint, replaces a word or says so."""

    role: Role | None = None
    skip_bad: bool = False
    overwrite: Collection[str] | Literal[True] = ()  # the words whose conflicts the file wins, or all


class RowEdits:
    """Turns rows into edits, adding the bad ones to `faults`."""

    def __init__(self, language: Language, columns: set[str], choices: Choices, faults: Faults) -> None:
        self.language, self.spelling = language, language.spelling
        self.columns, self.choices, self.faults = columns, choices, faults
        self.good_words: list[str] = []
        self._undone: set[tuple[str, str]] = set()
        self._remarks: dict[str, list[str]] = defaultdict(list)  # the words that each is said of

    def edits(self, rows: list[Row]) -> list[WordEdit]:
        stamps, rows = self._stamps(rows)
        distinct = self._distinct(rows)
        replaced = [row.texts["replaces"] for row in distinct.values() if "replaces" in row.texts]
        states = read_states(self.language, [*distinct, *filter(self.spelling.spells, replaced)])
        self._remark_on_names(rows, distinct.keys() - states.keys())
        self._undone = left_by_undos(self.language) if stamps else set()
        edits: list[WordEdit] = []
        retirements: list[WordEdit] = []
        for word, row in distinct.items():
            stamp = stamps.get(word_key(self.language.code, word)) if stamps and word in states else None
            with self._noting(row):
                edit = self._edit(row, states.get(word, UNKNOWN_WORD), stamp)
                if edit and "replaces" in row.texts:
                    edit, retirement = replacement(row.texts["replaces"], edit, states)
                    retirements += [] if _left_play_unseen(edit, states) else [retirement]
                edits += [edit] if edit else []
                self.good_words.append(word)
        # Last, because an exported sheet still has the old word's own row, which says that it is not retired.
        return as_if_never_undone(self.language, edits) + retirements

    def remarks(self) -> list[str]:
        """Once the edits are made: on the rows that did less, or more, than their author may expect."""
        remarks = dict(self._remarks)
        if self.choices.role == "targets":
            states = read_states(self.language, self.good_words)
            if idle := [word for word in self.good_words if word in states and not states[word].in_play]:
                remarks[_("Not in play, being plural, blocked, retired or removed: %(words)s.")] = idle
        return [remark % {"words": first_few(words, ", ")} for remark, words in remarks.items()]

    def _stamps(self, rows: list[Row]) -> tuple[dict[bytes, Stamp], list[Row]]:
        """The stamps by their words' keys, and the rows that have no spoiled one."""
        stamps: dict[bytes, Stamp] = {}
        sound = []
        for row in rows:
            with self._noting(row):
                if STAMP in row.texts:
                    stamp = read_stamp(row.texts[STAMP])
                    stamps.setdefault(stamp.word_key, stamp)
                sound.append(row)
        return stamps, sound

    def _distinct(self, rows: list[Row]) -> dict[str, Row]:
        """One row a word, normalised. Repeats may fill each other's blanks, but not disagree."""
        spelling = self.spelling
        distinct: dict[str, Row] = {}
        for row in rows:
            texts = {
                column: tidy_hint(text) if column == "hint" else spelling.normalise(as_typed(text, spelling))
                for column, text in row.texts.items()
                if column not in ("language", STAMP)
            }
            if not spelling.spells(word := texts["word"]):
                self.faults.add_misspelling(row.where, word, spelling)
            elif first := distinct.get(word):
                with self._noting(row):
                    _check_agreement(first, texts | row.flags)
                    first.texts |= texts
                    first.flags |= row.flags
            else:
                distinct[word] = Row(row.where, texts, dict(row.flags))
        return distinct

    def _edit(self, row: Row, state: WordState, stamp: Stamp | None) -> WordEdit | None:
        word, role = row.texts["word"], self.choices.role
        only_listed = not row.flags and not row.texts.keys() & {"hint", "weight"}
        promoting = role == "targets" and self._may_promote(row, state)
        if stamp is None or not stamp.from_this_site:
            if stamp or self.columns >= EXPORTED_COLUMNS:
                self._remark_on_overwriting(row, state)
            edit = _edit(row, state, role, self.spelling, promoting=promoting)
            return replace(edit, removed=False) if only_listed else edit
        row = self._changed_cells(row, state, stamp)
        if row.texts.keys() == {"word"} and not row.flags and not promoting:
            return None
        edit = _edit(row, state, role, self.spelling, promoting=promoting)
        overwrite = self.choices.overwrite
        if overwrite is True or word in overwrite:
            return edit
        # A flag that only an undo has set is no colleague's work, and so no conflict.
        saw = {name: value for name, value in stamp.saw(state).items() if (word, name) not in self._undone}
        return replace(edit, saw=saw)

    def _may_promote(self, row: Row, state: WordState) -> bool:
        """Under “All targets”. An exported list of guesses also holds words that could never be drawn."""
        flags = row.flags
        undrawable = (
            flags.get("plural", state.plural) or flags.get("blocked", state.blocked) or flags.get("removed")
        )
        return not undrawable or flags.get("target", True)

    def _changed_cells(self, row: Row, state: WordState, stamp: Stamp) -> Row:
        word, cells = row.texts["word"], row.texts | row.flags
        untouched = {
            column
            for column, cell in cells.items()
            if stamp.had(column, cell)
            or (column == "hint" and stamp.had(column, as_typed(row.texts[column], self.spelling)))
        }
        blank = self.columns.intersection(stamp.cells) - cells.keys()
        emptied = {column for column in blank if not stamp.had(column, None)}
        if emptied:
            remark = _("An emptied cell changes nothing; put “no” or “default” in it instead: %(words)s.")
            self._remarks[remark].append(word)
        if any(
            not stamp.had(column, exported_value(state, column)) for column in untouched | blank - emptied
        ):
            remark = _("Later changes were kept in the cells that you did not edit: %(words)s.")
            self._remarks[remark].append(word)
        return Row(
            row.where,
            {column: text for column, text in row.texts.items() if column not in untouched},
            {column: flag for column, flag in row.flags.items() if column not in untouched},
        )

    def _remark_on_names(self, rows: list[Row], new_words: set[str]) -> None:
        """A dictionary that is mostly in small letters keeps its capitals for names and abbreviations."""
        capitalised = [row.texts["word"] for row in rows if not row.texts["word"].islower()]
        if 0 < len(capitalised) * 2 < len(rows):
            small = {row.texts["word"] for row in rows}
            if names := sorted(new_words.intersection(map(self.spelling.normalise, capitalised)) - small):
                self._remarks[_("New words that have capitals, and may be names: %(words)s.")] = names

    def _remark_on_overwriting(self, row: Row, state: WordState) -> None:
        hint = tidy_hint(visible(state.hint))
        if (hint and row.texts.get("hint", hint) != hint) or any(
            exported_value(state, column) and not flag for column, flag in row.flags.items() if state.stored
        ):
            remark = _(
                "This export has no stamps from this site, so its cells apply even where the bank has "
                "changed since. Check: %(words)s."
            )
            self._remarks[remark].append(row.texts["word"])

    @contextmanager
    def _noting(self, row: Row) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.faults.add(f"{row.where}: {refusal}")


def _check_agreement(first: Row, cells: Mapping[str, object]) -> None:
    for column, value in (first.texts | first.flags).items():
        if cells.get(column, value) != value:
            raise Refusal(
                _("“%(word)s” is listed twice, and the rows differ under “%(column)s” (%(where)s).")
                % {"word": shown(first.texts["word"]), "column": heading_of(column), "where": first.where}
            )


def _edit(row: Row, state: WordState, role: Role | None, spelling: Spelling, *, promoting: bool) -> WordEdit:
    word, hint, flags = row.texts["word"], row.texts.get("hint"), row.flags
    if hint:
        # Whatever is stored may come back from an export, however odd it looks.
        hint = state.hint if hint == tidy_hint(visible(state.hint)) else _new_hint(hint, spelling)
    demoted = state.target and flags.get("target") is False and not promoting
    if demoted and not flags.get("retired", state.retired):
        raise Refusal(
            _("“%(word)s” is a target. To take it out of play, put yes under “retired”.") % {"word": word}
        )
    return WordEdit(
        word,
        # A hint or “All targets” outweighs a “no” that an export left under `target` or `everyday`.
        target=promoting or (role != "guesses" and (bool(hint) or flags.get("target", False))),
        everyday=None if promoting else flags.get("everyday"),
        hint=hint,
        plural=flags.get("plural"),
        blocked=flags.get("blocked"),
        retired=flags.get("retired"),
        removed=flags.get("removed"),
        weight=float(row.texts["weight"]) if "weight" in row.texts else None,
        where=row.where,
    )


def _new_hint(text: str, spelling: Spelling) -> str:
    if SPREADSHEET_ERROR.fullmatch(text):
        cause = _("it holds the error %(error)s. Format the cell as text and type it again.")
        raise Unusable(cause % {"error": text}).refusal("hint")
    if "\ufffd" in text:
        cause = _("some of its letters were lost when the file was saved in another encoding.")
        raise Unusable(cause).refusal("hint")
    return as_typed(text, spelling)


def _left_play_unseen(edit: WordEdit, states: Mapping[str, WordState]) -> bool:
    """Then the edit is a conflict and is held back, so the word that it replaces must stay."""
    state, saw = states.get(edit.word, UNKNOWN_WORD), edit.saw or {}
    return any(getattr(state, flag) and saw.get(flag) is False for flag in FLAGS)
