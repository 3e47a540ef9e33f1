"""Each student's data."""

import hashlib
import runpy
from collections import Counter

import numpy as np
import pytest

from homework.answers import on_paper, problems, trace_table, updated_rows
from perceptron import geometry

IDS = [f"s{n:03}" for n in range(1, 41)] + ["demo", "0012345", "a.b@example.edu", "学生7"]


@pytest.mark.parametrize(
    "student", [IDS[0], *[pytest.param(name, marks=pytest.mark.slow) for name in IDS[1:]]]
)
def test_every_id_gets_well_posed_problems(student):
    table = np.array(trace_table(*problems.trace(student)))
    assert set(table[:, 2]) == {-1, 0, 1} and list(table[:, 0]).count(0) == 1
    assert not (2 * table % 1).any()

    before, after = problems.update(student)
    error = 2 * (after - before)[3]
    x = 2 * (after - before) / error
    assert error == (1 if before @ x < 0 else -1) and not (x % 1).any()

    X, y = problems.mislabelled(student)
    (row, most), *others = Counter(updated_rows(X, y, epochs=40)).most_common()
    assert all(count < most for _, count in others)
    assert not geometry.is_separable(X, y)
    y[row] = 1 - y[row]
    assert geometry.is_separable(X, y)

    X, y = problems.cloud(student)
    tables = [X, X + 4, X + 8, X + 16, (X + 16) / 2, (X + 16) / 4]
    runs = [on_paper(table.tolist(), y.tolist()) for table in tables]
    assert not any(numbers[2] for run in runs for _, numbers in run[-20:])
    n = [sum(numbers[2] != 0 for _, numbers in run) for run in runs]
    assert n[0] < n[1] < n[2] < n[3] > n[4] > n[5]
    assert X.dtype.kind == "i" and (X.min(axis=0) < 0).all() and (X.max(axis=0) > 0).all()


def test_the_data_depends_on_the_id_and_the_edition_alone(monkeypatch):
    def digest(student):
        draws = [problems.trace, problems.update, problems.mislabelled, problems.cloud]
        text = str([array.tolist() for draw in draws for array in draw(student)])
        return hashlib.sha256(text.encode()).hexdigest()[:12]

    monkeypatch.setattr(problems, "EDITION", "1")
    # If this changes, students who hold the old data are marked against the new.
    assert digest("s001") == "5236652793c5"
    for typed, plain in [(" S001 ", "s001"), (123, "123")]:
        assert np.array_equal(problems.trace(typed)[0], problems.trace(plain)[0])
    monkeypatch.setattr(problems, "EDITION", "2")
    assert digest("s001") != "5236652793c5"
    with pytest.raises(ValueError, match="Put your id"):
        problems.trace(" ")


@pytest.mark.slow
def test_every_id_gets_the_data_that_it_got_in_the_released_homework(released):
    first = runpy.run_path(released("0.1.0") / "notebooks/homework/source/hw1/problems.py")
    for student in IDS[::6]:
        for name in ["trace", "update", "mislabelled", "cloud"]:
            for now, then in zip(
                getattr(problems, name)(student), first[name](student), strict=True
            ):
                assert (now.dtype, now.tolist()) == (then.dtype, then.tolist())
