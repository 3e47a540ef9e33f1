"""A fresh trace to fill in, which marks itself."""

import random
from itertools import chain
from typing import Any

import ipywidgets as ui

from .._support import validation
from .._support.traces import EXAMPLES, Mark, fresh_run, mark_trace, row_of, working
from ..formatting import number, vector
from ..learning import Step
from .parts.panel import Panel
from .parts.view import Headline, Table, as_html

OURS, BOOKS = "0 and 1", "−1 and +1"
COLUMNS = {
    OURS: ["z", "ŷ", "error", "new w₁", "new w₂", "new b"],
    BOOKS: ["z", "y·z", "mistake?", "new w₁", "new w₂", "new b"],
}
RULES = {
    OURS: "Predict ŷ = 1 if z ≥ 0, or else 0. Add η × error × x to w, and η × error to b.",
    BOOKS: "It is a mistake if y·z ≤ 0. After a mistake, add η × y × x to w, and η × y to b.",
}
YES_OR_NO = {"yes": 1, "y": 1, "no": 0, "n": 0}


class Practice(Panel):
    """With a seed, it opens on the question that `worksheet.tracing_question` gives for it."""

    title = "a trace to practise on"
    kept = ("seed", "typed")

    def __init__(self, seed: int | None = None, plus_minus: bool = False) -> None:
        self._given_seed = seed
        self.seed = _any_seed() if seed is None else validation.whole_number("seed", seed, least=0)
        labels = BOOKS if validation.switch("plus_minus", plus_minus) else OURS
        self.labels = ui.Dropdown(options=[OURS, BOOKS], value=labels, description="labels")
        self.working = ui.Checkbox(description="show the working", indent=False)
        self.question = ui.HTML()
        self.score = ui.HTML(tabbable=True)  # so that Tab from the last box stays in view
        self.typed: dict[str, list[str]] = {}  # what the boxes held for the other labels
        self.examples = [ui.HTML() for _ in range(EXAMPLES)]
        self.boxes = [[ui.Text(continuous_update=False) for _ in range(6)] for _ in range(EXAMPLES)]
        self.comments = [ui.HTML() for _ in range(EXAMPLES)]

        rows = []
        for example, boxes, comment in zip(self.examples, self.boxes, self.comments, strict=True):
            rows.append(ui.Box([example, *boxes, comment]).add_class("pn-practice-row"))
        self.sheet = ui.VBox([self.question, *rows, self.score])
        self.sheet.add_class("pn-practice").add_class("pn-wide")
        controls = [self.labels, self.button("New trace", self.deal), self.working]
        super().__init__(controls, [self.sheet])

    def opening(self) -> list[Any]:
        return [*super().opening(), self._given_seed]

    def deal(self) -> None:
        self.seed, self.typed = _any_seed(), {}
        self._fill([])

    def changed(self, change: Any) -> None:
        if change.owner is self.labels:
            self.typed[change.old] = [box.value for box in chain(*self.boxes)]
            self._fill(self.typed.get(change.new, []))

    def _fill(self, values: list[str]) -> None:
        self.working.value = False
        for index, box in enumerate(chain(*self.boxes)):
            box.value = values[index] if values else ""

    def refresh(self) -> None:
        columns = COLUMNS[self.labels.value]
        self.run = fresh_run(self.seed, self.labels.value == BOOKS).history_[:]
        self.question.value = _paragraphs(self._start(), RULES[self.labels.value])
        empty = Table(["example", *columns], [[_example(step), *[""] * 6] for step in self.run])
        self.sheet.blocks = [Headline(self._start()), RULES[self.labels.value], empty]  # its still

        rows, problems = [], []
        for boxes in self.boxes:
            for box, name in zip(boxes, columns, strict=True):
                box.description = name
                box.placeholder = "yes/no" if name == "mistake?" else ""
            try:
                numbers = [_read(box) for box in boxes if box.value.strip()]
                rows.append(numbers if len(numbers) == len(boxes) else None)
                problems.append("")
            except ValueError as problem:
                rows.append(None)
                problems.append(str(problem))

        self.marks = mark_trace(self.run, rows)
        for index, (step, mark) in enumerate(zip(self.run, self.marks, strict=True)):
            self.examples[index].value = _paragraphs(_example(step))
            comment = [problems[index] or _comment(mark, columns)]
            if self.working.value:
                comment.append(_worked(step if mark.verdict == "right" else mark.step, columns))
            self.comments[index].value = _paragraphs(*comment)

        verdicts = [mark.verdict for mark in self.marks]
        earned = verdicts.count("right") + verdicts.count("follows")
        self.score.value = _paragraphs(f"Marks so far: {earned} of {EXAMPLES}.")

    def _start(self) -> str:
        first = self.run[0]
        weights = f"w = {vector(first.w_before)} and b = {number(first.b_before)}"
        return f"Start from {weights}, with η = {number(first.rule.eta)}."

    def describe(self) -> str:
        visits = "; ".join(_example(step) for step in self.run)
        return f"{self._start()} {RULES[self.labels.value]} Visit in turn: {visits}."


def _paragraphs(headline: str, *rest: str) -> str:
    return as_html([Headline(headline), *rest])


def _any_seed() -> int:
    return random.SystemRandom().randrange(1_000_000)


def _example(step: Step) -> str:
    label = ["−1", "+1"][step.y] if step.rule.plus_minus else step.y
    return f"x = {vector(step.x)}, y = {label}"


def _read(box: ui.Text) -> float:
    """What was typed, such as -1.5, −1,5 or -3/2. In the mistake's column, 1 for yes."""
    typed = box.value.strip().lower()
    if box.description == "mistake?":
        if typed not in YES_OR_NO:
            raise ValueError('Under "mistake?", type yes or no.')
        return YES_OR_NO[typed]
    top, slash, bottom = typed.replace("−", "-").replace(",", ".").partition("/")
    try:
        value = float(top) / (float(bottom) if slash else 1)
        if abs(value) < 1_000_000:
            return value
    except (ValueError, ZeroDivisionError):
        pass
    raise ValueError(f'Under "{box.description}", type one small number, such as -1.5.')


def _comment(mark: Mark, columns: list[str]) -> str:
    if mark.verdict == "wrong":
        name, how, result = _parts(mark.step, columns)[mark.column]
        return f'✗ The first slip is under "{name}". It should be {result}: {how}.'
    if mark.verdict == "follows":
        return "✓ This follows from your row above, so it earns its mark."
    return "✓ Right." if mark.verdict == "right" else ""


def _worked(step: Step, columns: list[str]) -> str:
    parts = _parts(step, columns)
    return " ".join(f"{name.rstrip('?')}: {how} → {result}." for name, how, result in parts)


def _parts(step: Step, columns: list[str]) -> list[tuple[str, str, str]]:
    """Each column's name, working and result."""
    results = [number(value) for value in row_of(step)]
    if step.rule.plus_minus:
        results[2] = "yes" if step.error else "no"
    return list(zip(columns, working(step), results, strict=True))
