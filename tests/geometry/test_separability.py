"""Separability, margin and the bound, against cases whose answer is known by construction."""

import itertools
import json
import math
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import linprog, nnls
from sklearn.datasets import load_breast_cancer, load_wine

from perceptron import Perceptron, datasets, geometry

SCALES = [1e-9, 1e-4, 1, 1e4, 1e9]
MEASURES = [
    geometry.is_separable,
    geometry.margin,
    geometry.mistake_bound,
    geometry.widest_separator,
]


def separable_on_paper(points, y):
    """In the plane, if any direction parts the classes, so does one along or across some pair."""
    differences = [a - b for a, b in itertools.combinations(points, 2)]
    for dx, dy in differences:
        for direction in ([dx, dy], [-dy, dx]):
            ones, zeros = points[y == 1] @ direction, points[y == 0] @ direction
            if ones.min() > zeros.max() or zeros.min() > ones.max():
                return True
    return False


def distance_from_best(rows, u):
    """0 if u is a sum of positive multiples of the rows nearest to it, which makes it widest."""
    nearest = rows[rows @ u < (rows @ u).min() * (1 + 1e-6)]
    return nnls(nearest.T, u)[1]


@pytest.mark.parametrize("name", datasets.GATES)
def test_gates_at_any_scale_and_offset(name):
    X, y = datasets.gate(name)
    for first, second, offset in itertools.product(SCALES, [1e-9, 1e9], [0, -1e9]):
        moved = (X + offset) * [first, second]
        assert geometry.is_separable(moved, y) is (name not in ("XOR", "XNOR"))


@pytest.mark.parametrize("seed", range(6))
def test_grid_points_match_whole_number_arithmetic(seed):
    """On a small grid many points coincide or line up, and rounding must not part them."""
    rng, verdicts = np.random.default_rng(seed), set()
    for _ in range(60):
        count = rng.integers(3, 8)
        points, y = rng.integers(0, 4, (count, 2)), rng.permutation(count) % 2
        X = (points / 10 + rng.choice([0, 0.7, -1e3, 1e9], 2)) * rng.choice(SCALES, 2)
        verdicts.add(expected := separable_on_paper(points, y))
        assert geometry.is_separable(X, y) is expected, (X, y)
    assert verdicts == {True, False}


@pytest.mark.parametrize("gap", [1e-2, 1e-6, 1e-8, 1e-10, 1e-13])
@pytest.mark.parametrize("n", [40, 1200])
def test_a_tiny_gap_is_told_from_a_tiny_overlap(n, gap):
    assert geometry.is_separable(*datasets.corridor(n, gap))
    X, y = datasets.corridor(n, gap)
    X[:4] = datasets.corridor(n, -gap)[0][:4]
    assert not geometry.is_separable(X, y)


@pytest.mark.parametrize(
    ("X", "y", "expected"),
    [
        ([[1, 2], [1, 2], [5, 5]], [0, 1, 1], False),
        ([[1, 2], [1, 2], [5, 5]], [0, 0, 1], True),
        ([[7, 0, 1], [7, 0, 2]], [0, 1], True),
        ([[7], [7]], [0, 1], False),
        ([[0], [0]], [0, 1], False),
        ([[0.3], [0.1 + 0.2]], [0, 1], False),
        ([[0], [1], [2]], [1, 1, 1], True),
        ([[0], [1], [2]], [0, 0, 0], True),
        ([[0]], [0], True),
        ([[0], [1e-9], [1e9], [1e9], [1e9]], [0, 1, 1, 1, 1], True),
        ([[0], [1e-9], [2e-9], [1e9]], [0, 1, 0, 1], False),
        ([[-1e308], [1e308]], [0, 1], True),
        ([[1e-300], [2e-300]], [0, 1], True),
    ],
)
def test_awkward_cases(X, y, expected):
    assert geometry.is_separable(X, y) is expected


@pytest.mark.parametrize("width", [2, 30])
def test_one_row_among_thousands_can_spoil_it(width):
    X = np.random.default_rng(0).normal(size=(3000, width))
    y = X.sum(axis=1) > 0.3
    assert geometry.is_separable(X, y)
    X[1], y[1] = X[y].mean(axis=0), False
    assert not geometry.is_separable(X, y)


