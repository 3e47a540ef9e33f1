"""Upload a table or give its path, see how it was read, and get a verdict."""

from __future__ import annotations

import os
import re
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import ipywidgets as ui

from ... import datasets, geometry
from ...datasets.reader.cells import column_of
from ...datasets.reader.choice import choose_by_row
from ...datasets.reader.features import COUNTER, MEASUREMENT, MOSTLY_EMPTY, kind_of
from ...datasets.reader.files import Sheet, read_sheet
from ...datasets.reader.labels import check_labels, likely_label
from ...datasets.reader.layout import header_row, table_on
from ...datasets.reader.numbers import AmbiguousNumber
from ...trial import EPOCHS, Trial, trial
from ..parts import text
from ..parts.panel import Panel
from ..parts.slider import Slider
from ..parts.upload import Upload
from . import verdict
from .preview import notes_list, preview

if TYPE_CHECKING:
    import pandas as pd

LOST_ROWS = re.compile(r"Left out (row|[\d,]+ row)")  # how a note about them begins
NO_HEADER = 0  # the header menu's value for "none"
HEADERS_OFFERED = 30
CLASSES_OFFERED = 200
LARGE_FILE = 100_000  # bytes. The work on a larger one shows its progress
MANY_FEATURES = 100  # with more, the test of separability can be slow, and waits to be asked


