"""Bank files into and out of the database."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from wordbank.bankfile import CURATED_LISTS, BankFile, TargetEntry, check_length
from wordbank.editing import Outcome, WordEdit, edit_bank, locked_language
from wordbank.editing.reimport import as_if_never_undone
from wordbank.editing.settings import check_code, settings_of
from wordbank.editing.storage import read_states
from wordbank.fairness import gives_away, holds_word
from wordbank.keys import bank_key, is_main, split_key
from wordbank.models import SHARED_SETTINGS, Hint, Language
from wordbank.refusal import Refusal
from wordbank.spelling import Spelling, shown
from wordbank.weights import NO_WEIGHT


def merge_bank_file(
    bank: BankFile, code: str | None = None, *, user: User | None = None, note: str = ""
) -> Outcome:
    """Load a person's file as a curator's edit. What it leaves out stays as it is, unless it is a dump."""
    code = key_of(bank, code)
    written = dict(Hint.objects.filter(target__language__code=code).values_list("target__word", "text"))
    spelling = _spelling(code)
    edits = []
    for edit in _listed_edits(bank) if bank.curated is None else _complete_edits(bank):
        old_hint = written.get(spelling.normalise(edit.word))
        rewritten = old_hint and edit.hint and old_hint != edit.hint
        if rewritten and bank.curated is not None and _predates_rules(edit, spelling):
            edits.append(edit)
        elif rewritten:
            # A rewritten hint is judged and approved like any curator's, whatever label stands beside it.
            edits += [
                replace(edit, hint=None, hint_status=None),
                WordEdit(edit.word, hint=edit.hint, where=edit.where),
            ]
        elif old_hint and edit.hint_status == Hint.Status.MODEL:
            edits.append(replace(edit, hint_status=None))  # no file takes an approval back
        else:
            edits.append(edit)
    if language := Language.objects.filter(code=code).first():
        edits = as_if_never_undone(language, edits)
    return edit_bank(
        code,
        edits,
        settings=_settings(bank),
        restored_settings_marks=None if bank.curated is None else bank.curated["language"],
        user=user,
        note=note,
    )


def merge_shipped_bank(bank: BankFile, *, dry_run: bool = False) -> Outcome:
    """Make the bank match a shipped file in every field that no curator has touched."""
    code = key_of(bank, None)
    edits = list(_complete_edits(bank))
    if language := Language.objects.filter(code=code).first():
        listed = {edit.word for edit in edits}
        targets = {target.word for target in bank.targets}
        for word, state in read_states(language).items():
            if word not in listed:
                edits.append(WordEdit(word, removed=True))
            if state.target and word not in targets:
                edits.append(WordEdit(word, retired=True))
    settings = _settings(bank)
    # Of a language's shipped files, the five-letter one speaks for the settings that they share.
    if not is_main(code) and Language(code=code).other_lengths().exists():
        settings = {name: value for name, value in settings.items() if name not in SHARED_SETTINGS}
    return edit_bank(code, edits, settings=settings, shipped=True, dry_run=dry_run)


@transaction.atomic
def export_bank(code: str) -> BankFile:
    """The whole bank with all its curation."""
    language = locked_language(code)
    states = dict(sorted(read_states(language).items()))
    settings = settings_of(language)
    # A database may reorder the keys of a JSON object, and a dump should not depend on that.
    credits = [dict(sorted(credit.items())) for credit in settings.pop("credits")]
    for name in ("fold", "letterFrequencies"):
        settings[name] = dict(sorted(settings[name].items()))
    return BankFile(
        language={"code": language.language_code} | settings,
        length=language.length,
        credits=credits,
        targets=[
            TargetEntry(
                word, states[word].hint or None, states[word].hint_status or None, states[word].retired
            )
            for word in language.targets.order_by("word_id").values_list("word", flat=True)
        ],
        guessable=[word for word, state in states.items() if not state.removed],
        plurals=[word for word, state in states.items() if state.plural],
        blocked=[word for word, state in states.items() if state.blocked],
        removed=[word for word, state in states.items() if state.removed],
        weights={word: state.weight for word, state in states.items() if state.weight},
        everyday=[word for word, state in states.items() if state.everyday],
        curated={
            mark: [word for word, state in states.items() if mark in state.marks] for mark in CURATED_LISTS
        }
        | {"language": language.curated},
    )


def key_of(bank: BankFile, asked_key: str | None) -> str:
    """The bank that the file is for. A language's code leaves the length to the file."""
    stated = bank.language.get("code")
    asked, length = split_key(asked_key or "")
    if asked != (asked_key or ""):
        check_length(bank.length, length)
    if stated is not None and asked and stated != asked:
        raise Refusal(
            _("The file is for the language “%(stated)s”, not “%(asked)s”.")
            % {"stated": shown(str(stated)), "asked": asked}
        )
    if not (stated or asked):
        raise Refusal(_("The file does not say which language it is for. Choose one (--language)."))
    code = shown(str(stated or asked))
    check_code(code)
    return bank_key(code, bank.length)


