"""Mark the problems whose answers are functions: 2a, 2b, 2c and 3a."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

import numpy as np
from IPython.display import display
from marking import Case, exercise, judge

from perceptron.checks import Mistake
from perceptron.checks.running import Function

from . import models
from .cases import GROUPS
from .verdict import award

CASES_IN_A_GROUP = 120  # those of examples.json, and twice as many that students have not seen
BATCH = {"returns": ["w", "b", "errors"]}
MENDED = {"returns": ["w", "b", "converged"]}


@dataclass(frozen=True)
class Test:
    """Marks that a function earns if it is right on every case of some groups."""

    marks: int
    title: str
    groups: Sequence[str]
    settings: dict[str, Any] = field(default_factory=dict)  # for marking.judge


def mark_2a(function: Any) -> int:
    tests = [Test(6, "the ordinary cases", ["2a ordinary"]), Test(4, "the edge cases", ["2a edge"])]
    mistakes = [models.TIE, models.BOOKS, models.LAST, models.ANY_ROW, models.SIGNED]
    return _mark(function, tests, models.worst_mistake, [*mistakes, models.SKIPS_TIES])


def mark_2b(function: Any) -> int:
    tests = [
        Test(4, "runs of one epoch", ["2b one epoch"], BATCH),
        Test(6, "longer runs", ["2b whole run"], BATCH),
    ]
    mistakes = [models.TIE, models.BOOKS, models.ONE_AT_A_TIME, models.BIAS_NO_ETA]
    mistakes += [models.AVERAGED, models.NO_STOP, models.NO_LAST_ZERO]
    return _mark(function, tests, models.train_batch, mistakes)


def mark_2c(function: Any) -> int:
    tests = [
        Test(4, "the weights", ["2c"], {"returns": ["w", "b"], "part": 0}),
        Test(6, "the bias", ["2c"], {"returns": ["w", "b"], "part": 1}),
    ]
    mistakes = [models.TIMES_STD, models.BIAS_KEPT, models.MEAN_ADDED, models.OLD_WEIGHTS]
    return _mark(function, tests, models.original_units, mistakes)


def mark_3a_start(function: Any) -> int:
    test = Test(5, "complaint 1", ["3a_start"], {**MENDED, "hands_off": True})
    return _mark(function, [test], models.mended_train, [])


def mark_3a_tie(function: Any) -> int:
    test = Test(5, "complaint 2", ["3a_tie"], MENDED)
    return _mark(function, [test], models.mended_train, [models.TIE, models.BOOKS])


def mark_3a_stop(function: Any) -> int:
    test = Test(5, "complaint 3", ["3a_stop cancelling", "3a_stop other"], MENDED)
    return _mark(function, [test], models.mended_train, [models.SAME_WEIGHTS])


def _mark(function: Any, tests: Sequence[Test], model: Function, mistakes: Sequence[str]) -> int:
    """Show the total, and then the smallest failing case of each test that failed."""
    out_of = sum(test.marks for test in tests)
    marks, failures = 0, []
    for test in tests:
        feedback = judge(function, *_cases(test.groups), **test.settings)
        if feedback.passed:
            marks += test.marks
        else:
            headline = f"{test.marks} marks lost on {test.title}. {feedback.headline}"
            failures.append(replace(feedback, headline=headline))
    if marks == 0 and not any(failure.attempted for failure in failures):
        return award(0, out_of, ["Not attempted."])

    cause = ""
    if failures:
        all_cases = _cases([group for test in tests for group in test.groups])
        known = [Mistake(mistake, partial(model, mistake=mistake)) for mistake in mistakes]
        cause = replace(exercise(all_cases), mistakes=known)(function).diagnosis
    award(marks, out_of, cause=cause)
    for failure in failures:
        display(failure)
    return marks


def _cases(groups: Sequence[str]) -> list[Case]:
    cases = [case for group in groups for case in _cases_of(group)]
    return sorted(cases, key=lambda case: np.size(case[0][0]))


@cache
def _cases_of(group: str) -> list[Case]:
    return list(GROUPS[group].cases(group, CASES_IN_A_GROUP))
