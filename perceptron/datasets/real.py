"""Real measurements that come with the package. Credits and licences are in data/CREDITS.md."""

import csv
from pathlib import Path
from typing import Any

import numpy as np

from .names import pick

DATA = Path(__file__).parent / "data"
PENGUINS_CSV = DATA / "penguins.csv"  # the whole file, with its text columns and its gaps

IRIS_FEATURES = ("sepal_length_cm", "sepal_width_cm", "petal_length_cm", "petal_width_cm")
PENGUIN_FEATURES = ("bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g")


def iris(classes: Any = None, features: Any = None, as_frame: bool = True) -> tuple[Any, Any]:
    """Four measurements, IRIS_FEATURES, of 150 flowers: setosa, versicolor and virginica.

    Measured by Edgar Anderson, published by R. A. Fisher in 1936. CC BY 4.0.
    """
    return _measurements(DATA / "iris.csv", IRIS_FEATURES, classes, features, as_frame)


def penguins(classes: Any = None, features: Any = None, as_frame: bool = True) -> tuple[Any, Any]:
    """Four measurements, PENGUIN_FEATURES, of 342 penguins: Adelie, Chinstrap and Gentoo.

    Two more birds were never measured, and are left out.
    From Gorman, Williams and Fraser (2014), Palmer Station LTER. CC0.
    """
    return _measurements(PENGUINS_CSV, PENGUIN_FEATURES, classes, features, as_frame)


def digits(classes: Any = None) -> tuple[np.ndarray, np.ndarray]:
    """1,797 handwritten digits. A row is 8 × 8 pixels, line by line, from 0 (paper) to 16 (ink).

    From E. Alpaydin and C. Kaynak (1998). CC BY 4.0.
    """
    table = np.loadtxt(DATA / "digits.csv", dtype=int, delimiter=",", skiprows=1)
    X, y = table[:, :-1], table[:, -1]
    if classes is None:
        return X, y
    wanted = np.isin(y, pick(classes, range(10), "digit"))
    return X[wanted], y[wanted]


def as_pandas(X: np.ndarray, y: np.ndarray, features: list[str], label: str) -> tuple[Any, Any]:
    """X as a DataFrame and y as a Series, with their columns' names."""
    import pandas as pd

    return pd.DataFrame(X, columns=features), pd.Series(y.tolist(), name=label)


def _measurements(
    path: Path, measured: tuple[str, ...], classes: Any, features: Any, as_frame: bool
) -> tuple[Any, Any]:
    rows = list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))
    rows = [row for row in rows if all(row[name] != "NA" for name in measured)]
    if classes is not None:
        wanted = pick(classes, dict.fromkeys(row["species"] for row in rows), "species")
        rows = [row for row in rows if row["species"] in wanted]
    names = list(measured) if features is None else pick(features, measured, "feature")

    X = np.array([[float(row[name]) for name in names] for row in rows])
    y = np.array([row["species"] for row in rows])
    return as_pandas(X, y, names, "species") if as_frame else (X, y)
