import numpy as np
import pytest

from perceptron.trial import trial


def test_a_sorted_unscaled_overlapping_table_gets_near_the_best_possible_accuracy():
    rng, y = np.random.default_rng(0), np.repeat([0, 1], 1000)
    X = np.column_stack(
        [5e4 + 1e3 * rng.normal(2 * y), rng.normal(size=2000) / 1e3, np.full(2000, 0.1)]
    )
    result = trial(X, y)
    assert np.mean(result.predicted == result.actual) == pytest.approx(0.84, abs=0.04)
    assert 0.4 < result.actual.mean() < 0.6


def test_labels_that_mean_nothing_do_not_look_learned():
    rng = np.random.default_rng(0)
    result = trial(rng.normal(size=(400, 300)), rng.integers(0, 2, 400))
    assert np.mean(result.predicted == result.actual) < 0.62


def test_the_test_rows_have_no_say_in_the_weights():
    rng = np.random.default_rng(1)
    X, y = rng.normal(size=(80, 3)), rng.integers(0, 2, 80)
    before, test = trial(X, y), np.random.default_rng(0).permutation(80)[:20]
    X[test], y[test] = 1e6 * X[test], 1
    assert trial(X, y).weights.tolist() == before.weights.tolist()


def test_a_handful_of_rows_is_refused():
    with pytest.raises(ValueError, match="too few different rows.*2 of a and 1 of b"):
        trial([[1], [2], [3]], ["a", "a", "b"])


def test_a_feature_that_never_varies_changes_no_prediction():
    rng = np.random.default_rng(2)
    X, y = rng.normal(size=(200, 2)), rng.integers(0, 2, 200)
    with_constant = np.column_stack([X, np.full(200, 0.1)])
    assert trial(with_constant, y).predicted.tolist() == trial(X, y).predicted.tolist()


def test_repeated_rows_stay_on_one_side_and_count_once():
    rng = np.random.default_rng(3)
    X = rng.normal(size=(16, 2))
    y = (X[:, 0] > 0).astype(int)
    once, tenfold = trial(X, y), trial(np.tile(X, (10, 1)), np.tile(y, 10))
    assert tenfold.actual.tolist() == np.repeat(once.actual, 10).tolist()
    assert np.mean(tenfold.predicted == tenfold.actual) >= 0.75 and tenfold.could_be_luck


@pytest.mark.parametrize(("rows", "features", "copies"), [(12, 4, 1), (40, 20, 3), (100, 3, 1)])
def test_noise_seldom_passes_for_a_success(rows, features, copies):
    rng, y = np.random.default_rng(0), np.tile(np.arange(rows) % 2, copies)
    tables = [np.tile(rng.normal(size=(rows, features)), (copies, 1)) for _ in range(25)]
    assert sum(not trial(X, y, seed).could_be_luck for seed, X in enumerate(tables)) <= 1


def test_every_epoch_is_announced():
    epochs = []
    trial(np.arange(16)[:, None], [0, 1] * 8, on_epoch=epochs.append)
    assert epochs == list(range(1, 21))
