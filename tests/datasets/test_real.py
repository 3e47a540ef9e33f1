"""The bundled data is its source's, row for row."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_digits, load_iris

from perceptron import datasets


def test_iris_is_scikit_learns():
    (X, y), source = datasets.iris(), load_iris()
    assert list(X) == ["sepal_length_cm", "sepal_width_cm", "petal_length_cm", "petal_width_cm"]
    assert X.to_numpy().tolist() == source.data.tolist()
    assert (y.name, y.tolist()) == ("species", source.target_names[source.target].tolist())


def test_digits_are_scikit_learns():
    (X, y), source = datasets.digits(), load_digits()
    assert (X.tolist(), y.tolist()) == (source.data.tolist(), source.target.tolist())
    some, labels = datasets.digits([8, 3])
    assert some.tolist() == X[np.isin(y, [3, 8])].tolist()
    assert (labels.dtype.kind, labels[:2].tolist()) == ("i", [3, 8])


def test_penguins_are_the_file_without_the_unmeasured_two():
    (X, y), whole = datasets.penguins(), pd.read_csv(datasets.PENGUINS_CSV)
    assert whole.shape == (344, 8)
    assert list(X) == ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
    assert X.to_numpy().tolist() == whole.drop([3, 271])[list(X)].to_numpy().tolist()
    assert y.value_counts().to_dict() == {"Adelie": 151, "Gentoo": 123, "Chinstrap": 68}


def test_arrays_hold_what_the_frames_hold():
    for load, names in [
        (datasets.iris, datasets.IRIS_FEATURES),
        (datasets.penguins, datasets.PENGUIN_FEATURES),
    ]:
        (X, y), (frame, series) = load(as_frame=False), load()
        assert (type(X), type(y), tuple(frame)) == (np.ndarray, np.ndarray, names)
        assert (X.tolist(), y.tolist()) == (frame.to_numpy().tolist(), series.tolist())


def test_features_come_as_asked_and_rows_as_in_the_source():
    X, y = datasets.penguins(["chinstrap", "ADELIE"], ["body_mass_g", "Bill length mm"])
    assert list(X) == ["body_mass_g", "bill_length_mm"]
    assert y.tolist() == ["Adelie"] * 151 + ["Chinstrap"] * 68
    assert list(X.index) == list(y.index) == list(range(219))
    assert datasets.iris("setosa", "petal_width_cm")[0].shape == (50, 1)


@pytest.mark.parametrize(
    ("load", "choice", "message"),
    [
        (datasets.iris, {"classes": ["rose"]}, "no species 'rose'. Choose from 'setosa'"),
        (datasets.iris, {"classes": ["setosa", "Setosa"]}, "chosen twice"),
        (datasets.iris, {"features": []}, "No feature was chosen"),
        (
            datasets.penguins,
            {"features": ["sex"]},
            "no feature 'sex'. Choose from 'bill_length_mm'",
        ),
        (datasets.digits, {"classes": [3, 10]}, "no digit '10'. Choose from 0, 1"),
    ],
)
def test_a_bad_choice_is_named(load, choice, message):
    with pytest.raises(ValueError, match=message):
        load(**choice)


def test_every_bundled_file_is_credited():
    folder = datasets.PENGUINS_CSV.parent
    credits = (folder / "CREDITS.md").read_text(encoding="utf-8")
    assert [f"`{file.name}`" in credits for file in folder.glob("*.csv")] == [True] * 3
