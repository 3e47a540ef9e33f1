# %% [markdown]
r"""
# 5. Decision boundaries

After this lesson you can turn weights into a line, say which side of it fires, and tell from a
scatter plot whether a perceptron will settle.

*About 18 minutes, and 20 more for the exercises.*
"""

# %%
import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns

from perceptron import Perceptron, checks, datasets, plots, step, widgets

plots.use_style()

# %% [markdown]
r"""
## How do three numbers become a line?

Training on AND ended at $w = (2, 1)$ and $b = -3$. The neuron fires where $z$ is 0 or more, and is
silent where $z$ is below 0. It changes its mind where $z$ is exactly 0:

$$2x_1 + x_2 - 3 = 0$$

Here are some points at which that holds.
"""

# %%
w, b = np.array([2, 1]), -3

for x in [(0, 3), (0.5, 2), (1, 1), (1.5, 0)]:
    print(f"z at {x} is {w @ x + b:g}")

# %% [markdown]
r"""
Each is 0.5 to the right of the last and 1 below it, so they lie on a straight line. It is called
the **decision boundary**.
"""

# %%
fig, ax = plt.subplots()
plots.points(ax, *datasets.gate("AND"))
plots.boundary(ax, w, b, arrow=True)

# %% [markdown]
r"""
The triangle at (1, 1) lies exactly on the line, where a tie fires. The three circles lie on the
silent side. Solving $w_1 x_1 + w_2 x_2 + b = 0$ for $x_2$ gives the line in the
form that you know from school:

$$x_2 = -\frac{w_1}{w_2}\,x_1 - \frac{b}{w_2}$$

### The arrow

The arrow shows the direction of $w$. It is at right angles to the line, or **normal** to it, and it
points to the side that fires.

You can check both. This line has the slope −2, and the arrow (2, 1) has the slope ½. Slopes that
multiply to −1 are at right angles. And from a point on the line, a move along the line leaves $z$
at 0, while a move along $w$ raises it.
"""

# %%
on_the_line = np.array([1, 1])

print("after a move along the line, z =", w @ (on_the_line + [1, -2]) + b)
print("after a move along w,        z =", w @ (on_the_line + w) + b)

# %% [markdown]
r"""
### Three special cases

**Predict.** The school formula divides by $w_2$. What is the boundary when $w_2 = 0$, as in
$w = (1, 0)$ and $b = -0.5$?

??? There is none
    The formula breaks, but the neuron does not. It fires when $x_1 - 0.5 \ge 0$.

??? A level line
    A level line has the same $x_2$ everywhere. But this neuron ignores $x_2$.

??? A vertical line
    Yes, at $x_1 = 0.5$. The form $w \cdot x + b = 0$ covers every line, vertical ones too.
"""

# %%
cases = {"w₂ = 0": ([1, 0], -0.5), "b = 0": ([2, 1], 0), "w = (0, 0)": ([0, 0], 1)}

fig, axes = plt.subplots(1, 3, figsize=(9.5, 3.6))
for ax, (title, (weights, bias)) in zip(axes, cases.items()):
    plots.points(ax, *datasets.gate("AND"), legend=False)
    plots.boundary(ax, weights, bias, arrow=True)
    ax.set_title(title)

# %% [markdown]
r"""
With $w_2 = 0$ the line is vertical. With no bias it is pinned to the **origin**, the point (0, 0):
it can turn but it cannot slide, so it can never cut off the corner that AND needs. With both
weights at 0 there is no line at all, and the bias gives the same answer everywhere.

## Clouds of points

Real examples seldom sit on the corners of a square. Here are 40 made-up ones in two **classes**,
labelled 0 and 1. (Here the word just means "group". It has nothing to do with Python's `class`.)

We draw them with seaborn, a library that chooses colours (`hue`) and shapes (`style`) from the
labels. `X[:, 0]` is the first column of `X`.
"""

# %%
X, y = datasets.blobs()

ax = sns.scatterplot(x=X[:, 0], y=X[:, 1], hue=y, style=y, markers=["o", "^"], s=90)
ax.set(xlabel="x₁", ylabel="x₂")
plt.show()

