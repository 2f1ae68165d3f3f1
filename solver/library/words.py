"""The questions that a script can ask of a pair of word lists."""

from collections.abc import Iterable
from typing import Literal, get_args

from solver.engine.advice import Advice, advise
from solver.engine.evaluation import Evaluation, evaluate
from solver.engine.lexicon import Lexicon
from solver.engine.play import Strategy
from solver.engine.position import start
from solver.engine.review import Review, review
from solver.engine.rules import MAX_GUESSES
from solver.engine.sheet import Sheet, cheat_sheet
from solver.engine.strategies import STRATEGIES
from solver.library.inputs import Reader, Rows, require_choice
from solver.library.referee import refereed

ReviewPool = Literal["answers", "weighted"]
AdvicePool = Literal[ReviewPool, "all"]


class Words:
    """Made by `load` or `from_words`. Immutable, and safe to share between threads."""

    def __init__(self, lexicon: Lexicon, reader: Reader) -> None:
        self.lexicon = lexicon
        self._reader = reader

    def __repr__(self) -> str:
        return f"<Words: {len(self.answers):,} answers, {len(self.guesses):,} guesses>"

    @property
    def answers(self) -> tuple[str, ...]:
        return self.lexicon.targets

    @property
    def guesses(self) -> tuple[str, ...]:
        """Every word that may be played, the answers included."""
        return self.lexicon.guessable

    def advise(
        self,
        rows: Rows = (),
        *,
        hard: bool = False,
        pool: AdvicePool = "answers",
        everyday: bool = False,
        avoid: Iterable[str] = (),
    ) -> Advice:
        """What fits the rows, and what to play next. If nothing fits, `best` is None.

        `pool` is what the answer may be: one of the `answers`, any word (`all`), or any word by its weight.
        `everyday` keeps probes to words that people know. Words to `avoid` are neither advised nor counted.
        """
        require_choice("pool", pool, get_args(AdvicePool))
        return advise(
            self.lexicon,
            self._reader.rows(rows),
            every_word=pool == "all",
            weighted=pool == "weighted",
            hard=hard,
            everyday=everyday,
            avoid=self._reader.words(avoid, "avoid"),
        )

    def review(
        self,
        guesses: Iterable[str],
        *,
        answer: str | None = None,
        hard: bool = False,
        pool: ReviewPool = "answers",
    ) -> Review:
        """A game's skill and luck, turn by turn. The `answer` is the last guess unless it is given."""
        require_choice("pool", pool, get_args(ReviewPool))
        played = self._reader.words(guesses, "guesses")
        if not 1 <= len(played) <= MAX_GUESSES:
            raise ValueError(f"A game has from 1 to {MAX_GUESSES} guesses, not {len(played)}.")
        answer = played[-1] if answer is None else self._reader.word(answer)
        if answer in played[:-1]:
            raise ValueError(f"The game ended when {answer!r} was guessed, but more guesses follow.")
        return review(self.lexicon, answer, played, hard=hard, weighted=pool == "weighted")

    def evaluate(
        self, strategy: str | Strategy, *, opener: str | None = None, hard: bool = False, exact: bool = False
    ) -> Evaluation:
        """Play a strategy against every answer, past six guesses if need be.

        It is a name, or any function from a `Position` to a word. With `exact`, `optimal` rules out every
        other guess and, if no `opener` is given, every other opener: minutes of work on a full list.
        """
        if exact and strategy != "optimal":
            raise ValueError("`exact` goes only with the strategy 'optimal'.")
        opener = None if opener is None else self._opener(opener)
        if callable(strategy):
            strategy = refereed(strategy, self._reader)
            # Asked here, or the lexicon would remember the function and its opener for good.
            if opener is None and len(self.answers) > 1:
                opener = strategy(start(self.lexicon, hard=hard))
        else:
            require_choice("strategy", strategy, STRATEGIES)
        return evaluate(self.lexicon, strategy, opener=opener, hard=hard, exact=exact)

    def sheet(self, opener: str, *, hard: bool = False, everyday: bool = False) -> Sheet:
        """The second guess for each feedback that `opener` can get."""
        return cheat_sheet(self.lexicon, self._opener(opener), hard=hard, everyday=everyday)

    def _opener(self, typed: str) -> str:
        if (word := self._reader.word(typed)) not in self.lexicon:
            raise ValueError(f"The opener {word!r} is not among the words that may be played.")
        return word
