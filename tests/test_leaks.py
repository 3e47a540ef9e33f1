"""A feature that gives the class away is a suspect, and one that is good by chance is not."""

import numpy as np
import pytest

from perceptron.leaks import errors_alone, find_suspects


def test_no_threshold_does_better():
    rng = np.random.default_rng(0)
    for _ in range(200):
        values, labels = rng.integers(0, 6, 15), rng.integers(0, 2, 15)
        errors = [np.sum((values >= threshold) != labels) for threshold in range(7)]
        assert errors_alone(values, labels) == min(min(errors), 15 - max(errors))


@pytest.mark.parametrize(("flipped", "suspected"), [(5, True), (6, False)])
def test_a_suspect_removes_nine_tenths_of_the_guesss_errors(flipped, suspected):
    y = np.repeat([1, 0], [50, 950])
    copy = np.where(np.arange(1000) < flipped, 0, y)
    assert bool(find_suspects(copy[:, None], y, ["copy"])) is suspected


@pytest.mark.parametrize("features", [1, 4, 20])
@pytest.mark.parametrize("rarer", range(1, 7))
def test_a_dozen_rows_of_noise_are_seldom_suspected(rarer, features):
    rng, y = np.random.default_rng(0), np.arange(12) < rarer
    tables = rng.normal(size=(200, 12, features))
    assert np.mean([bool(find_suspects(X, y, ["x"] * features)) for X in tables]) <= 0.075


@pytest.mark.parametrize("rarer", [3, 4, 5, 6])
def test_an_id_is_suspected_on_a_dozen_rows(rarer):
    X = np.column_stack([np.arange(12) * 10, np.tile(np.eye(3), (4, 1))])
    suspects = find_suspects(X, np.arange(12) < rarer, ["id", "a", "b", "c"])
    assert suspects == {"id": "'id' alone gives the class of 12 of 12 rows."}


def test_an_id_and_a_time_that_hide_repeated_rows_are_suspects():
    rng = np.random.default_rng(0)
    ids = [rng.permutation(120), rng.random(120)]
    X = np.column_stack([*ids, np.tile(rng.normal(size=(40, 3)), (3, 1))])
    suspects = find_suspects(X, np.arange(120) % 2, ["id", "time", "a", "b", "c"])
    assert list(suspects) == ["id", "time"] and "80 rows repeat" in suspects["id"]


@pytest.mark.parametrize("answers", [1, 3, 8, 15])
def test_a_measurement_beside_answers_that_match_by_chance_is_no_suspect(answers):
    rng = np.random.default_rng(0)
    X = np.column_stack([rng.normal(size=120), rng.integers(0, 2, (120, answers))])
    assert find_suspects(X, np.arange(120) % 2, list(map(str, range(answers + 1)))) == {}
