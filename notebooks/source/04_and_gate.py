# %% [markdown]
r"""
# 4. Training an AND gate

After this lesson you can trace a training run by hand, write the training loop, and wrap it in a
class with `fit` and `predict`.

*About 22 minutes, and 30 more for the exercises.*
"""

# %%
import matplotlib.pyplot as plt
import numpy as np

from perceptron import Perceptron, checks, datasets, plots, step, tables, widgets

plots.use_style()

# %% [markdown]
r"""
## Do the updates add up to learning?

One update helps one example, and may spoil another. If we just keep going, do the weights settle,
or do they chase their own tail?

We will try it on AND. The **training set** is its truth table: the inputs in `X`, and the label for
each row in `y`. So in code `y` now holds *all* the labels, and we call a single one `label`. `zip`
pairs each row with its own.
"""

# %%
X, y = datasets.gate("AND")

for x, label in zip(X, y):
    print(x, "->", label)

# %% [markdown]
r"""
## The first epoch by hand

An **epoch** is one visit to each example, in order. Start with $w = (0, 0)$ and $b = 0$, and take
$\eta = 1$.

**Predict.** The first example is $x = (0, 0)$, with the label 0. What does that visit change?

??? Nothing, because everything is 0
    $z$ is 0, and a tie fires. So the prediction is 1, which is a mistake.

??? Only the bias
    Yes. The tie fires, so the error is −1. Both inputs are 0, so only the bias can move.

??? The weights and the bias
    There is a mistake, but each weight changes by the error times its input, and both inputs are 0.

Each row below uses the weights that the row above left behind. Check each one on paper.

| $x$ | $y$ | $z = w \cdot x + b$ | $\hat{y}$ | error | new $w$ | new $b$ |
|:-:|:-:|:--|:-:|:-:|:-:|:-:|
| (0, 0) | 0 | 0×0 + 0×0 + 0 = 0 | 1 | −1 | (0, 0) | −1 |
| (0, 1) | 0 | 0×0 + 0×1 − 1 = −1 | 0 | 0 | (0, 0) | −1 |
| (1, 0) | 0 | 0×1 + 0×0 − 1 = −1 | 0 | 0 | (0, 0) | −1 |
| (1, 1) | 1 | 0×1 + 0×1 − 1 = −1 | 0 | +1 | (1, 1) | 0 |

That is two mistakes. And the bias is back at 0, so (0, 0) will be wrong again. We need more epochs,
and a loop to do them for us.
"""

# %% [markdown]
r"""
## The loop

First one epoch. It applies the rule of lesson 3 to each example, and counts the mistakes.
"""


# %%
def one_epoch(X, y, w, b, eta):
    mistakes = 0
    for x, label in zip(X, y):
        error = label - step(w @ x + b)
        if error != 0:
            w = w + eta * error * x
            b = b + eta * error
            mistakes += 1
    return w, b, mistakes


# %%
w, b, mistakes = one_epoch(X, y, np.zeros(2), 0, eta=1)
print("w =", w, "  b =", b, "  mistakes =", mistakes)

# %% [markdown]
r"""
That matches the table. (`np.zeros(2)` is an array of two zeros.)

Now repeat it, with each epoch starting from the weights that the last one left. When should we
stop? After an epoch with no mistakes, a **clean epoch**, nothing has changed, so every later epoch
would be the same. The perceptron has **converged**. In case that never happens, `epochs` sets a
limit.

We need a weight for each feature, and `len(X[0])`, the length of the first row, counts those. By
custom the list of each epoch's mistakes is called `errors`, though it holds counts.
"""


# %%
def train(X, y, eta, epochs):
    w, b, errors = np.zeros(len(X[0])), 0, []
    for _ in range(epochs):
        w, b, mistakes = one_epoch(X, y, w, b, eta)
        errors.append(mistakes)
        if mistakes == 0:
            break
    return w, b, errors


