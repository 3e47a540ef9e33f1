"""A file with one of the habits of real spreadsheets is read as it was meant, or refused."""

import pytest
from awkward_tables import saved_table

from perceptron import datasets

TREES = {"oak", "ash"}


@pytest.mark.parametrize(
    ("file", "label", "rows", "features", "classes"),
    [
        ("children.csv", "kind", 100, ["Children No.", "height", "width"], TREES),
        ("sorted.csv", "kind", 100, ["score", "height", "width"], TREES),
        ("padded.txt", "d", 12, ["a", "b"], {-1, 1}),
        ("r.csv", "kind", 4, ["a", "b"], TREES),
        ("savetxt.txt", "label", 24, ["a", "b"], {0, 1}),
        ("unnamed.csv", "column 1", 24, ["a", "b"], TREES),
        ("styled.xlsx", "kind", 24, ["a", "b"], TREES),
        ("cover.xlsx", "kind", 24, ["a", "b"], TREES),
        ("subtotals.csv", "kind", 24, ["a", "b"], TREES),
        ("genotypes.csv", "kind", 24, ["a", "b"], {"Rr", "rr"}),
    ],
)
def test_it_is_read_as_it_was_meant(tmp_path, file, label, rows, features, classes):
    path = saved_table(file, tmp_path)
    examples = datasets.read_examples(path, label)
    assert (len(examples.X), examples.features, set(examples.y)) == (rows, features, classes)
    X, y = datasets.read_table(path, label, as_frame=False)
    assert (X.tolist(), y.tolist()) == (examples.X.tolist(), examples.y.tolist())


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("score.csv", "'target' has 12 different values .* measurements"),
        ("two_tables.csv", "Row 27 has only words.* second table"),
        ("data.json", "is JSON.* as CSV or xlsx"),
        ("page.xls", "is HTML.* as CSV or xlsx"),
        ("leaves.arff", "is ARFF.* as CSV or xlsx"),
        ("essay.txt", "has no table.* as CSV or xlsx"),
    ],
)
def test_it_is_refused_with_the_true_cause(tmp_path, file, message):
    with pytest.raises(ValueError, match=message):
        datasets.read_table(saved_table(file, tmp_path), "target")
