# %% [markdown]
r"""
# 3. The learning rule

After this lesson you can correct a perceptron's weights after a mistake, by hand and in code, and
say what one correction does and does not promise.

*About 18 minutes, and 15 more for the exercises.*
"""

# %%
import matplotlib.pyplot as plt
import numpy as np

from perceptron import checks, plots, step, widgets

plots.use_style()

# %% [markdown]
r"""
## What should one mistake change?

In lesson 2 you moved the sliders until the neuron was right. The psychologist Frank Rosenblatt
wanted a machine that moves its own. In 1958 his **perceptron** was shown at work, as a program that
learned to tell cards marked on the left from cards marked on the right.

Start with a single mistake. Here are some weights, and an example whose right answer, its
**label** $y$, is 1. `step` is the step function of lesson 2.
"""

# %%
w, b = np.array([-1.0, 1.0]), -0.5
x, y = np.array([2.0, 1.0]), 1

z = w @ x + b
print("z =", z, "  prediction =", step(z), "  label =", y)

# %% [markdown]
r"""
The neuron should have fired, and it did not. We cannot change the example, so we must change $w$
and $b$ in a way that raises $z$.

## Which way? The error

The **error** is the label minus the prediction, $y - \hat{y}$. Both are 0 or 1, so there are only
four cases.

| label $y$ | prediction $\hat{y}$ | error | what happened | $z$ should |
|:-:|:-:|:-:|:--|:--|
| 1 | 0 | +1 | a miss | go up |
| 0 | 1 | −1 | a false alarm | go down |
| 1 | 1 | 0 | right | stay |
| 0 | 0 | 0 | right | stay |

The sign of the error is the direction in which $z$ must move. And if there is no mistake, there is
no change: a perceptron learns only when it is wrong.
"""

# %%
error = y - step(z)
print("error =", error)

# %% [markdown]
r"""
## Which weights? Those whose inputs were on

Each weight reaches $z$ through its own input, as $w_1 x_1$ or $w_2 x_2$.

- If the input is positive, raising the weight raises $z$.
- If the input is negative, *lowering* the weight raises $z$.
- If the input is 0, the weight had no part in the mistake. Leave it alone.

One recipe covers all three: change each weight by the error times its input. The bias is a weight
whose input is always 1, so it changes by the error alone.

We also scale each change by a positive number of our choice, the **learning rate** $\eta$ (eta).
The sign $\Delta$ (delta) means "the change in".
"""

# %%
eta = 0.5
delta_w = eta * error * x
delta_b = eta * error

print("delta_w =", delta_w, "  delta_b =", delta_b)

# %% [markdown]
r"""
(NumPy prints 1.0 as `1.`, and leaves out the commas.) Add the changes, and try the same example
again.
"""

# %%
new_w, new_b = w + delta_w, b + delta_b

print("new w =", new_w, "  new b =", new_b)
print("z was", z, "and is now", new_w @ x + new_b)

# %% [markdown]
r"""
$z$ has gone from −1.5 to 1.5, so the neuron now fires. That was one **update**.

### The same update as a picture

Draw a pair of numbers as an arrow from (0, 0). Adding $\Delta w$ to $w$ then means laying one arrow
at the tip of the other.
"""

# %%
fig, ax = plt.subplots(figsize=(5, 4.6))
plots.points(ax, [x], [y], legend=False)
plots.vector(ax, (0, 0), w, "old w", "grey")
plots.vector(ax, w, delta_w, "Δw", plots.GREEN)
plots.vector(ax, (0, 0), x, "x", plots.BLUE)
ax.annotate("new w", new_w, (6, 0), textcoords="offset points", weight="bold")
plots.vector(ax, (0, 0), new_w, "")
plots.axes(ax, (-1.6, 2.4, -1, 3), ["x₁", "x₂"])

# %% [markdown]
r"""
$\Delta w$ points the same way as $x$, so the update swings $w$ towards the example that it missed.
After a false alarm the error is −1, and $w$ swings away instead.

Here is the whole **perceptron learning rule**:

$$\Delta w = \eta\,(y - \hat{y})\,x \qquad\qquad \Delta b = \eta\,(y - \hat{y})$$

Work out the error *once*, and use it for both changes. If you changed $w$ and then predicted again
before changing $b$, the mistake might have vanished, and the bias would miss its turn.
"""