class OwnTable(Panel):
    """Opens on the penguins unless given a path. Read `X`, `y` and `trial` back at any time.

    The work has four stages: `_sheet`, `table`, `X` with `y`, and `trial`. A change of a control
    forgets the stages that depend on it, and `refresh` does again whatever is missing. So a stage
    that fails leaves nothing behind from an earlier file or choice.
    """

    title = "your own table"
    _sheet: Sheet | None
    table: pd.DataFrame | None
    X: Any
    y: Any
    trial: Trial | None
    separable: bool | None
    lines: list[str]  # the verdict's sentences

    def __init__(self, path: Any = None) -> None:
        self.upload = Upload(self.respond(self._use_upload))
        self.path = ui.Text(str(path or ""), description="or its path", continuous_update=False)
        self.path.on_msg(self._enter_pressed)
        self.sheet = ui.Dropdown(description="sheet")
        self.header = ui.Dropdown(description="header")
        self.decimal = ui.Dropdown(
            options=[("point", "."), ("comma", ",")], value=None, description="decimal mark"
        )
        self.label = ui.Dropdown(description="label")
        self.first = ui.Dropdown(description="classes")
        self.second = ui.Dropdown(description="and")
        self.features = ui.SelectMultiple(description="features", rows=5)
        self.split = Slider("split", range(21), 0)
        self.check = self.button("Are the classes separable?", self._ask_for_separability)

        self.preview = ui.HTML().add_class("pn-preview")
        self.notes = ui.HTML().add_class("pn-notes")
        self.verdict = text.side()
        self.details = text.side()

        self._source: Path | bytes | None = None
        self._name = ""
        self._wanted_label: str | None = None
        self._on_page = False
        controls = [self.upload, self.path, self.sheet, self.header, _line_break()]
        controls += [self.label, self.first, self.second, self.decimal, _line_break()]
        controls += [self.features, self.split, self.check]
        super().__init__(controls, [self.preview, self.notes, self.verdict, self.details])
        self.add_class("pn-own-table")
        self.respond(self._use_path)()
        self._say("")  # wipe any printed progress
        self._on_page = True

    # What each control makes us forget

    def changed(self, change: Any) -> None:
        if change.owner is self.path:
            self._use_path()
        elif change.owner is self.sheet:
            self._forget_sheet()
        elif change.owner is self.header:
            self._forget_table()
        elif change.owner is self.split:
            self.trial = None
        else:
            self._forget_choice()
            if change.owner is self.label:
                self._wanted_label = change.new
                self._offer_classes_and_features()

    def _enter_pressed(self, *_: Any) -> None:
        """The path is as it was, but the file may have been corrected."""
        if isinstance(self._source, Path) and _version(self._source) != self._version:
            self.respond(self._use_path)()

    def _use_path(self) -> None:
        path = Path(self.path.value.strip().strip('"') or datasets.PENGUINS_CSV).expanduser()
        self._version = _version(path)
        self._use(path, path.name, path.stat().st_size if self._version else 0)

    def _use_upload(self, data: bytes, name: str) -> None:
        self.path.value = ""
        self._use(data, name, len(data))

    def _use(self, source: Path | bytes, name: str, size: int) -> None:
        """Start again from a path, or from the bytes of an upload."""
        if source == datasets.PENGUINS_CSV:
            self._wanted_label = "sex"
        elif name != self._name:  # a corrected file keeps the label that the learner chose
            self._wanted_label = None
        self._source = source
        self._name = name
        self._large = size > LARGE_FILE
        _offer(self.sheet, [])
        self._forget_sheet()

    def _forget_sheet(self) -> None:
        self._sheet = None
        _offer(self.header, [])
        self.decimal.value = None
        _show(self.decimal, False)
        self._forget_table()

    def _forget_table(self) -> None:
        self.table = None
        for menu in (self.label, self.first, self.second, self.features):
            _offer(menu, [])
        self._forget_choice()

    def _forget_choice(self) -> None:
        self.X = None
        self.y = None
        self.trial = None
        self.separable = None
        self._separability_wanted = False
        self.lines = []
        for output in (self.preview, self.notes, self.verdict, self.details, self.problem):
            output.value = ""
        _show(self.split, False)
        _show(self.check, False)

    def _ask_for_separability(self) -> None:
        self._separability_wanted = True

    # The stages

    def refresh(self) -> None:
        if self._source is None:  # __init__ has not chosen the file yet
            return
        try:
            if self._sheet is None:
                self._sheet = self._read_sheet(self._source)
            if self.table is None:
                self.table = self._make_table(self._sheet)
                self._offer_classes_and_features()
            if self.X is None:
                self._choose(self.table)
            if self.X is not None and self.trial is None:
                self._run_trial()
        except Exception:
            self.lines = []
            self.verdict.value = self.details.value = ""
            raise
        if self.trial:
            self._report(self.trial)

    def _read_sheet(self, source: Path | bytes) -> Sheet:
        self._say(f"Reading {self._name}…")
        file = source if isinstance(source, Path) else BytesIO(source)
        sheet = read_sheet(file, self._name, self.sheet.value)
        _offer(self.sheet, sheet.all_titles, sheet.title)
        return sheet

    def _make_table(self, sheet: Sheet) -> pd.DataFrame:
        self._say("Looking at the columns…")
        if self.header.value is None:
            found = header_row(sheet) or NO_HEADER
            _offer(self.header, _header_options(sheet, found), found)
        table = table_on(sheet, None if self.header.value == NO_HEADER else self.header.value)
        self._kinds = {name: kind_of(column_of(table, name), name) for name in table.columns}
        label = self._wanted_label if self._wanted_label in table else likely_label(table)
        _offer(self.label, list(table.columns), label)
        return table

    def _offer_classes_and_features(self) -> None:
        if self.table is None or self.label.value is None:
            return
        classes = datasets.classes_in(self.table, self.label.value)[:CLASSES_OFFERED]
        if len(classes) < 2:
            classes = []
        _offer(self.first, classes, classes[0] if classes else None)
        _offer(self.second, classes, classes[1] if classes else None)

        kinds = {name: kind for name, kind in self._kinds.items() if name != self.label.value}
        usable = [name for name in kinds if kinds[name] in (MEASUREMENT, COUNTER, MOSTLY_EMPTY)]
        self._usual_features = tuple(name for name in kinds if kinds[name] == MEASUREMENT)
        _offer(self.features, usable, self._usual_features)

    def _choose(self, table: pd.DataFrame) -> None:
        """Set X and y, or else ask for the label. Either way, show the first rows."""
        label, features = self.label.value, self.features.value
        self.preview.value = preview(self._name, table, label, features, X=None)
        self.notes.value = notes_list(table.attrs["notes"])
        if label is None:
            self.lines = [
                "Which column is the label?",
                "Choose the column to predict in the menu above. It must hold classes, such as "
                "yes and no. If there is no such column, add one to your file.",
            ]
            self.verdict.value = text.paragraphs(*self.lines)
            return

        check_labels(column_of(table, label), label)
        classes = [self.first.value, self.second.value] if self.first.options else None
        if classes and classes[0] == classes[1]:
            raise ValueError(f"Both menus say {classes[0]}. Choose two different classes.")
        if self._usual_features and not features:
            raise ValueError("No feature is selected. Choose at least one.")

        self._say("Reading the numbers…")
        named = None if features == self._usual_features else features
        try:
            X, y = choose_by_row(table, label, named, classes, self.decimal.value)
        except AmbiguousNumber:
            _show(self.decimal, True)
            raise
        self.preview.value = preview(self._name, table, label, features, X)
        notes = X.attrs["notes"]
        if label != self._wanted_label:
            notes = [f"Took {label!r} as the label. If it is not, change it in the menu.", *notes]
        self.notes.value = notes_list(notes)
        self.X, self.y = X.reset_index(drop=True), y.reset_index(drop=True)
        _show(self.split, True)

    def _run_trial(self) -> None:
        def on_epoch(epoch: int) -> None:
            self._say(f"Training: epoch {epoch} of {EPOCHS}…")

        try:
            self.trial = trial(self.X, self.y, self.split.value, on_epoch)
        except ValueError as error:  # the notes may say where the rows went
            lost_rows = [note for note in self.X.attrs["notes"] if LOST_ROWS.match(note)]
            raise ValueError(" ".join([str(error), *lost_rows])) from None

    def _report(self, result: Trial) -> None:
        """Show the accuracy at once. Whether the classes are separable takes longer."""
        rows, features = self.X.shape
        if self.separable is None and (self._separability_wanted or features <= MANY_FEATURES):
            _show(self.check, False)
            if not self._on_page:
                self._say(verdict.accuracy_lines(result)[0] + " Checking separability…")
            self._show_verdict(result, "Checking whether the classes are separable…")
            self.separable = geometry.is_separable(self.X, self.y)

        _show(self.check, self.separable is None)
        if self.separable is None:
            last_line = "Separability was not checked: with this many features it can be slow."
        else:
            last_line = verdict.separability_line(self.separable, rows, features)
        self._show_verdict(result, last_line)

    def _show_verdict(self, result: Trial, last_line: str) -> None:
        self.lines = [*verdict.accuracy_lines(result), last_line]
        self.verdict.value = text.paragraphs(*self.lines) + verdict.class_table(result)
        self.details.value = verdict.weight_table(result, self.X.columns)

    def _say(self, progress: str) -> None:
        """Show how the work on a large file is going, by printing until the widget is shown."""
        if self._large and self._on_page:
            self.verdict.value = text.paragraphs(progress)
            self.details.value = ""
        elif self._large:
            print(progress.ljust(80), end="\r", flush=True)

    def describe(self) -> str:
        return " ".join(self.lines)


def _header_options(sheet: Sheet, found: int) -> list[tuple[str, int]]:
    """The first rows, each shown by its number and its first few letters."""
    numbers = sorted({*islice(sheet.rows, HEADERS_OFFERED), found} - {NO_HEADER})
    options = [("none", NO_HEADER)]
    for number in numbers:
        start = ", ".join(str(cell) for cell in sheet.rows[number][:8] if cell != "")[:24]
        options.append((f"row {number}: {start}…", number))
    return options


def _offer(menu: ui.Widget, options: list[Any], value: Any = None) -> None:
    """Fill a menu. One with nothing to offer is hidden."""
    menu.options = options
    if options:
        menu.value = value
    _show(menu, bool(options))


def _show(control: ui.Widget, visible: bool) -> None:
    control.layout.display = None if visible else "none"


def _line_break() -> ui.HTML:
    return ui.HTML().add_class("pn-wide")


def _version(path: Path) -> tuple[int, int] | None:
    """What changes when the file is saved again, or None if there is no such file."""
    if not os.path.isfile(path):
        return None
    return path.stat().st_mtime_ns, path.stat().st_size
