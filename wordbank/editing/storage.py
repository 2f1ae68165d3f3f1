"""Reads and writes word states in bulk, across the three tables that hold them."""

from collections.abc import Collection, Mapping
from typing import Any

from wordbank.editing.words import WordState
from wordbank.models import GuessableWord, Hint, Language, Target

BATCH = 500
ENTRY_FIELDS = ("removed", "plural", "blocked", "weight", "everyday")
_COLUMNS = (
    *("word", *ENTRY_FIELDS, "curated"),
    *("target__retired", "target__curated", "target__hint__text", "target__hint__status"),
    "target__hint__curated",
)


def read_states(language: Language, words: Collection[str] | None = None) -> dict[str, WordState]:
    """The states of at least these words (by default of all), where the bank holds them."""
    rows = language.words.all()
    if words is not None and len(words) <= BATCH:
        rows = rows.filter(word__in=words)
    return {row[0]: _state(*row[1:]) for row in rows.values_list(*_COLUMNS)}


def write_states(language: Language, states: Mapping[str, WordState], new_targets: list[str]) -> None:
    """Store the states. `new_targets` take the next ids, in that order."""
    entries = [
        GuessableWord(
            language=language,
            word=word,
            removed=state.removed,
            plural=state.plural,
            blocked=state.blocked,
            weight=state.weight,
            everyday=state.everyday,
            curated=sorted(state.marks.intersection(ENTRY_FIELDS)),
        )
        for word, state in states.items()
    ]
    _upsert(GuessableWord, entries, ["language", "word"], [*ENTRY_FIELDS, "curated"])

    entries = [entry for entry in entries if states[entry.word].target]
    if not entries:
        return
    word_ids = dict(language.targets.values_list("word", "word_id"))
    word_ids |= {word: word_id for word_id, word in enumerate(new_targets, start=len(word_ids))}
    targets = [
        Target(
            language=language,
            word_id=word_ids[entry.word],
            word=entry.word,
            entry=entry,
            retired=states[entry.word].retired,
            curated=sorted(states[entry.word].marks & {"retired"}),
        )
        for entry in entries
    ]
    _upsert(Target, targets, ["language", "word"], ["retired", "curated"])

    spelling = language.spelling
    hints = [
        Hint(
            target=target,
            text=states[target.word].hint,
            search_text=spelling.normalise(states[target.word].hint),
            status=states[target.word].hint_status,
            curated=sorted(states[target.word].marks & {"hint"}),
        )
        for target in targets
    ]
    _upsert(Hint, hints, ["target"], ["text", "search_text", "status", "curated"])


def _upsert(model: Any, rows: list[Any], key: list[str], fields: list[str]) -> None:
    model.objects.bulk_create(
        rows, batch_size=BATCH, update_conflicts=True, unique_fields=key, update_fields=fields
    )


def _state(
    removed: bool,
    plural: bool,
    blocked: bool,
    weight: float,
    everyday: bool,
    word_marks: list[str],
    retired: bool | None,
    target_marks: list[str] | None,
    hint: str | None,
    hint_status: str | None,
    hint_marks: list[str] | None,
) -> WordState:
    return WordState(
        stored=True,
        removed=removed,
        plural=plural,
        blocked=blocked,
        weight=weight,
        everyday=everyday,
        target=retired is not None,
        retired=bool(retired),
        hint=hint or "",
        hint_status=hint_status or "",
        marks=frozenset([*word_marks, *(target_marks or ()), *(hint_marks or ())]),
    )