# %% [markdown]
r"""
**Predict.** The first epoch had two mistakes. Will each later epoch have no more than the one
before?

??? No, it may get worse before it gets better
    Right. Nothing in the rule keeps the count from rising.

??? Yes, it gets steadily better
    An update that helps one example can spoil two. Run the cell and see.
"""

# %%
w, b, errors = train(X, y, eta=1, epochs=20)
print("w =", w, "  b =", b, "  mistakes in each epoch:", errors)

fig, ax = plt.subplots(figsize=(6, 3))
plots.mistakes(ax, errors)

# %% [markdown]
r"""
The count rises to 3, and then falls to 0 in epoch 6. The run ends at $w = (2, 1)$ and $b = -3$.
Is that really AND? `step` takes a whole array, so we can check all four rows at once.
"""

# %%
print("z:         ", X @ w + b)
print("prediction:", step(X @ w + b))

# %% [markdown]
r"""
Only the last row reaches 0, so only the last row fires. Nobody chose those weights. The perceptron
found them from its own mistakes.

## Move the sliders

Here is the same training with **eta** and **epochs** in your hands. Weights of zero draw no line,
so it starts from a poor line instead. The player opens at the end of the run, and the table shows
the epoch that is in view.

It shows two different counts. The bars count *mistakes* during an epoch, while the line keeps
moving. The rings mark the points that the one line in view gets *wrong*.

**Predict.** With eta at 0.1, this start needs 10 epochs. How many does it need at 0.05?

??? About twice as many
    Yes, for this start. Slide epochs all the way up, and check.

??? Fewer, because small steps are more careful
    The start is wrong, and smaller steps take longer to undo it.
"""

# %%
widgets.gate_trainer("AND")

# %% [markdown]
r"""
**Try this.**

1. Raise **epochs** one at a time, and watch the line turn. What happens beyond 10?
2. With epochs at 30, move **eta**. Is a larger eta always faster?
3. Set **start** to *zeros* and eta to 1. Press **Step** once to rewind and four times more, and
   compare with the table that we made by hand. Then move eta again.

??? What happened
    Beyond 10 nothing changes, because training stops at the first clean epoch.

    A tiny eta is slow to undo the poor start, and at 0.01 even 30 epochs are too few. But larger is
    not always faster: eta 0.2 takes 6 epochs, and 0.5 takes 10.

    From zeros, eta changes the weights but not the line or the mistakes. Lesson 6 shows why.
"""

# %% [markdown]
r"""
## From functions to a class

We keep passing `w` and `b` around. It would be tidier to bundle them with the functions that use
them. Such a bundle is an **object**: a list is one, which holds its items and its `append`. A
**class** is the recipe for a new kind of object. Most machine-learning libraries are built from
classes, so we will write one, a piece at a time.

### Settings

A function inside a class is called a **method**. Python calls the method `__init__` when you make a
new object. `self` is that object, and whatever you store on it, an **attribute**, stays there.
"""


# %%
class TinyPerceptron:
    def __init__(self, eta=1.0, epochs=100):
        self.eta = eta
        self.epochs = epochs


model = TinyPerceptron(eta=0.5)
print(model.eta, model.epochs)

# %% [markdown]
r"""
### Learning and predicting

`eta` and `epochs` are **settings**: you choose them. The weights are *learned*, in a method that by
custom is called `fit`. Also by custom, the name of anything learned ends in an underscore, as in
`w_`. It does not exist until `fit` has run.

`predict` then uses what `fit` stored.
"""


# %%
class TinyPerceptron:
    def __init__(self, eta=1.0, epochs=100):
        self.eta = eta
        self.epochs = epochs

    def fit(self, X, y):
        self.w_, self.b_, self.errors_ = train(X, y, self.eta, self.epochs)
        return self

    def predict(self, X):
        return step(X @ self.w_ + self.b_)


# %% [markdown]
r"""
You never pass `self` yourself: in `model.predict(X)`, Python fills it in with `model`. And because
`fit` returns `self`, you can make a model and train it in one line.
"""

