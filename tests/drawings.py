"""Reads back what a widget draws, for the widgets' tests."""

import numpy as np

from perceptron.widgets.parts.drawing import Circles, Path, Text


def press(widget, name):
    next(c for c in widget.controls if getattr(c, "description", "") == name).click()


def words(drawing):
    return [shape.words for shape in drawing.shapes if isinstance(shape, Text)]


def outlines(drawing, look):
    paths = [shape for shape in drawing.shapes if isinstance(shape, Path) and shape.look == look]
    return [np.array(outline) for path in paths for outline in path.outlines]


def centres(drawing, look):
    """Those of the first group of circles with this look."""
    groups = (shape for shape in drawing.shapes if isinstance(shape, Circles))
    return np.reshape(next(group for group in groups if group.look == look).centres, (-1, 2))


def in_data(plane, places):
    """Places in a plane's drawing, in the data's units."""
    (frame,) = outlines(plane.blocks[0], "frame")
    left, right, bottom, top = plane.scene.box
    shares = (np.reshape(places, (-1, 2)) - frame[0]) / (frame[2] - frame[0])
    return (shares * (right - left, bottom - top) + (left, top)).round(9)


def circled(plane):
    return in_data(plane, centres(plane.blocks[0], "wrong")).tolist()


def draws_line(plane, look, line):
    ends = in_data(plane, outlines(plane.blocks[0], look)[0])
    return len(ends) == 2 and np.allclose(ends @ line[:2] + line[2], 0, atol=1e-6)


def frame_of(widget, position=None):
    """What a widget's player shows now, or at another position."""
    player = widget.player
    return player.run.frame(player.position if position is None else position)


def lines_played(widget):
    """The first line that a widget's player shows, and the line after each update."""
    positions = [0, *widget.player.run.updates]
    return [frame_of(widget, position).lines["main"].tolist() for position in positions]
