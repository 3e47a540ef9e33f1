"""An exercise that asks for numbers worked out by hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .feedback import NOT_ATTEMPTED, Feedback, all_of
from .values import has_blank, plain, same, show


@dataclass(frozen=True)
class Blank:
    name: str
    right: Any
    why: str
    slips: Sequence[tuple[Any, str]] = ()  # a wrong value, and what leads to it


class Blanks:
    """Called with a value for each blank. It speaks of the first that is wrong."""

    def __init__(self, *blanks: Blank) -> None:
        self.blanks = blanks

    def __call__(self, *answers: Any) -> Feedback:
        values = [plain(answer) for answer in answers]
        if len(values) != len(self.blanks):
            names = "; ".join(blank.name for blank in self.blanks)
            return Feedback(f"This check takes {len(self.blanks)} answers: {names}.")
        if all(map(has_blank, values)):
            return NOT_ATTEMPTED
        for blank, value in zip(self.blanks, values, strict=True):
            if isinstance(value, str):
                return Feedback(f"{blank.name} is text. Write it without the quotes.")
            if not has_blank(value) and not same(plain(blank.right), value):
                causes = [cause for slip, cause in blank.slips if same(plain(slip), value)]
                shown = [show(plain(blank.right)), show(value)]
                if isinstance(blank.right, bool) and value in (0, 1):
                    shown = [str(blank.right), str(bool(value))]
                return Feedback(
                    f"Look again at {blank.name}.",
                    rows=[(blank.name, shown[0], shown[1])],
                    folded=True,
                    notes=[blank.why],
                    diagnosis=causes[0] if len(causes) == 1 else "",
                )
        if left := [
            b.name for b, value in zip(self.blanks, values, strict=True) if has_blank(value)
        ]:
            return Feedback(f"Right so far. Next comes {left[0]}.", unfinished=True)
        what = f"{all_of(len(values))} answers" if len(values) > 1 else self.blanks[0].name
        return Feedback(f"Right on {what}.", passed=True)
