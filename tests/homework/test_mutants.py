"""Every small change to a model answer that alters its results must lose marks.

The answers are those in the source notebook. To see the counts, add -s.
"""

import ast
import re
import warnings

import numpy as np
import pytest
from checks.test_mutants import mutants

from homework.answers import FULL, SOURCE, cell
from perceptron import step
from perceptron.checks.running import run
from perceptron.checks.values import plain, same

SAMPLE_SIZE = 1000


# The independent sample shares no code with the homework's cases, and has larger inputs.


def numbers(rng, *shape):
    largest = rng.choice([1, 2, 5, 30])
    return rng.integers(-largest, largest + 1, shape) * rng.choice([1, 1, 0.5, 0.125, 16])


def examples(rng, rows, columns):
    X = numbers(rng, rows, columns)
    return (X.astype(int) if rng.random() < 0.3 else X), rng.integers(0, 2, rows)


def line(rng, rows, columns):
    w = numbers(rng, columns)
    return [*examples(rng, rows, columns), w if w.any() else w + 1, float(numbers(rng))]


def settings(rng):
    return float(rng.choice([0.125, 0.5, 1, 4])), int(rng.integers(1, 10))


def batch_run(rng, rows, columns):
    return [*examples(rng, rows, columns), *settings(rng)]


def units(rng, rows, columns):
    return [
        rng.normal(size=columns),
        rng.normal(),
        numbers(rng, columns),
        rng.uniform(0.1, 9, columns),
    ]


def run_from_start(rng, rows, columns):
    return [*examples(rng, rows, columns), numbers(rng, columns + 1), *settings(rng)]


PROBLEMS = {  # an answer's cell, with its function, its inputs and its test cells
    "worst": ("worst_mistake", line, ["2a"]),
    "batch": ("train_batch", batch_run, ["2b"]),
    "units": ("original_units", units, ["2c"]),
    "mend": ("mended_train", run_from_start, ["3a_start", "3a_tie", "3a_stop"]),
}


def define(code):
    names = {"np": np, "step": step}
    exec("import marking", names)
    exec(code, names)
    return names


def results(function, sample):
    """The result on each case, or the error. For 3a, also what has become of `start`."""
    for case in sample:
        arguments = [value.copy() if isinstance(value, np.ndarray) else value for value in case]
        outcome = run(function, arguments)
        start = plain(arguments[2]) if function.__name__ == "mended_train" else None
        yield outcome.error or [outcome.value, start]


def raises_as_shown(feedback, names):
    """Whether the call in a failure's headline gives the error that is reported, or else none."""
    outcome = run(eval, [re.search("`(.*)`", feedback.headline)[1], names])
    if not isinstance(outcome.error, Exception):
        return "Error: " not in str(feedback)
    return f"{type(outcome.error).__name__}: {outcome.error}"[:200] in str(feedback)


@pytest.mark.slow
@pytest.mark.parametrize("answer", PROBLEMS)
def test_every_change_that_alters_the_results_loses_marks(answer, monkeypatch):
    name, draw, parts = PROBLEMS[answer]
    shown = []
    for module in ["marking", "hidden_tests.verdict", "hidden_tests.functions"]:
        monkeypatch.setattr(f"{module}.display", shown.append)

    rng = np.random.default_rng(11)
    shapes = [
        (rng.integers(1, rng.choice([5, 20])), rng.integers(1, rng.choice([3, 10])))
        for _ in range(SAMPLE_SIZE)
    ]
    sample = [draw(rng, rows, columns) for rows, columns in shapes]
    model = ast.unparse(ast.parse(re.sub(r'""".*"""', "", cell(SOURCE, answer).source)))
    right = list(results(define(model)[name], sample))
    assert not any(isinstance(result, BaseException) for result in right)

    def fails(names, section):
        """Whether a visible test (section 0) fails, or a hidden one (section 1) takes marks off."""
        for part in parts:
            code = cell(SOURCE, part).source.split("### BEGIN HIDDEN TESTS\n")[section]
            shown.clear()
            exec(code, names)
            if not shown[0].passed:
                assert section == 0 or not shown[0].headline.startswith(f"{FULL[part]} of")
                assert "goes wrong" not in shown[-1].headline or raises_as_shown(shown[-1], names)
                return True
        return False

    with warnings.catch_warnings(action="error", category=SyntaxWarning):
        changes = mutants(model)
    altering, misjudged = 0, []
    for code in changes:
        names = define(code)
        alters = not all(map(same, right, results(names[name], sample)))
        altering += alters
        verdicts = [fails(names, 0), fails(names, 1)]
        if verdicts != [alters, alters]:
            misjudged.append(f"alters: {alters}, fails in view and in marking: {verdicts}\n{code}")
    print(f"\n{name}: {altering} of {len(changes)} changes alter the results")
    assert altering > 0
    assert not misjudged, "\n\n".join(misjudged)