# %%
model = TinyPerceptron().fit(X, y)

print("learned: ", model.w_, model.b_)
print("predicts:", model.predict(X))

# %% [markdown]
r"""
### A test

A **test** is a function that states what must be true. `assert` does nothing if its claim holds,
and stops with an error if it does not. In a project, a tool called pytest finds and runs every
function whose name starts with `test_`. Here we call ours by hand, on AND and on two more gates.
"""


# %%
def test_learns_gates():
    for name in ["AND", "OR", "NAND"]:
        inputs, labels = datasets.gate(name)
        model = TinyPerceptron().fit(inputs, labels)
        assert list(model.predict(inputs)) == list(labels)
        print(f"{name:4} passed:  w = {model.w_}  b = {model.b_:2}  mistakes {model.errors_}")


test_learns_gates()

# %% [markdown]
r"""
The same code learned three different gates. Only the labels changed.

## A gate that it does not learn

From here on we use the course's own `Perceptron`. It works like ours, but it also checks its input
and keeps a record of every visit, in `history_`. Let us give it XOR, which fires when exactly one
input is on.
"""

# %%
xor_model = Perceptron(epochs=12).fit(*datasets.gate("XOR"))  # * passes X and y separately
print(xor_model)

fig, ax = plt.subplots(figsize=(6, 3))
plots.mistakes(ax, xor_model.errors_)

# %% [markdown]
r"""
From the third epoch on, all four visits are mistakes. Here is the last epoch.
"""

# %%
tables.trace(xor_model.history_[-4:])

# %% [markdown]
r"""
The errors are −1, +1, +1 and −1. They add up to 0, although every answer was wrong. That is why we
*count* mistakes, and never add up errors.

This time the perceptron really is chasing its tail. Lesson 8 shows that no number of epochs would
help.
"""

# %% [markdown]
r"""
## Exercises

### 1. Trace OR by hand

The labels of OR are 0, 1, 1, 1. Trace its first epoch from $w = (0, 0)$ and $b = 0$, with
$\eta = 1$. The first row is done for you. You can run the check after each row.
"""

# %%
table = [
    # z, prediction, error, new w1, new w2, new b
    [0, 1, -1, 0, 0, -1],  # x = (0, 0), y = 0
    ### BEGIN SOLUTION
    [-1, 0, 1, 0, 1, 0],  # x = (0, 1), y = 1
    [0, 1, 0, 0, 1, 0],  # x = (1, 0), y = 1
    [1, 1, 0, 0, 1, 0],  # x = (1, 1), y = 1
    ### INSTEAD [..., ..., ..., ..., ..., ...],  # x = (0, 1), y = 1
    ### INSTEAD [..., ..., ..., ..., ..., ...],  # x = (1, 0), y = 1
    ### INSTEAD [..., ..., ..., ..., ..., ...],  # x = (1, 1), y = 1
    ### END SOLUTION
]

checks.trace(table)

# %% [markdown]
r"""
??? Hint 1
    Each row starts from the last three numbers of the row above.

??? Hint 2
    In row 2, $z = 0 \times 0 + 0 \times 1 - 1$, which is a miss. In row 3, remember that a tie
    fires.

??? Answer
    Row 2 adds its input (0, 1) to $w$, and 1 to $b$. Rows 3 and 4 are right, and change nothing.
"""

# %% [markdown]
r"""
### 2. Write the loop

Write the whole of training as one function, without scrolling up and without calling `train` or
`one_epoch`. Start from zeros. `X` may have any number of columns.
"""


# %%
def my_train(X, y, eta, epochs):
    """Return w, b and a list with the number of mistakes in each epoch."""
    ### BEGIN SOLUTION
    w, b, errors = np.zeros(len(X[0])), 0, []
    for _ in range(epochs):
        mistakes = 0
        for x, label in zip(X, y):
            error = label - step(w @ x + b)
            w = w + eta * error * x
            b = b + eta * error
            if error != 0:
                mistakes += 1
        errors.append(mistakes)
        if mistakes == 0:
            break
    return w, b, errors
    ### END SOLUTION