@pytest.mark.parametrize("seed", range(5))
def test_skewed_features_with_random_labels(seed):
    rng = np.random.default_rng(seed)
    assert not geometry.is_separable(np.exp(3 * rng.normal(size=(300, 20))), rng.random(300) < 0.5)


@pytest.mark.parametrize("load", [load_breast_cancer, load_wine])
def test_real_tables_in_their_own_units_agree_with_linear_programming(load):
    table, labels = load(return_X_y=True)
    rng, verdicts = np.random.default_rng(0), set()
    for _ in range(40):
        chosen = rng.permutation(len(table))[: rng.integers(20, 170)]
        columns = rng.permutation(table.shape[1])[: rng.integers(1, 12)]
        X, y = table[chosen][:, columns], labels[chosen] == 1
        rows = np.where(y, 1, -1)[:, None] * np.column_stack([X, np.ones(len(X))])
        program = linprog(np.zeros(rows.shape[1]), -rows, -np.ones(len(X)), bounds=(None, None))
        verdicts.add(program.success)
        assert geometry.is_separable(X, y) == program.success
    assert verdicts == {True, False}


@pytest.mark.parametrize("seed", range(10))
def test_a_column_repeated_in_other_units_changes_no_verdict(seed):
    X, y = datasets.blobs(spread=0.7, seed=seed)
    celsius = X[:, 0]
    repeated = np.column_stack([X, celsius + 273.15, 1.8 * celsius + 32, X.sum(axis=1)])
    assert geometry.is_separable(repeated, y) is separable_on_paper(np.round(100 * X), y)


@pytest.mark.parametrize("code", [9999, 999_999_999, 1e20])
def test_a_huge_code_for_missing_values_hides_no_separator(code):
    rng = np.random.default_rng(0)
    for _ in range(50):
        X = rng.normal(size=(rng.integers(20, 200), rng.integers(2, 12))).round(3)
        X[rng.random(X.shape) < 0.03] = code
        assert geometry.is_separable(X, X @ rng.normal(size=X.shape[1]) > 0.1)


@pytest.mark.parametrize(
    "case", json.loads(Path(__file__).with_name("timestamps.json").read_text())
)
def test_timestamps_have_the_margin_of_exact_arithmetic(case):
    assert geometry.is_separable(case["X"], case["y"])
    assert geometry.margin(case["X"], case["y"]) == pytest.approx(case["expected_margin"], 1e-9, 0)


def test_whole_numbers_get_the_same_verdict_at_any_offset_that_floats_hold():
    rng, verdicts = np.random.default_rng(0), set()
    for _ in range(200):
        count = rng.integers(4, 8)
        points, y = rng.integers(0, [10**8, 6], (count, 2)), rng.permutation(count) % 2
        X = (points + rng.choice([1.7e9, 1.7e12, -1.7e15], 2)) * 2.0 ** rng.integers(0, 3, 2)
        verdicts.add(expected := separable_on_paper(points, y))
        assert geometry.is_separable(X, y) is expected, (X, y)
        assert (geometry.margin(points + 1.7e12, y) > 0) is expected, (points, y)
    assert verdicts == {True, False}


def test_timestamps_beside_a_level_that_several_rows_share():
    X = np.array([[15470, 3], [7378, 1], [7217, 1], [19149, 0], [1460, 1], [6568, 5], [6512, 1]])
    assert geometry.is_separable((X + [1.7e12, 0]) / 1024, [1, 1, 0, 1, 0, 0, 0])
    X = np.array([[1857, 0], [757, 0], [682, 5], [810, 0], [1575, 0], [329, 3]])
    # The widest separator is midway between 757 and 810, and nearly all of its length is bias.
    gamma = geometry.margin(X + [1.7e12, 0], [1, 0, 0, 1, 1, 0])
    assert gamma == pytest.approx((810 - 757) / 2 / 1.7e12, 1e-6, 0)


def test_a_margin_that_floats_cannot_measure_is_refused():
    with pytest.raises(ValueError, match="Standardise"):
        geometry.margin([[-1e308], [1e308]], [0, 1])


