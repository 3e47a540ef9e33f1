"""Wording that several widgets share. Whatever text you pass in stays plain text."""

from collections.abc import Sequence

import numpy as np

from ...formatting import number, vector
from .view import Headline, as_html


def weights(w_and_b: Sequence[float] | np.ndarray) -> str:
    """Weights with the bias last, as in "w = (2, 1), b = −3"."""
    return f"w = {vector(w_and_b[:-1])}, b = {number(w_and_b[-1])}"


def paragraphs(headline: str, *rest: str) -> str:
    """HTML for a headline in bold, and a paragraph for each other line that is not empty."""
    return as_html([Headline(headline), *rest])