checks.train(my_train)

# %% [markdown]
r"""
??? Hint 1
    You need a loop over the examples inside a loop over the epochs. What is set up once, and what
    is set up again in each epoch?

??? Hint 2
    Before both loops: `w`, `b` and an empty list. At the top of each epoch: `mistakes = 0`. For
    each example: the error, the two updates, and the count. After the inner loop: append the count.

??? Answer
    The weights carry over from epoch to epoch, and the count does not. The `break` only saves time.
"""

# %% [markdown]
r"""
### 3. Watch your own code learn

Copy your loop, and make it keep a list of every line that it tries: `(w, b)` at the start, and
again after each update. It no longer needs to count mistakes.
"""


# %%
def my_path(X, y, eta, epochs):
    """Return a list of (w, b) pairs, beginning with the zeros."""
    ### BEGIN SOLUTION
    w, b = np.zeros(len(X[0])), 0
    path = [(w.copy(), b)]
    for _ in range(epochs):
        for x, label in zip(X, y):
            error = label - step(w @ x + b)
            if error != 0:
                w = w + eta * error * x
                b = b + eta * error
                path.append((w.copy(), b))
    return path
    ### END SOLUTION


checks.path(my_path)

# %% [markdown]
r"""
??? Hint 1
    Make the list before the loops, with the starting pair already in it.

??? Hint 2
    After each update, call `path.append((w.copy(), b))`. Mind the double brackets.

??? Answer
    `w.copy()` stores the weights as they are now. Without it, an update written as `w += ...` would
    also change every entry that is already in the list.

**Predict.** Six epochs of AND make 24 visits. How many `(w, b)` pairs will your list hold?

??? 25
    That is the start and every visit. But a visit with no mistake changes nothing.

??? 12
    Yes: the start, and one for each of the 2 + 3 + 3 + 2 + 1 mistakes.

Once the check passes, run the next cell and press **Play**. Every line in it comes from your code.
"""

# %%
lines = my_path(X, y, 1.0, 6) if checks.path(my_path).passed else []
widgets.player(X, y, lines)

# %% [markdown]
r"""
### 4. Write the class

Fill in the three methods. `fit` must store `w_`, `b_` and `errors_`, and it may call your
`my_train`.
"""


# %%
class MyPerceptron:
    def __init__(self, eta=1.0, epochs=100):
        """Store the settings."""
        ### BEGIN SOLUTION
        self.eta = eta
        self.epochs = epochs
        ### END SOLUTION

    def fit(self, X, y):
        """Learn from zeros, and return self."""
        ### BEGIN SOLUTION
        self.w_, self.b_, self.errors_ = my_train(X, y, self.eta, self.epochs)
        return self
        ### END SOLUTION

    def predict(self, X):
        """Return a 0 or 1 for each row of X."""
        ### BEGIN SOLUTION
        return step(X @ self.w_ + self.b_)
        ### END SOLUTION


checks.perceptron_class(MyPerceptron)

# %% [markdown]
r"""
??? Hint 1
    Anything that one method needs from another must be stored on `self`.

??? Hint 2
    `fit` passes `self.eta` and `self.epochs` to the loop, and stores its three results. `predict`
    takes the step of `X @ self.w_ + self.b_`. If you skipped exercise 2, call `train`.

??? Answer
    The weights are made in `fit`, not in `__init__`. Only the data can say how many are needed, and
    a second `fit` then starts afresh.
"""

# %% [markdown]
r"""
## Recap

- Training applies the learning rule to each example in turn, epoch after epoch.
- A clean epoch means that it has converged. Until then, the count of mistakes can rise and fall.
- A model holds settings that you choose, and attributes such as `w_` that `fit` learns.
- One loop learns AND, OR and NAND. It does not learn XOR.
"""