# %% [markdown]
r"""
The circles gather at the lower left and the triangles at the upper right, with a gap between them.
When a straight line can keep two classes apart, they are **linearly separable**.

### Before and after training

Compare random weights with the ones that training reaches from there. `init` sets the start, with
the bias last. The method `score` gives the share of examples that a model gets right.
"""

# %%
start = np.random.default_rng(1).uniform(-1, 1, 3)  # three random numbers: w1, w2 and b
guesses = step(X @ start[:2] + start[2])
model = Perceptron(init=start).fit(X, y)

print("share right at the start:", np.sum(guesses == y) / len(y))
print("share right when trained:", model.score(X, y))

# %%
fig, (before, after) = plt.subplots(1, 2, figsize=(8.5, 4))
plots.points(before, X, y, legend=False)
plots.boundary(before, start[:2], start[2])
plots.points(after, X, y)
plots.boundary(after, model.w_, model.b_)
before.set_title("random weights")
after.set_title("trained weights")
plt.show()

# %% [markdown]
r"""
The random line cuts through the circles, and gets 60% right. The trained one runs through the gap,
and gets them all.

### What the step throws away

$z$ says more than the prediction does. It is 0 on the line, and grows in proportion to the distance
from it. Here is every example, placed by its $z$ and by its output.
"""

# %%
z = X @ model.w_ + model.b_

fig, ax = plt.subplots(figsize=(7, 2.8))
sns.scatterplot(x=z, y=step(z), hue=y, style=y, markers=["o", "^"], s=90, legend=False, ax=ax)
ax.axvline(0, color="black")
ax.set(xlabel="net input, z", ylabel="output", yticks=[0, 1], ylim=(-0.3, 1.3))
plt.show()

# %% [markdown]
r"""
The values of $z$ are spread widely, but the output has only two levels. A point that barely clears
the line gets the same answer as one far beyond it. The learning rule sees only that answer, so it
is content with a close call.

## Many lines fit

**Predict.** You and a friend train on these same points, from different random starts. You both
converge, but to different lines. Who has the bug?

??? Neither of you
    Right. Countless lines fit, and where you start decides which one you reach first.

??? Whoever is further from the middle of the gap
    The perceptron does not look for the middle. It stops at the first line that makes no mistakes.

Below are the final lines from six random starts. Each start comes from a **seed**, a number that
fixes the random choices, so that your picture is the same as everyone's. `random_state` is the
setting that takes it.
"""

# %%
fig, ax = plt.subplots()
plots.points(ax, X, y)
for seed in range(6):
    other = Perceptron(init="random", random_state=seed).fit(X, y)
    plots.boundary(ax, other.w_, other.b_, shade=False, linewidth=1.5)

# %% [markdown]
r"""
All six lines get every training point right. They would disagree about a new point that fell in the
gap.

## When the classes overlap

Now spread the clouds out until they mix.
"""

# %%
X_mixed, y_mixed = datasets.blobs(100, spread=1.0)
restless = Perceptron(epochs=50).fit(X_mixed, y_mixed)

fig, (left, right) = plt.subplots(1, 2, figsize=(9, 3.8))
plots.points(left, X_mixed, y_mixed, legend=False)
plots.boundary(left, restless.w_, restless.b_)
plots.mistakes(right, restless.errors_)

# %% [markdown]
r"""
Every line gets some of these points wrong. So every epoch has a mistake, and every mistake moves
the line. It never settles, and the line that you get depends on when you stop. Lesson 9 shows what
to do about that.

## The playground

Click in the picture to add a point, and drag a point to move it. It trains afresh at each change.
For the keyboard, press Tab until the picture is framed, and it lists its keys.

**Predict.** The 40 points are separable. How many more would it take to stop the perceptron from
ever converging?

??? One
    Yes, if you put it in the wrong place. A single circle deep among the triangles is enough.

??? Enough to outvote the others
    There is no vote. Training goes on for as long as even one point is wrong.
"""

# %%
playground = widgets.playground()
playground

# %% [markdown]
r"""
**Try this.**

1. Slide **eta** down to 0.01, so that three epochs are too few. Raise **epochs** until it
   converges, and press **Play**.
2. Add a circle in the middle of the triangles, and give it 100 epochs. Then press **Undo**.
3. Put eta at 0.1 and epochs at 3. Set **data** to *narrow margin*, where the gap is thin, and then
   to *rings*, where one class surrounds the other. Raise epochs for each. Which one converges?

??? What happened
    At eta 0.01 the line creeps round, and needs 12 epochs.

    With the stray circle no line works, and the bars never reach 0. Your circle is visited last, so
    the final update drags the line towards it, and may leave triangles wrong instead.

    The narrow gap takes 26 epochs, but a line exists and the perceptron finds one. The rings
    are easy for your eye and impossible for a line.

The next cell reads the playground as it is now. Run it again after you have changed something.
"""

