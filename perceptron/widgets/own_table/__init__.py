"""A verdict on the learner's own table: `widget` has the controls, and `report` the words."""

from .widget import OwnTable

__all__ = ["OwnTable"]
