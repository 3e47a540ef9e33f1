"""The training loop against exact arithmetic and against scikit-learn."""

import random
from fractions import Fraction

import numpy as np
import pytest
from sklearn.linear_model import Perceptron as SklearnPerceptron

from perceptron import Perceptron, datasets, net_input, step
from perceptron.neuron import TIE
from perceptron.search import BLOCK

ETAS = [Fraction(hundredths, 100) for hundredths in range(1, 101)]


def on_paper(X, y, start, eta, epochs, fires_at_zero):
    """The rule in fractions, a row at a time: the visits that were updates, and the weights."""
    weights, updates, visit = list(start), [], 0
    for _ in range(epochs):
        before = len(updates)
        for x, label in zip(X, y, strict=True):
            z = sum(w * value for w, value in zip(weights, [*x, 1], strict=True))
            if error := label - int(z >= 0 if fires_at_zero else z > 0):
                weights = [w + eta * error * v for w, v in zip(weights, [*x, 1], strict=True)]
                updates.append(visit)
            visit += 1
        if len(updates) == before:
            break
    return updates, weights


def assert_same_as_paper(X, y, start, eta, epochs, fires_at_zero):
    updates, weights = on_paper(X, y, start, eta, epochs, fires_at_zero)
    floats, init = np.array(X, dtype=float), np.array(start, dtype=float)
    model = Perceptron(float(eta), epochs, init, fires_at_zero=fires_at_zero).fit(floats, y)
    assert model.history_.update_visits == updates, (X, y, start, eta)
    np.testing.assert_allclose([*model.w_, model.b_], np.array(weights, dtype=float), rtol=1e-7)
    assert [visit for visit, seen in enumerate(model.history_) if seen.error] == updates
    if model.converged_:
        assert model.predict(floats).tolist() == list(y)


def random_problem(rng, scale):
    """Few distinct values, so that exact ties are common."""
    rows, width, unit = rng.randint(2, 8), rng.randint(1, 3), rng.choice([1, 10, 100, 1000])
    values = [Fraction(rng.randint(-3 * unit, 3 * unit), unit) * scale for _ in range(3)] + [0]
    X = [[rng.choice(values) for _ in range(width)] for _ in range(rows)]
    typed = [Fraction(rng.randint(-10, 10), 10) for _ in range(width + 1)]
    start = rng.choice([typed, [0] * (width + 1)])
    return X, [rng.randint(0, 1) for _ in X], start, rng.choice(ETAS), 12, rng.random() < 0.5


@pytest.mark.parametrize(
    ("name", "fires_at_zero", "errors", "end"),
    [
        ("AND", True, [2, 3, 3, 2, 1, 0], [2, 1, -3]),
        ("AND", False, [1, 3, 3, 2, 1, 0], [2, 1, -2]),
        ("OR", True, [2, 2, 1, 0], [1, 1, -1]),
        ("OR", False, [1, 2, 1, 0], [1, 1, 0]),
    ],
)
def test_from_zeros_every_eta_takes_the_textbook_run(name, fires_at_zero, errors, end):
    for eta in map(float, ETAS):
        model = Perceptron(eta, fires_at_zero=fires_at_zero).fit(*datasets.gate(name))
        assert model.errors_ == errors
        np.testing.assert_allclose([*model.w_, model.b_], eta * np.array(end))


def test_xor_cycles():
    model = Perceptron(epochs=6).fit(*datasets.gate("XOR"))
    assert model.errors_ == [3, 3, 4, 4, 4, 4]
    assert model.history_.weights[-4:].tolist() == [[-1, 0, -1], [-1, 1, 0], [0, 1, 1], [-1, 0, 0]]


@pytest.mark.parametrize("fires_at_zero", [True, False])
@pytest.mark.parametrize("name", datasets.GATES)
def test_gates_from_typed_starts_match_paper(name, fires_at_zero):
    rng = random.Random(name)
    X, y = datasets.gate(name)
    for eta in ETAS:
        start = [Fraction(rng.randint(-10, 10), 10) for _ in range(3)]
        assert_same_as_paper(X.tolist(), y.tolist(), start, eta, 15, fires_at_zero)


@pytest.mark.parametrize("power", range(-6, 5))
def test_decimal_data_at_any_scale_matches_paper(power):
    rng = random.Random(power)
    for _ in range(150):
        assert_same_as_paper(*random_problem(rng, Fraction(10) ** power))


def test_a_long_run_over_many_blocks_matches_paper():
    rng = random.Random(0)
    X = [[Fraction(rng.randint(-9, 9), 10) for _ in range(2)] for _ in range(700)]
    y = [int(x1 + x2 > 0) ^ (rng.random() < 0.02) for x1, x2 in X]
    assert_same_as_paper(X, y, [0, 0, 0], Fraction(7, 100), 25, True)


@pytest.mark.parametrize("seed", range(20))
def test_matches_scikit_learn_where_no_tie_occurs(seed):
    rng = np.random.default_rng(seed)
    X, start, eta = rng.normal(size=(300, 3)), rng.normal(size=4), rng.uniform(0.01, 1)
    y = X @ rng.normal(size=3) + (seed % 2) * rng.normal(size=300) > 0.2
    ours = Perceptron(eta, 10, start).fit(X, y)
    theirs = SklearnPerceptron(eta0=eta, max_iter=10, shuffle=False, tol=None)
    theirs.fit(X, y, coef_init=start[:3].copy(), intercept_init=start[3:].copy())
    np.testing.assert_allclose([*ours.w_, ours.b_], [*theirs.coef_[0], *theirs.intercept_])


def row_by_row(model, X, y):
    """The documented rule in floats, with no search: each update's visit, and the weights."""
    history, visits, visit = model.history_, [], 0
    path = [history.weights[0]]
    for epoch in range(len(model.errors_)):
        for x, label in zip(X[history.order(epoch)], y[history.order(epoch)], strict=True):
            z = net_input(x, path[-1][:-1], path[-1][-1])
            if error := label - step(z, model.fires_at_zero):
                change = model.eta * error * np.append(x, 1)
                path.append(path[-1] + change)
                path[-1][np.abs(path[-1]) <= TIE * np.abs(change)] = 0
                visits.append(visit)
            visit += 1
    return visits, np.array(path)


@pytest.mark.parametrize("seed", range(10))
def test_the_search_finds_the_same_mistakes_as_going_row_by_row(seed):
    rng = np.random.default_rng(seed)
    for rows in [3, 9, 9, 40, 40, BLOCK - 1, BLOCK, BLOCK + 1, 2 * BLOCK + 1]:
        shape = rows, rng.choice([1, 2, 12])
        X = [rng.normal(size=shape), rng.integers(-3, 4, shape) / 10][rng.integers(2)]
        scaled_by = [(), shape[1], shape][rng.integers(3)]  # the table, each column or each value
        X = X * 10.0 ** rng.choice([-200, -9, 0, 0, 0, 9, 30], scaled_by) + rng.choice([0, 0, 1e6])
        y = ((X[:, 0] > np.median(X[:, 0])) ^ (rng.random(rows) < 0.1)).astype(int)
        eta, init = rng.choice([1, 0.07, 1e-9, 1e6]), ["zeros", "random"][rng.integers(2)]
        model = Perceptron(eta, 5, init, *(rng.random(2) < 0.5)).fit(X, y)
        visits, path = row_by_row(model, X, y)
        assert model.history_.update_visits == visits
        np.testing.assert_array_equal(model.history_.weights, path)