# %%
print(len(playground.X), "points")
print(playground.model)

# %% [markdown]
r"""
## Exercises

### 1. Draw a line from its weights

Take $w = (3, 2)$ and $b = -6$. Where does the boundary cross each axis? And what is the output, 0
or 1, at the origin?
"""

# %%
### BEGIN SOLUTION
x1_crossing = 2  # the value of x1 where x2 is 0
x2_crossing = 3  # the value of x2 where x1 is 0
output_at_origin = 0
### END SOLUTION

checks.crossings(x1_crossing, x2_crossing, output_at_origin)

# %% [markdown]
r"""
??? Hint 1
    The boundary is $3x_1 + 2x_2 - 6 = 0$.

??? Hint 2
    Put $x_2 = 0$ and solve for $x_1$. Then the other way round. At the origin, $z = b$.

??? Answer
    Two crossings fix the line, and one test point tells you which side fires.
"""

# %% [markdown]
r"""
### 2. Find the bug

This loop claims to have learned AND in one epoch, but its weights are wrong. Mend it.
"""


# %%
def hasty_train(X, y, eta, epochs):
    w, b, errors = np.zeros(len(X[0])), 0, []
    for _ in range(epochs):
        mistakes = 0
        for x, label in zip(X, y):
            error = label - step(w @ x + b)
            w, b = w + eta * error * x, b + eta * error
            ### BEGIN SOLUTION
            mistakes += abs(error)
            ### INSTEAD mistakes += error
            ### END SOLUTION
        errors.append(mistakes)
        if mistakes == 0:
            break
    return w, b, errors


checks.mend_train(hasty_train)

# %% [markdown]
r"""
??? Hint 1
    The first epoch of AND has one false alarm and one miss. What is `mistakes` after those two?

??? Hint 2
    Both −1 and +1 should add 1 to the count.

??? Answer
    Errors of opposite sign cancel, so a bad epoch looked clean. `abs` drops the sign.
"""

# %% [markdown]
r"""
### 3. The height of the line

Return the $x_2$ at which the boundary passes over a given $x_1$. A vertical line has no such
height, so return `None` for it. In Python the two weights are `w[0]` and `w[1]`.
"""


# %%
def height(w, b, x1):
    """Return x2 on the boundary, or None if the line is vertical."""
    ### BEGIN SOLUTION
    if w[1] == 0:
        return None
    return -(w[0] * x1 + b) / w[1]
    ### END SOLUTION


checks.height(height)

# %% [markdown]
r"""
??? Hint 1
    Solve $w_1 x_1 + w_2 x_2 + b = 0$ for $x_2$. When can you not?

??? Hint 2
    Deal with `w[1] == 0` first. Otherwise move the other two terms across, and divide by `w[1]`.

??? Answer
    Plotting code that forgets the vertical case divides by zero. It is a common bug.
"""

# %% [markdown]
r"""
### 4. Judge a line

Count the examples that the weights `w` and `b` get wrong. Do not train.
"""


# %%
def count_wrong(X, y, w, b):
    """Return how many rows of X get a prediction that differs from their label."""
    ### BEGIN SOLUTION
    return np.sum(step(X @ w + b) != y)
    ### END SOLUTION


checks.count_wrong(count_wrong)

# %% [markdown]
r"""
??? Hint 1
    Predict every row, and compare with `y`.

??? Hint 2
    `step(X @ w + b) != y` is an array of True and False. In a sum, True counts as 1.

??? Answer
    This judges one fixed line, as the rings in the player do.
"""

# %% [markdown]
r"""
## Recap

- The decision boundary is the line $w \cdot x + b = 0$. With three features it is a flat plane.
- $w$ is normal to it and points to the side that fires. The bias lets it leave the origin.
- If the classes are linearly separable, many lines fit, and the perceptron stops at the first.
- If they are not, it never settles.
"""
