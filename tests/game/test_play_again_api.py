import random
from collections import Counter

import pytest

from game.play.practice import draw_target
from solver import results
from tests.support.api import assert_error, post
from wordbank.editing import WordEdit, edit_bank


@pytest.fixture(autouse=True)
def seeded_draws():
    random.seed(1)


def drawn(client, times=100, **body):
    return {post(client, "/api/play-again", **body).json()["wordId"] for _ in range(times)}


def todays_id(client):
    return client.get("/api/daily").json()["wordId"]


def warmed(bank):
    results.store_for(bank).fill_replays()
    return results.difficulties(bank)


@pytest.mark.parametrize("body", [{}, {"level": "easy"}, {"skillMetric": 10}])
def test_a_cold_bank_draws_any_active_word_but_todays_and_the_excluded(client, small_banks, body):
    edit_bank("en", [WordEdit("crass", retired=True), WordEdit("those", plural=True)])
    assert drawn(client, 200, exclude=[2, 3, 10**30], **body) == set(range(4, 12)) - {todays_id(client)}


@pytest.mark.parametrize("skill", [1, 3, 10])
def test_words_are_drawn_by_their_distance_from_the_players_skill(client, small_banks, skill):
    bank, today = small_banks["en"], todays_id(client)
    table, draws = warmed(bank), 20_000
    weights = {t.word: 1 / (1 + (table[t.word] - skill) ** 2) for t in bank.active if t.word_id != today}
    counts = Counter(draw_target(bank, skill).word for _ in range(draws))
    shares = {word: weight / sum(weights.values()) for word, weight in weights.items()}
    assert {word: count / draws for word, count in counts.items()} == pytest.approx(shares, abs=0.01)


def test_a_level_draws_from_the_easiest_or_hardest_fifth(client, shipped_banks):
    bank = shipped_banks["en"]
    table = warmed(bank)
    ascending = sorted(table.values())
    easy, hard = (
        [table[bank.targets[word_id].word] for word_id in drawn(client, level=level, skillMetric=3.5)]
        for level in ("easy", "hard")
    )
    assert min(len(easy), len(hard)) > 70
    assert max(easy) <= ascending[len(table) // 5] < ascending[-len(table) // 5] <= min(hard)


@pytest.mark.parametrize("body", [{}, {"level": "easy"}, {"level": "hard"}])
def test_a_player_who_has_seen_nearly_every_word_still_gets_a_game(client, small_banks, body):
    warmed(small_banks["en"])
    others = set(range(12)) - {todays_id(client)}
    for unseen in others:
        assert drawn(client, 3, exclude=list(others - {unseen}), **body) == {unseen}
    assert drawn(client, 30, exclude=list(others), **body) <= others


@pytest.mark.parametrize(
    "body",
    [
        *[{"skillMetric": value} for value in (0.99, 10.01, "3", True, None, 10**400)],
        *[{"level": value} for value in ("medium", "", 1, ["easy"])],
        *[{"exclude": value} for value in (list(range(201)), ["1"], [1.5], [True], 3, "12", {"a": 1})],
    ],
)
def test_bad_input_names_the_field(client, small_banks, body):
    assert assert_error(post(client, "/api/play-again", **body), 400, "invalid_request").startswith(*body)