def _settings(bank: BankFile) -> dict[str, Any]:
    settings = {name: value for name, value in bank.language.items() if name != "code"}
    settings.pop("credits", None)
    return settings | ({"credits": bank.credits} if bank.credits else {})


def _spelling(code: str) -> Spelling:
    language = Language.objects.filter(code=code).first()
    return language.spelling if language else Spelling("")


def _predates_rules(edit: WordEdit, spelling: Spelling) -> bool:
    """A dump may hold a root that an earlier version could not see. It loads, and is listed for mending."""
    hint = edit.hint or ""
    return gives_away(edit.word, hint, spelling) and not holds_word(edit.word, hint, spelling)


def _listed_edits(bank: BankFile) -> Iterator[WordEdit]:
    for place, target in enumerate(bank.targets):
        yield WordEdit(
            target.word,
            target=True,
            retired=target.retired,
            hint=(target.hint or "").strip() or None,
            hint_status=target.hint_status,
            where=f"targets[{place}]",
        )
    lists: dict[str, dict[str, Any]] = {
        "guessable": {"removed": False},
        "plurals": {"plural": True},
        "blocked": {"blocked": True},
        "removed": {"removed": True},
        "everyday": {"everyday": True},
    }
    for name, fields in lists.items():
        for place, word in enumerate(getattr(bank, name)):
            yield WordEdit(word, where=f"{name}[{place}]", **fields)
    for place, (word, weight) in enumerate(bank.weights.items()):
        yield WordEdit(word, weight=weight, where=f"weights[{place}]")


def _complete_edits(bank: BankFile) -> Iterator[WordEdit]:
    """For a file that tells the whole truth about each word it lists: a flag it leaves out is off."""
    plurals, blocked, removed = set(bank.plurals), set(bank.blocked), set(bank.removed)
    marked = {mark: set(words) for mark, words in (bank.curated or {}).items() if mark != "language"}
    everyday = set(bank.everyday)
    # A dump from before there were weights says nothing of them, and must not wipe the shipped ones.
    tells_weights = bank.curated is None or bool(bank.weights or bank.everyday)
    seen = set()
    for edit in _listed_edits(bank):
        word = edit.word
        if word in seen:
            continue
        seen.add(word)
        if edit.target:
            hint = edit.hint or ("" if bank.curated is None or word in marked["hint"] else None)
            status = edit.hint_status or (Hint.Status.MODEL.value if bank.curated is None else None)
            edit = replace(edit, retired=bool(edit.retired), hint=hint, hint_status=status)
        marks = None if bank.curated is None else frozenset(mark for mark in marked if word in marked[mark])
        weighed = tells_weights or bool(marks and marks & {"weight", "everyday"})
        yield replace(
            edit,
            removed=word in removed,
            plural=word in plurals,
            blocked=word in blocked,
            weight=bank.weights.get(word, NO_WEIGHT) if weighed else None,
            everyday=word in everyday if weighed else None,
            restored_marks=marks,
        )
