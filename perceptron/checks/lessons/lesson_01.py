"""Lesson 1: the McCulloch-Pitts neuron. It uses plain lists, and has not met NumPy."""

from functools import partial
from itertools import product
from operator import eq, ge, gt
from random import Random

from ..blanks import Blank, Blanks
from ..cases import Case, some_labels
from ..causes import Mistake, Situation
from ..exercise import Exercise
from ..running import Function
from ..tips import Tip

PLUS_MINUS = "it answers −1 for silent, as some books do. In this course the outputs are 0 and 1."
VETO = (
    "inhibition is subtracted from the count. One inhibitory input vetoes, however high the count."
)
TRUTH_TABLE = [(0, 0), (0, 1), (1, 0), (1, 1)]

threshold = Blanks(
    Blank(
        "majority",
        right=3,
        hint="Give the smallest whole number of votes that wins.",
        wrong_values=[
            (2, "a count equal to the threshold fires, so two votes would win."),
            (5, "that asks for all five, which is AND."),
            (2.5, "it is not a whole number, though it would give the same neuron."),
        ],
    ),
)

mcp_by_hand = Blanks(
    Blank(
        "a",
        right=1,
        hint="The count is 2 and nothing inhibits.",
        wrong_values=[
            (0, "reaching the threshold is enough, and an inhibitory input of 0 is off."),
            (2, "that is the count. The output is 0 or 1."),
        ],
    ),
    Blank(
        "b",
        right=0,
        hint="The count is 3, but an inhibitory input is on.",
        wrong_values=[(1, "the veto is missed. One inhibitory input outweighs any count.")],
    ),
    Blank("c", right=1, hint="Nothing inhibits, and a count of 0 reaches a threshold of 0."),
)

mend_nand = Exercise(
    right_answer=lambda x1, x2: not (x1 and x2),
    returns="0 or 1",
    small_cases=TRUTH_TABLE,
    tried="the whole truth table",
    inputs="lists",
    starter_code=lambda x1, x2: 0,
    mistakes=[
        Mistake(
            "this is NOR. The first neuron should fire only for both inputs.",
            lambda x1, x2: not (x1 or x2),
        ),
        Mistake(
            "this is AND. The second neuron should give the opposite of the first.",
            lambda x1, x2: x1 and x2,
        ),
    ],
)


def fires(
    excitatory: list[int],
    inhibitory: list[int],
    threshold: int,
    count: Function = sum,
    reaches: Function = ge,
    vetoes: Function = any,
) -> bool:
    """The right neuron, unless a keyword swaps one of its pieces for a wrong one."""
    return reaches(count(excitatory), threshold) and not vetoes(inhibitory)


def every_small_neuron() -> list[Case]:
    lists = [list(bits) for length in range(4) for bits in product((0, 1), repeat=length)]
    return [
        (excitatory, inhibitory, threshold)
        for excitatory, inhibitory in product(lists, lists)
        for threshold in range(len(excitatory) + 2)
        if len(inhibitory) < 3
    ]


def random_neuron(rng: Random) -> Case:
    excitatory = some_labels(rng, rng.randint(0, 12))
    inhibitory = [int(rng.random() < 0.15) for _ in range(rng.randint(0, 6))]
    threshold = max(0, sum(excitatory) + rng.randint(-3, 2))
    return excitatory, inhibitory, threshold


mcp_neuron = Exercise(
    right_answer=fires,
    returns="0 or 1",
    small_cases=every_small_neuron(),
    random_case=random_neuron,
    tried="short, long and empty lists, at many thresholds",
    inputs="lists",
    mistakes=[
        Mistake(VETO, lambda plus, minus, threshold: sum(plus) - sum(minus) >= threshold),
        Mistake(
            "the inhibitory inputs have no effect. One that is on must veto, and "
            "`any(inhibitory)` tells you whether one is.",
            partial(fires, vetoes=lambda inhibitory: False),
        ),
        Mistake("it stays silent at the threshold. It should fire.", partial(fires, reaches=gt)),
        Mistake("it stays silent above the threshold. It should fire.", partial(fires, reaches=eq)),
        Mistake("an inhibitory 0 vetoes too. Only a 1 should.", partial(fires, vetoes=len)),
        Mistake("it counts the excitatory 0s too. Count only the 1s.", partial(fires, count=len)),
        Mistake(
            "it vetoes only when exactly one inhibitory input is on. Two or more veto too.",
            partial(fires, vetoes=lambda inhibitory: sum(inhibitory) == 1),
        ),
        Mistake(PLUS_MINUS, lambda *case: 1 if fires(*case) else -1),
    ],
    situations=[
        Situation("`excitatory` is empty", lambda excitatory, inhibitory, _: not excitatory),
        Situation("`inhibitory` is empty", lambda excitatory, inhibitory, _: not inhibitory),
        Situation("an inhibitory input is on", lambda excitatory, inhibitory, _: any(inhibitory)),
        Situation("the neuron should fire", fires),
        Situation("the neuron should stay silent", lambda *case: not fires(*case)),
    ],
    tips=[
        Tip(
            "A whole list cannot be compared with a number. `sum(...)` counts the 1s in a list.",
            message="not supported between instances of ('list' and 'int'|'int' and 'list')",
        ),
        Tip(
            "Comparing a whole list with a number gives one True or False, not one for each "
            "entry. `any(...)` and `sum(...)` take the list itself.",
            message="'bool' object is not iterable",
        ),
        Tip(
            "Either list may be empty, and an empty list has no largest or smallest entry. "
            "`any(...)` and `sum(...)` work on an empty list.",
            message=r"(max|min)\(\) .* empty",
        ),
    ],
)
