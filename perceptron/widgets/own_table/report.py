"""The words and tables that show how a file was read, and what was learned from it."""

from itertools import islice

import numpy as np

from ...datasets.reader.examples import Examples
from ...datasets.reader.files import Sheet
from ...datasets.reader.table import Table as FileTable
from ...formatting import count, number, shortened
from ...tables import Table
from ...trial import Trial

ROWS_SHOWN, COLUMNS_SHOWN, WEIGHTS_SHOWN = 3, 30, 5
FEW_TEST_ROWS = 10


def header_options(sheet: Sheet) -> dict[str, int]:
    """The first rows, each shown by its number and its first few letters."""
    options: dict[str, int] = {"none": False}
    for row, cells in islice(sheet.rows.items(), 30):
        options[f"row {row}: {', '.join(map(str, cells[:8]))[:24]}…"] = row
    return options


def preview(file_name: str, table: FileTable, examples: Examples | None) -> tuple[str, Table]:
    """The first rows, with each column's part and each number as it was understood."""
    label = examples.label if examples else None
    names = sorted(table.columns, key=lambda name: name != label)[:COLUMNS_SHOWN]
    rows = []
    if examples:
        parts = dict.fromkeys(examples.features, "feature") | {examples.label: "label"}
        rows.append(["used as", *(parts.get(name, "unused") for name in names)])
    for place, row in enumerate(table.rows[:ROWS_SHOWN]):
        cells = {name: table.columns[name][place] for name in names}
        used = examples is not None and row in examples.rows[:ROWS_SHOWN]
        if examples and used:
            values = examples.X[examples.rows.index(row)]
            cells |= zip(examples.features, (number(value, 8) for value in values), strict=True)
        title = f"{row}, left out" if examples and not used else str(row)
        rows.append([title, *(shortened(cells[name]) for name in names)])
    size = f"{count(len(table.rows), 'row')} and {count(len(table.columns), 'column')}"
    if len(table.columns) > COLUMNS_SHOWN:
        size += f", of which {COLUMNS_SHOWN} are shown"
    header = ["row", *map(shortened, names)]
    return f"{file_name}: {size}", Table(header, rows, marked=0 if examples else None)


def ranges(examples: Examples, feature: str) -> Table:
    """Where each class lies along one feature."""
    rows = []
    for name in np.unique(examples.y):
        values = examples.X[examples.y == name, examples.features.index(feature)]
        rows.append([shortened(name), *map(number, np.quantile(values, [0, 0.5, 1]))])
    return Table(["class", "smallest", "median", "largest"], rows)


def no_verdict(result: Trial) -> list[str]:
    worth = count(len(set(result.group)), "row")
    return [
        "There is no verdict, because too few rows differ in these features.",
        f"Rows with the same features count once, so the test would be worth only {worth}. "
        "The features may still be useful. Try them together with others.",
    ]


def accuracy_lines(result: Trial) -> list[str]:
    """The accuracy, that of the majority guess, and any reason to doubt the difference."""
    tested, different = len(result.actual), len(set(result.group))
    right = np.sum(result.predicted == result.actual)
    guessed = np.sum(result.actual == result.majority)
    guess = f"Always guessing {result.classes[result.majority]} is right on {guessed:,} "
    guess += f"({guessed / tested:.1%})."
    if guessed < tested / 2:  # the test of luck is against the better guess
        guess += f" The other guess is right on {tested - guessed:,}."
    lines = [f"Right on {right:,} of {tested:,} test rows ({right / tested:.1%}).", guess]
    if right <= max(guessed, tested - guessed):
        lines.append("So the perceptron does no better than a fixed guess.")
    elif result.could_be_luck:
        lines.append("Its lead is small enough to be luck.")
    else:
        lines.append("Its lead is unlikely to be luck.")
    if different < tested:
        lines.append(f"Repeated rows count once, so the test is worth {count(different, 'row')}.")
    rarer = min(len(set(result.group[result.actual == k])) for k in (0, 1))
    if rarer < FEW_TEST_ROWS:
        amount = f"only {count(rarer, 'distinct test row')}" if rarer else "no test rows"
        lines.append(f"One class has {amount}, too few to judge that class.")
    return lines


def separability_line(separable: bool, X: np.ndarray) -> str:
    line = f"{'A' if separable else 'No'} hyperplane separates all {len(X):,} rows."
    # Up to this many rows, at least half of all ways to label them are separable (Cover, 1965).
    different = len(np.unique(X, axis=0))
    if separable and different <= 2 * (X.shape[1] + 1):
        line += f" With {count(X.shape[1], 'feature')} and only {different:,} different rows, "
        line += "that can happen even for random labels."
    return line


def class_table(result: Trial) -> Table:
    """For each class, how many of its test rows were classified correctly."""
    rows = []
    for index, name in enumerate(result.classes):
        predictions = result.predicted[result.actual == index]
        rows.append((shortened(name), f"{np.sum(predictions == index):,} of {len(predictions):,}"))
    return Table(["class", "right on"], rows)


def weights(result: Trial, features: list[str]) -> tuple[str, Table]:
    """The features with the largest weights."""
    w = result.weights[:-1].round(6)
    largest = np.argsort(-np.abs(w), kind="stable")[:WEIGHTS_SHOWN]
    caption = f"Learned from {count(result.training_rows, 'row')}. "
    caption += f"A positive weight points to {result.classes[1]}."
    if len(w) > WEIGHTS_SHOWN:
        caption += f" The {WEIGHTS_SHOWN} largest of {len(w):,} weights:"
    rows = [(shortened(features[k]), number(w[k], 3)) for k in largest]
    return caption, Table(["feature", "weight"], rows)
