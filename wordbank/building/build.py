"""Sources, decisions and the previous bank file make the next bank file."""

import hashlib
from dataclasses import replace
from pathlib import Path

from wordbank.bankfile import BankFile, TargetEntry
from wordbank.building.decisions import Decisions, read_decisions
from wordbank.building.grades import Grade, read_grade_decisions
from wordbank.building.sources import SourceWords
from wordbank.refusal import Refusal
from wordbank.spelling import WORD_LENGTH, Spelling


def build_bank(sources: SourceWords, decisions_folder: Path, previous: BankFile) -> BankFile:
    """Ids and hints are kept. Only a decision takes a word off the guessable, plural or blocked list."""
    spelling = Spelling(sources.language["alphabet"], sources.language.get("fold", {}), sources.length)
    decisions = read_decisions(decisions_folder, spelling)
    graded = read_grade_decisions(decisions_folder / "weights", spelling)

    def spelled(words: set[str]) -> set[str]:
        return set(filter(spelling.spells, map(spelling.normalise, words)))

    asked_for = decisions.guessable.add | decisions.targets.add
    removed = {*previous.removed, *decisions.guessable.drop.intersection(previous.guessable)} - asked_for
    offered = spelled(sources.guessable | sources.targets) | {*previous.guessable} | decisions.targets.add
    guessable = decisions.guessable.applied_to(offered) - removed
    plurals = decisions.plurals.applied_to(spelled(sources.plurals) | {*previous.plurals})
    blocked = decisions.blocked.applied_to(spelled(sources.blocked) | {*previous.blocked})
    fair = guessable - plurals - blocked
    if unfair := decisions.targets.add - fair:
        listed = ", ".join(sorted(unfair))
        raise Refusal(f"targets-add.txt lists words that are plural, blocked or not guessable: {listed}.")

    # Other lengths have thousands of candidates but only a few hundred hints, so their targets are picked.
    proposed = spelled(sources.targets) if sources.length == WORD_LENGTH else set()
    chosen = decisions.targets.applied_to(proposed) & fair
    targets = _targets(chosen, decisions, previous.targets)
    listed_words = guessable | {target.word for target in targets}
    others = guessable - {target.word for target in targets if not target.retired}
    every_grade = sources.grades | graded.grades
    grades = {word: every_grade.get(word, Grade.OBSCURE) for word in sorted(others)}
    everyday = {word for word, grade in grades.items() if grade.everyday} - graded.crude - blocked
    return BankFile(
        language=sources.language,
        length=sources.length,
        credits=sources.credits,
        targets=targets,
        guessable=sorted(listed_words - removed),
        plurals=sorted(plurals & listed_words),
        blocked=sorted(blocked & listed_words),
        removed=sorted(removed),
        weights={word: grade.weight for word, grade in grades.items()},
        everyday=sorted(everyday),
    )


def _targets(chosen: set[str], decisions: Decisions, previous: list[TargetEntry]) -> list[TargetEntry]:
    """A target that drops out is retired in its place, and only a decision brings it back."""

    def updated(target: TargetEntry) -> TargetEntry:
        in_play = target.word in decisions.targets.add or (target.word in chosen and not target.retired)
        return replace(target, retired=None if in_play else True)

    new = chosen - {target.word for target in previous}
    return [*map(updated, previous), *map(TargetEntry, sorted(new, key=_shuffled))]


def _shuffled(word: str) -> bytes:
    """Players see ids, so an id must say nothing of a word's spelling or frequency."""
    return hashlib.sha256(word.encode()).digest()
