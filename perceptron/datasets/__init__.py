"""Data to learn from. Every data set here comes as X, y."""

from .clouds import blobs, corridor, random_line, rings
from .gates import GATES, gate
from .pixels import letters
from .reader.choice import choose, read_table
from .reader.features import number_columns
from .reader.labels import classes_in
from .reader.layout import open_table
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
    "read_table",
    "rings",
]
