"""One lexicon's results in the cache: their keys, their stored form, and how each is computed."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from solver.cache import Cache
from solver.engine.lexicon import Lexicon
from solver.engine.openers import (
    RANKED,
    OpenerTotal,
    ProvenOpener,
    opener_shortlist,
    opener_total,
    rank_totals,
)
from solver.engine.play import Step, pick
from solver.engine.position import position_after
from solver.engine.proof import opener_batches
from solver.engine.replays import SOLVERS, Replay, difficulty, replay, replay_all
from solver.engine.scores import SCORES, Score, rank_openers
from solver.engine.strategies import STRATEGIES

OPTIMAL = "optimal"
MODES = {False: "normal", True: "hard"}

Pool = Literal["answers", "all"]
POOLS: tuple[Pool, ...] = ("answers", "all")
TABLES = tuple((by, pool) for pool in POOLS for by in SCORES)


class Shortlists(NamedTuple):
    """The openers that contend to be the best, and those that the ranking by optimal total covers."""

    contenders: list[str]
    ranked: list[str]


class ResultStore:
    """Every key starts with the lexicon's fingerprint, so a result of other words cannot be found."""

    def __init__(self, lexicon: Lexicon, cache: Cache) -> None:
        self.lexicon = lexicon
        self.cache = cache
        self.prefix = f"{lexicon.fingerprint}:"
        self.entropy_opener_key = f"{self.prefix}entropy-opener"
        self.difficulties_key = f"{self.prefix}difficulties"
        self.shortlists_key = f"{self.prefix}shortlists"
        self.proven_opener_key = f"{self.prefix}best-opener:proven"
        self.proven_sheet_key = f"{self.prefix}proven-sheet"

    @cached_property
    def shortlists(self) -> Shortlists:
        """Computed on a miss."""
        if stored := self.cache.read(self.shortlists_key):
            return Shortlists(*stored)
        return Shortlists(opener_shortlist(self.lexicon), opener_shortlist(self.lexicon, RANKED))

    @cached_property
    def batches(self) -> list[tuple[str, ...]]:
        return opener_batches(self.lexicon)

    @cached_property
    def batch_keys(self) -> list[str]:
        """Named for their words, so that a release with other batches mistakes none for its own."""
        names = [sha256(" ".join(batch).encode()).hexdigest()[:16] for batch in self.batches]
        return [f"{self.prefix}batch:{name}" for name in names]

    def replays_key(self, word: str) -> str:
        return f"{self.prefix}replays:{word}"

    def optimal_key(self, word: str, hard: bool) -> str:
        return f"{self.prefix}optimal:{MODES[hard]}:{word}"

    def proven_key(self, word: str) -> str:
        """Of the replay that takes the place of the normal `optimal` one once the opener is proven."""
        return f"{self.prefix}optimal:proven:{word}"

    def total_key(self, opener: str, hard: bool) -> str:
        return f"{self.prefix}total:{MODES[hard]}:{opener}"

    def best_opener_key(self, hard: bool) -> str:
        return f"{self.prefix}best-opener:{MODES[hard]}"

    def table_key(self, by: Score, pool: Pool) -> str:
        return f"{self.prefix}openers:{by}:{pool}"

    def shown_optimal_key(self, word: str, hard: bool) -> str:
        """Of the `optimal` replay that starts with `best_opener`."""
        return self.proven_key(word) if not hard and self.proven_opener() else self.optimal_key(word, hard)

    def word_keys(self, word: str) -> list[str]:
        """Of all the replays that a finished game may show."""
        return [self.replays_key(word), *[self.shown_optimal_key(word, hard) for hard in MODES]]

    def absent(self, keys: Sequence[str]) -> set[str]:
        """Those of these keys that hold no result."""
        return {key for key, value in zip(keys, self.cache.read_many(keys), strict=True) if value is None}

    def count(self, keys: Sequence[str]) -> int:
        """How many of these keys hold a result."""
        return len(keys) - len(self.absent(keys))

    def entropy_opener(self) -> str:
        opener: str | None = self.cache.read(self.entropy_opener_key)
        if opener is None:
            opener = pick(STRATEGIES["entropy"], position_after(self.lexicon))
            self.cache.write({self.entropy_opener_key: opener})
        return opener

    def totals(self, openers: Sequence[str], hard: bool) -> list[OpenerTotal]:
        """Those that are cached, best first."""
        stored = self.cache.read_many([self.total_key(opener, hard) for opener in openers])
        return rank_totals(self.lexicon, [OpenerTotal(*total) for total in stored if total])

    def best_opener(self, hard: bool) -> OpenerTotal | None:
        """The proven one or, failing that, the best of the contenders."""
        return (None if hard else self.proven_opener()) or self.best_contender(hard)

    def best_contender(self, hard: bool) -> OpenerTotal | None:
        stored = self.cache.read(self.best_opener_key(hard))
        return OpenerTotal(*stored) if stored else None

    def proven_opener(self) -> ProvenOpener | None:
        stored = self.cache.read(self.proven_opener_key)
        return ProvenOpener(*stored) if stored else None

    def fill_word(self, word: str, entropy_opener: str) -> list[Replay]:
        replays = [
            replay(self.lexicon, solver, word, opener=entropy_opener if solver == "entropy" else None)
            for solver in SOLVERS
        ]
        self.cache.write({self.replays_key(word): replays})
        return replays

    def fill_optimal_word(self, word: str, hard: bool, opener: OpenerTotal) -> None:
        """Computed unless it is cached."""
        key = self.proven_key(word) if opener.proven else self.optimal_key(word, hard)
        if self.absent([key]):
            self.cache.write({key: replay(self.lexicon, OPTIMAL, word, opener=opener.word, hard=hard)})

    def fill_replays(self) -> None:
        """Every target's four replays, from one walk of each strategy's tree, and the difficulty table."""
        openers = {"entropy": self.entropy_opener()}
        walks = [replay_all(self.lexicon, solver, opener=openers.get(solver)) for solver in SOLVERS]
        replays = {word: [walk[word] for walk in walks] for word in self.lexicon.targets}
        table = [difficulty(games) for games in replays.values()]
        by_key: dict[str, object] = {self.replays_key(word): games for word, games in replays.items()}
        self.cache.write(by_key | {self.difficulties_key: table})

    def fill_shortlists(self) -> Shortlists:
        self.cache.write({self.shortlists_key: self.shortlists})
        return self.shortlists

    def fill_total(self, opener: str, hard: bool) -> OpenerTotal:
        total = opener_total(self.lexicon, opener, hard=hard)
        self.cache.write({self.total_key(opener, hard): total})
        return total

    def fill_optimal(self, hard: bool) -> None:
        """The best opener, and every target's `optimal` replay from it. Computes any missing total."""
        contenders = self.shortlists.contenders
        cached = {total.word: total for total in self.totals(contenders, hard)}
        totals = [cached.get(opener) or self.fill_total(opener, hard) for opener in contenders]
        best = rank_totals(self.lexicon, totals)[0]
        games = replay_all(self.lexicon, OPTIMAL, opener=best.word, hard=hard)
        by_key: dict[str, object] = {self.optimal_key(word, hard): game for word, game in games.items()}
        self.cache.write(by_key | {self.best_opener_key(hard): best})

    def fill_table(self, by: Score, pool: Pool) -> Mapping[str, list[Any]]:
        """Every guessable word's place in the lexicon, best first, and their scores in that order."""
        ranking = rank_openers(self.lexicon, by, self.lexicon.guessable if pool == "all" else None)
        order = self.lexicon.indices([word for word, _ in ranking]).tolist()
        table = {"order": order, "scores": [score for _, score in ranking]}
        self.cache.write({self.table_key(by, pool): table})
        return table


def as_replay(stored: list[Any]) -> Replay:
    solver, steps = stored
    return Replay(solver, tuple(map(Step._make, steps)))
