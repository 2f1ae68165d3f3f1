import random

import pytest

from solver.engine.evaluation import evaluate
from solver.engine.play import Step, pick
from solver.engine.position import position_after
from solver.engine.replays import SOLVERS, Replay, difficulty, replay, replay_all
from solver.engine.rules import Row, feedback, fits
from solver.engine.strategies import STRATEGIES
from tests.solver.engine import obvious

HEURISTICS = ["entropy", "frequency", "vowel-first", "greedy", "positional"]
ATCH = "batch catch hatch latch match natch patch watch"


@pytest.mark.parametrize("name", HEURISTICS)
@pytest.mark.parametrize("hard", [False, True])
def test_each_strategy_picks_what_its_definition_says(name, hard):
    for seed in range(40):
        chance = random.Random(seed)
        lexicon = obvious.random_lexicon(
            seed, chance.choice([5, 20, 60, 150]), 150, "abcdefs"[: 4 + seed % 4]
        )
        answer = chance.choice(lexicon.guessable)
        rows = [Row(guess, feedback(guess, answer)) for guess in chance.sample(lexicon.guessable, seed % 3)]
        position = position_after(lexicon, rows, hard=hard)
        assert pick(STRATEGIES[name], position) == obvious.pick(name, lexicon, rows, hard), seed


@pytest.mark.parametrize("name", ["entropy", "greedy"])
def test_the_paths_for_large_sets_pick_the_same(name):
    lexicon = obvious.random_lexicon(0, 560, 20)
    assert pick(STRATEGIES[name], position_after(lexicon)) == obvious.pick(name, lexicon, [], False)


def test_greedy_opens_with_the_first_starter_that_is_guessable():
    lexicon = obvious.lexicon_of(ATCH, "slate stare", starters=["crane", "stare", "slate"])
    assert replay(lexicon, "greedy", "watch").steps[0].guess == "stare"


def test_a_lone_candidate_is_played_even_by_greedy():
    lexicon = obvious.lexicon_of("watch", "slate", starters=["slate"])
    assert replay(lexicon, "greedy", "watch").steps == (Step("watch", "ggggg", 0),)


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize("hard", [False, True])
def test_one_walk_of_the_tree_gives_the_same_replays_as_playing_each_word(name, hard):
    for lexicon in [obvious.random_lexicon(0, 120, 60), *map(obvious.trap_lexicon, range(10))]:
        one_by_one = {word: replay(lexicon, name, word, hard=hard) for word in lexicon.targets}
        assert replay_all(lexicon, name, hard=hard) == one_by_one
        obvious.check_evaluation(evaluate(lexicon, name, hard=hard), lexicon, hard=hard)


@pytest.mark.parametrize("name", STRATEGIES)
def test_a_replay_finds_a_word_that_is_not_a_target_and_counts_the_words_left(name):
    lexicon = obvious.random_lexicon(5, 20, 80)
    for answer in lexicon.guessable:
        game, rows = replay(lexicon, name, answer), []
        assert game.solved
        for guess, colours, words_left in game.steps[:-1]:
            rows.append(Row(guess, colours))
            assert colours == feedback(guess, answer)
            fitting = [word for word in lexicon.guessable if fits(word, rows)]
            assert words_left == (sum(map(lexicon.is_target, fitting)) or len(fitting))
        assert game.steps[-1] == Step(answer, "ggggg", 0)


def test_a_word_that_is_not_guessable_has_no_replay():
    with pytest.raises(ValueError, match="not guessable"):
        replay(obvious.lexicon_of(ATCH), "entropy", "crane")


def test_a_replay_stops_at_six_but_an_evaluation_plays_on():
    lexicon = obvious.lexicon_of(ATCH)
    replays = replay_all(lexicon, "frequency").values()
    assert sorted((len(game.steps), game.solved) for game in replays) == [
        *((length, True) for length in range(1, 6)),
        *((6, False), (6, False), (6, True)),
    ]
    result = evaluate(lexicon, "frequency")
    assert (result.total, result.mean, result.failed, result.proven) == (36, 4.5, 2, False)
    assert result.distribution == dict.fromkeys(range(1, 9), 1)


def test_difficulty_counts_a_loss_as_ten_and_ignores_optimal():
    miss, win = Step("batch", "xgggg", 1), Step("watch", "ggggg", 0)
    games = [(win,), (miss, win), (miss,) * 5 + (win,), (miss,) * 6]
    replays = [*map(Replay, SOLVERS, games), Replay("optimal", (win,))]
    assert difficulty(replays) == (1 + 2 + 6 + 10) / 4
