"""What docs/package.md says is so."""

import ast
import re
from pathlib import Path

import numpy as np
import pytest
from sklearn.linear_model import Perceptron as SklearnPerceptron

from perceptron import Perceptron, datasets, neuron

PAGE = (Path(__file__).parents[1] / "docs" / "package.md").read_text(encoding="utf-8")
X, Y = datasets.gate("AND")


def table(heading):
    return PAGE[PAGE.index(f"| {heading} |") :].partition("\n\n")[0]


def test_the_tables_list_every_setting_and_attribute():
    settings = re.findall(r"^\| `(\w+)` \| `(.+?)` \|", table("Setting"), re.MULTILINE)
    assert {name: ast.literal_eval(value) for name, value in settings} == Perceptron().get_params()
    names = {name for name in vars(Perceptron().fit(X, Y)) if name.endswith("_")}
    assert set(re.findall(r"`(\w+_)`", table("After `fit(X, y)`"))) == names


def test_the_tie_rule_is_as_stated():
    share = float(re.search(r"\|z\| < (\S+)", PAGE)[1])
    assert neuron.net_input([1 + 1.9 * share], [1], -1) == 0
    assert neuron.net_input([1 + 2.1 * share], [1], -1) > 0
    assert neuron.net_input([2**53, -(2**53)], [2**53, 2**53], 1) == 1
    assert neuron.net_input([1700000000123.5], [1], -1700000000123) == 0.5
    assert neuron.net_input([1234567.89, -1234567.89], [1e6, 1e6], 0.01) == 0.01


def model_of(source):
    """A Perceptron with the settings that the page gives for this source."""
    (row,) = [row for row in table("Source").splitlines() if source in row]
    return eval(f"Perceptron({row.split('`')[-2]})")


def learned(model):
    return [*model.w_, model.b_]


def books_loop(X, y, start, change, epochs=100):
    """`change(z, label)` is what a book multiplies x by, and the bias is the weight of a 1."""
    weights = np.array(start, dtype=float)
    for _ in range(epochs):
        for x, label in zip(X, y, strict=True):
            weights += change(weights @ x, label) * np.array(x)
    return weights.tolist()


WITH_ONES = np.column_stack([X, np.ones(4)])


def test_each_source_has_a_test_below():
    assert len(table("Source").splitlines()) - 2 == 7


def test_nielsen():
    model = model_of("Nielsen").fit(X, Y)
    assert model.errors_ == [1, 3, 3, 2, 1, 0]
    assert (model.net_input([[1, 0]]), model.predict([[1, 0]])) == (0, 0)


def test_li_hang():
    model = model_of("Li Hang").fit([[3, 3], [4, 3], [1, 1]], [1, 1, -1])
    assert [step.row + 1 for step in model.history_ if step.error] == [1, 3, 3, 3, 1, 3, 3]
    assert learned(model) == [1, 1, -3]


def test_cornell():
    theirs = books_loop(WITH_ONES, 2 * Y - 1, [0, 0, 0], lambda z, y: y * (y * z <= 0))
    assert learned(model_of("Cornell").fit(WITH_ONES, 2 * Y - 1)) == [*theirs, 0] == [3, 2, -4, 0]


def test_raschka():
    points, species = datasets.iris(
        ["setosa", "versicolor"], ["sepal_length_cm", "petal_length_cm"]
    )
    start = [*np.random.RandomState(1).normal(loc=0.0, scale=0.01, size=2), 0]
    rows, y = np.column_stack([points, np.ones(100)]), (species == "versicolor").astype(int)
    theirs = books_loop(rows, y, start, lambda z, y: 0.01 * (y - int(z >= 0)), epochs=50)
    assert learned(model_of("Raschka").fit(points, y)) == pytest.approx(theirs)


def test_scikit_learn():
    theirs = SklearnPerceptron(shuffle=False, tol=None).fit(X, Y)
    ours = model_of("scikit-learn's").fit(X, Y)
    assert learned(ours) == [*theirs.coef_[0], *theirs.intercept_] == [3, 2, -4]
    assert ours.decision_function([[0, 2]]) == theirs.decision_function([[0, 2]]) == 0
    assert ours.predict([[0, 2]]) == theirs.predict([[0, 2]])


def test_an_error_of_two():
    points, y = datasets.blobs()
    rows = np.column_stack([points, np.ones(len(y))])
    theirs = books_loop(rows, 2 * y - 1, [0, 0, 0], lambda z, y: 0.1 * (y - (1 if z >= 0 else -1)))
    assert learned(model_of("The error is ±2").fit(points, 2 * y - 1)) == pytest.approx(theirs)


def test_a_fixed_threshold():
    theirs = books_loop(X, Y, [0, 0], lambda z, y: y - int(z >= 1.5))
    assert learned(model_of("fixed threshold").fit(X, Y)) == [*theirs, -1.5] == [1, 1, -1.5]


def test_the_listing_with_plus_and_minus_one(capsys):
    exec(re.search(r"```python\n(from perceptron.*?)```", PAGE, re.DOTALL)[1], {})
    assert capsys.readouterr().out.split()[-3:] == ["(3,", "2)", "−4"]


def test_the_pytorch_listing_makes_our_run(capsys):
    pytest.importorskip("torch", reason="PyTorch is optional, and is not installed")
    (listing,) = re.findall(r"```python\n(import torch\n.*?)```", PAGE, re.DOTALL)
    exec(listing, names := {})
    model = Perceptron().fit(X, Y)
    assert names["errors"] == model.errors_
    assert [*names["w"].tolist(), names["b"].item()] == [*model.w_, model.b_]
    assert listing.endswith("# " + capsys.readouterr().out)
