"""What a mouse or a finger does to a widget, for the browser tests."""

import numpy as np


def on_screen(tab, panel, x1, x2, box="w.scene.box"):
    """The pixel at which the panel's plane shows the place (x1, x2)."""
    left, right, bottom, top = tab.python(box)
    frame = panel.locator(".pn-frame").evaluate("frame => frame.getBoundingClientRect().toJSON()")
    across, down = (x1 - left) / (right - left), (top - x2) / (top - bottom)
    return frame["x"] + across * frame["width"], frame["y"] + down * frame["height"]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end, steps=6):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=steps)
    page.mouse.up()


def finger(page, start, end):
    session = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(np.linspace(start, end, 8).tolist()):
        kind = "touchMove" if index else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def press(panel, name):
    panel.get_by_role("button", name=name, exact=True).click()