def test_the_raw_breast_cancer_table_has_a_tiny_margin():
    X, y = load_breast_cancer(return_X_y=True)
    rows = np.where(y, 1, -1)[:, None] * np.column_stack([X, np.ones(len(X))])
    widest, gamma = geometry.widest_separator(X, y), geometry.margin(X, y)
    assert 0 < gamma < 1e-8 * geometry.radius(X)
    assert distance_from_best(rows, widest) < 1e-6


def test_numpy_is_enough():
    code = (
        "import sys; sys.modules.update(scipy=None, pandas=None, matplotlib=None)\n"
        "from perceptron import datasets, geometry\n"
        "print([round(geometry.margin(*datasets.gate(name)), 3) for name in ['AND', 'XOR']])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[0.243, 0.0]\n"


def test_the_widest_separator_of_and():
    X, y = datasets.gate("AND")
    assert geometry.widest_separator(X, y) == pytest.approx(np.array([2, 2, -3]) / math.sqrt(17))
    assert geometry.margin(X, y) == pytest.approx(1 / math.sqrt(17))
    assert geometry.radius(X) == pytest.approx(math.sqrt(3))
    assert geometry.radius([[-3]]) == pytest.approx(math.sqrt(10))


@pytest.mark.parametrize(("low", "high"), [(1e-9, 2e-9), (1e9, 1e9 + 1), (1, 1 + 1e-12), (3, 4)])
def test_the_bound_of_two_points_matches_its_formula(low, high):
    """To the digits that floats keep: 15, less those that the two values have in common."""
    a, b = Fraction(low), Fraction(high)
    exact = (b * b + 1) * ((a + b) ** 2 + 4) / (b - a) ** 2
    bound = geometry.mistake_bound([[low], [high]], [0, 1])
    assert bound == pytest.approx(float(exact), rel=2e-15 * high / (high - low))


@pytest.mark.parametrize("seed", range(12))
def test_no_direction_is_wider_and_no_run_passes_the_bound(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(40, 1 + seed % 5))
    y = X @ rng.normal(size=X.shape[1]) > 0.2
    rows = np.where(y, 1, -1)[:, None] * np.column_stack([X, np.ones(40)])
    widest, gamma = geometry.widest_separator(X, y), geometry.margin(X, y)
    assert np.linalg.norm(widest) == pytest.approx(1)
    assert (rows @ widest).min() == pytest.approx(gamma)
    nearby = widest + 1e-3 * rng.normal(size=(500, len(widest)))
    assert ((nearby @ rows.T).min(axis=1) / np.linalg.norm(nearby, axis=1)).max() < gamma
    assert distance_from_best(rows, widest) < 1e-12
    assert sum(Perceptron(epochs=2000).fit(X, y).errors_) <= geometry.mistake_bound(X, y)


@pytest.mark.parametrize("pair", [("Adelie", "Gentoo"), ("Adelie", "Chinstrap")])
def test_raw_penguins_have_a_widest_separator(pair):
    X, y = datasets.penguins(pair)
    *w, b = geometry.widest_separator(X, y)
    scores = np.where(y == pair[1], 1, -1) * (X.to_numpy() @ w + b)
    assert scores.min() == pytest.approx(geometry.margin(X, y), rel=1e-6)
    assert scores.min() > 0


def test_with_no_separator():
    X, y = datasets.gate("XOR")
    assert (geometry.margin(X, y), geometry.mistake_bound(X, y)) == (0, math.inf)
    with pytest.raises(ValueError, match="No line separates"):
        geometry.widest_separator(X, y)


@pytest.mark.parametrize("measure", MEASURES)
def test_takes_and_refuses_what_fit_does(measure):
    X, y = datasets.gate("AND")
    assert measure(pd.DataFrame(X), ["no", "no", "no", "yes"]) == pytest.approx(measure(X, y))
    with pytest.raises(ValueError, match="missing"):
        measure([[0], [np.nan]], [0, 1])
    with pytest.raises(ValueError, match="two classes"):
        measure(X, [0, 1, 2, 2])