# %% [markdown]
r"""
## Large inputs make large changes

**Predict.** A neuron with one input misses an example with $x = 1$. A copy of it misses one with
$x = 10$. How do their updates compare?

??? They are the same, since both errors are +1
    The error gives only the direction. Look at what multiplies it in $\Delta w$.

??? Δw and Δb are both ten times as large
    Only one of the two formulas has $x$ in it.

??? Δw is ten times as large, and Δb is the same
    Yes. The bias's input is always 1, whatever the example.
"""

# %%
for size in [1, 10]:
    print(f"x = {size:2}:  delta_w = {eta * error * size}   delta_b = {eta * error}")

# %% [markdown]
r"""
So a feature that is measured in large numbers makes large changes to its weight. Lesson 6 shows the
trouble that this can cause.

## Does an update fix the mistake?

**Predict.** We repeat our first update with a smaller learning rate, $\eta = 0.1$. Is the example
right afterwards?

??? Not necessarily
    Right. $z$ moves the right way, but it may not get there.

??? Yes, that is what an update is for
    The rule never looks at how far $z$ was from 0, so it cannot know how far to go.
"""

# %%
for rate in [0.1, 0.25, 0.5]:
    z_after = (w + rate * error * x) @ x + (b + rate * error)
    print(f"eta = {rate:4}:  z goes from {z} to {z_after:4.1f}, prediction {step(z_after)}")

# %% [markdown]
r"""
At $\eta = 0.1$ the example is still wrong, though less so. We can say exactly how far $z$ moves. It
gains $\Delta w \cdot x$ from the weights, and $\Delta b$ from the bias. Put in the rule for each,
and take out what they share:

$$\Delta z = \eta\,(y - \hat{y})\,x \cdot x + \eta\,(y - \hat{y})
= \eta\,(y - \hat{y})\,(x \cdot x + 1)$$

$x \cdot x$ is a sum of squares, so the last bracket is always positive. **An update always moves
$z$ the right way for its own example.** Here $x \cdot x + 1 = 6$, so $z$ rises by $6\eta$.

That is the only promise. It says nothing about the other examples.
"""

# %% [markdown]
r"""
## One update in full

Now our example has two companions, both labelled 0, and both right before the update. The
**player** below visits the three in turn, a step at a time. One such pass is called an **epoch**.

It opens on the update that you have just worked out. The square marks the example being visited.
The dashed line is from *before* the update, and the solid line from *after*. Each has an arrow that
shows the direction of $w$. Unlike the arrows above, it starts on the line, and its length means
nothing.

**Predict.** Can correcting the first example spoil one of the others?

??? Yes
    Yes. All the examples share one line. Look for a ring, which marks a point that is now wrong.

??? No, learning only improves things
    The rule looks at one example at a time. It does not know that the others exist.
"""

# %%
examples = [[2, 1], [1, 1], [0, -1]]
labels = [1, 0, 0]

widgets.one_epoch(examples, labels, w, b, eta=0.5)

# %% [markdown]
r"""
**Try this.**

1. Press **Back** and then **Step**, to see the line before and after. Which point went wrong?
2. Slide **eta** down to 0.1. Does the solid line still get past the triangle?
3. Put eta back to 0.5, and press **Step** twice more. Which visit changes nothing?

??? What happened
    At eta 0.5 the line swings past the triangle, and past the circle at (1, 1) as well. At 0.1 it
    reaches neither.

    The second visit pulls the line back, but only as far as that circle. Its $z$ is now exactly 0,
    which still fires. And the triangle is lost again. The third example is right, so nothing
    changes. One epoch is not enough. In the next lesson we keep going.

    A picture that showed only the solid line would puzzle you at the first visit: the triangle is
    on the correct side, so why the update? The mistake was made by the *dashed* line.
"""

# %% [markdown]
r"""
## The same rule in other books

You need only our rule. But sooner or later you will copy a line from elsewhere, so here are two
traps.

Many books use the labels −1 and +1. Then the label itself gives the direction, and after a mistake
they add $\eta\,y\,x$ to $w$.

**Predict.** You keep our labels, 0 and 1, but add $\eta\,y\,x$ after each mistake. What goes wrong?

??? False alarms are never corrected
    Yes. With $y = 0$ the change is 0. Use one convention throughout: their labels do not work in
    our rule either.

??? Nothing
    Try it for an example with $y = 0$.

Those books spot a mistake by testing $y\,z \le 0$, since the product is negative when $z$ has the
wrong sign. The second trap is to write $<$ for $\le$. Training usually starts with all the weights
at 0, where every $z$ is 0.
"""

