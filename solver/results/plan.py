"""The steps that fill the cache, and their keys: the one table for warming, `--force` and `--status`."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from solver.results import proof
from solver.results.store import MODES, TABLES, ResultStore

Arguments = tuple[str | int, ...]
# Keys by the kind that a report counts them under. Those of `UNREPORTED` only serve other results.
Keys = dict[str, list[str]]
UNREPORTED = ""


class Step(NamedTuple):
    """A step is done in `parts`, a job each. `keys` and `fill` take the store, then a part's arguments."""

    name: str
    parts: Callable[[ResultStore], Iterable[Arguments]]
    keys: Callable[..., Keys]
    fill: Callable[..., object]
    # The step and part that wait for this part, from its arguments.
    leads_to: Callable[..., tuple[str, Arguments]] | None = None
    only_for: Literal["ranking", "proof"] | None = None


def _replay_keys(store: ResultStore) -> Keys:
    return {
        "replays": [store.replays_key(word) for word in store.lexicon.targets],
        "difficulty": [store.difficulties_key],
        UNREPORTED: [store.entropy_opener_key],
    }


def _optimal_keys(store: ResultStore, hard: bool) -> Keys:
    replays = [store.optimal_key(word, hard) for word in store.lexicon.targets]
    return {"best-openers": [store.best_opener_key(hard)], "optimal-hard" if hard else "optimal": replays}


def _proven_keys(store: ResultStore) -> Keys:
    replays = map(store.proven_key, store.lexicon.targets)
    return {UNREPORTED: [store.proven_opener_key, store.proven_sheet_key, *replays]}


# By the kind of their jobs, in the order in which they should run.
STEPS = {
    "replays": Step("replays and difficulty", lambda store: [()], _replay_keys, ResultStore.fill_replays),
    "contender": Step(
        "contenders for the best opener",
        parts=lambda store: [(opener, hard) for hard in MODES for opener in store.shortlists.contenders],
        keys=lambda store, opener, hard: {UNREPORTED: [store.total_key(opener, hard)]},
        fill=ResultStore.fill_total,
        leads_to=lambda opener, hard: ("optimal", (hard,)),
    ),
    "optimal": Step(
        "optimal replays",
        parts=lambda store: [(hard,) for hard in MODES],
        keys=_optimal_keys,
        fill=ResultStore.fill_optimal,
    ),
    "table": Step(
        "opener tables",
        parts=lambda store: TABLES,
        keys=lambda store, by, pool: {"tables": [store.table_key(by, pool)]},
        fill=ResultStore.fill_table,
    ),
    "rank": Step(
        "openers to rank",
        parts=lambda store: [(opener, False) for opener in store.shortlists.ranked],
        keys=lambda store, opener, hard: {"ranking": [store.total_key(opener, hard)]},
        fill=ResultStore.fill_total,
        only_for="ranking",
    ),
    "batch": Step(
        "batches of openers to rule out",
        parts=lambda store: [(number,) for number in range(len(store.batches))],
        keys=lambda store, number: {UNREPORTED: [store.batch_keys[number]]},
        fill=proof.fill_batch,
        leads_to=lambda number: ("proven", ()),
        only_for="proof",
    ),
    "proven": Step(
        "the proven opener's replays", lambda store: [()], _proven_keys, proof.fill_proven, only_for="proof"
    ),
}


def steps_for(*, ranking: bool, proof: bool) -> dict[str, Step]:
    wanted = {None: True, "ranking": ranking, "proof": proof}
    return {kind: step for kind, step in STEPS.items() if wanted[step.only_for]}


def reported_keys(store: ResultStore) -> Keys:
    """Every key that a warm-up with the ranking fills, by kind."""
    reported: Keys = {}
    for step in steps_for(ranking=True, proof=False).values():
        for arguments in step.parts(store):
            for kind, keys in step.keys(store, *arguments).items():
                reported.setdefault(kind, []).extend(keys)
    del reported[UNREPORTED]
    return reported
