"""Data to learn from. Every data set here comes as X, y."""

from .clouds import blobs, corridor, random_line, rings
from .gates import GATES, gate
from .pixels import letters
from .reader.calls import choose, classes_in, number_columns, open_table, read_examples, read_table
from .real import IRIS_FEATURES, PENGUIN_FEATURES, PENGUINS_CSV, digits, iris, penguins

__all__ = [
    "GATES",
    "IRIS_FEATURES",
    "PENGUINS_CSV",
    "PENGUIN_FEATURES",
    "blobs",
    "choose",
    "classes_in",
    "corridor",
    "digits",
    "gate",
    "iris",
    "letters",
    "number_columns",
    "open_table",
    "penguins",
    "random_line",
    "read_examples",
    "read_table",
    "rings",
]