# %%
z_at_start = 0
for label in [-1, +1]:
    product = label * z_at_start
    print(f"y = {label:+}:  y*z <= 0 is {product <= 0},  y*z < 0 is {product < 0}")

# %% [markdown]
r"""
With $<$ in place of $\le$, no example would ever count as a mistake, and the weights would stay at
0 for ever.
"""

# %% [markdown]
r"""
## Exercises

### 1. Three errors

Give the error, $y - \hat{y}$, in each case.
"""

# %%
### BEGIN SOLUTION
missed = 1  # the label is 1 and the neuron stayed silent
false_alarm = -1  # the label is 0 and the neuron fired
right = 0  # the label is 1 and the neuron fired
### END SOLUTION

checks.errors_by_hand(missed, false_alarm, right)

# %% [markdown]
r"""
??? Hint 1
    Firing is a prediction of 1, and silence is a prediction of 0.

??? Hint 2
    The label comes first. For the miss, that is $1 - 0$.

??? Answer
    A positive error raises $z$, a negative one lowers it, and 0 leaves it alone.
"""

# %% [markdown]
r"""
### 2. An update by hand

The weights are $w = (2, -1)$ and $b = 2$. The example is $x = (2, 3)$ with the label $y = 0$, and
$\eta = 0.5$. Work out one update on paper. Write the new weights as a list, such as `[4, 0.5]`.
"""

# %%
### BEGIN SOLUTION
my_z = 3
my_error = -1
my_new_w = [1, -2.5]
my_new_b = 1.5
### END SOLUTION

checks.update_by_hand(my_z, my_error, my_new_w, my_new_b)

# %% [markdown]
r"""
??? Hint 1
    Go in order: $z$, then the prediction, then the error, then the changes.

??? Hint 2
    The neuron fires and should not. So $\Delta w = 0.5 \times (-1) \times (2, 3)$ and
    $\Delta b = 0.5 \times (-1)$.

??? Answer
    $z = 4 - 3 + 2 = 3$, a false alarm. Add $\Delta w = (-1, -1.5)$ and $\Delta b = -0.5$.
"""

# %% [markdown]
r"""
### 3. Find the bug

This update was copied from a book, but our labels are 0 and 1. Mend it.
"""


# %%
def copied_update(w, b, x, y, eta):
    prediction = step(w @ x + b)
    if prediction != y:
        ### BEGIN SOLUTION
        w = w + eta * (y - prediction) * x
        b = b + eta * (y - prediction)
        ### INSTEAD w = w + eta * y * x
        ### INSTEAD b = b + eta * y
        ### END SOLUTION
    return w, b


checks.mend_update(copied_update)

# %% [markdown]
r"""
??? Hint 1
    What does it add when the label is 0?

??? Hint 2
    In both lines, put the error, `(y - prediction)`, in place of the label.

??? Answer
    The error is −1 for a false alarm, which is what the book's label of −1 would have supplied.
"""

# %% [markdown]
r"""
### 4. Write the rule

Write one update from scratch. `w` and `x` are arrays with any number of features, and you may use
`step`. Can you do it without an `if`?
"""


# %%
def my_update(w, b, x, y, eta):
    """Return w, b after one visit to the example x, whose label is y."""
    ### BEGIN SOLUTION
    error = y - step(w @ x + b)
    return w + eta * error * x, b + eta * error
    ### END SOLUTION


checks.update(my_update)

# %% [markdown]
r"""
??? Hint 1
    Find the error first. Then return two things, with a comma between them.

??? Hint 2
    The error is `y - step(w @ x + b)`. The new weights are `w + eta * error * x`.

??? Answer
    When the prediction is right the error is 0, so both changes are 0 and no `if` is needed.
"""

# %% [markdown]
r"""
## Recap

- The error $y - \hat{y}$ is +1, −1 or 0. No mistake, no change.
- $\Delta w = \eta\,(y - \hat{y})\,x$ and $\Delta b = \eta\,(y - \hat{y})$, from the same error.
- An update moves $z$ the right way for its own example. It may fall short, and it may break others.
"""
