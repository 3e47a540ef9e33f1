# %% [markdown]
r"""
# 2. Weights and the step function

After this lesson you can compute a perceptron's output by hand and with NumPy, say what its bias is
for, and choose weights that make it a logic gate.

*About 15 minutes, and 15 more for the exercises.*
"""

# %%
import matplotlib.pyplot as plt
import numpy as np

from perceptron import checks, diagrams, plots, widgets

plots.use_style()

# %% [markdown]
r"""
## What if some inputs matter more than others?

Should you go for a walk? The sun is out, your friend is busy, and you are tired. These do not count
equally, so give each input a **weight**. A large weight matters a lot, and a negative one counts
against.

| input | value, $x$ | weight, $w$ |
|:--|--:|--:|
| the sun is out | 1 | 3 |
| a friend is free | 0 | 2 |
| you are tired | 1 | −1 |

Multiply each input by its weight, and add up.
"""

# %%
3 * 1 + 2 * 0 + (-1) * 1

# %% [markdown]
r"""
This **weighted sum** replaces the count of lesson 1. The veto has gone: a negative weight can be
outvoted. And the inputs, also called **features**, may now be any numbers, such as hours of sun.

Multiplying two lists pair by pair and adding up is so common that it has a name, the
**dot product**:

$$w \cdot x = w_1 x_1 + w_2 x_2 + w_3 x_3$$

NumPy is Python's library for such sums. Its lists of numbers are called **arrays**. For two arrays,
`*` multiplies pair by pair, and `@` also adds up.
"""

# %%
x = np.array([1, 0, 1])
w = np.array([3, 2, -1])

print("w * x =", w * x)
print("w @ x =", w @ x)

# %% [markdown]
r"""
### Many examples at once

Stack several days into a table, with a row for each **example** and a column for each feature. By
custom the table is a capital `X`, and one row of it is a small `x`.

An array's `shape` is its size in each direction. `X @ w` takes the dot product of every row with
`w`, so 4 rows of 3 features give 4 sums. The shape `(3,)` means a flat list of 3 numbers.
"""

# %%
X = np.array([[1, 0, 1], [0, 1, 1], [1, 1, 0], [0, 0, 0]])

print("shapes:", X.shape, "@", w.shape, "gives", (X @ w).shape)
print("X @ w =", X @ w)

# %% [markdown]
r"""
## From threshold to bias

Say that you go out when the sum reaches 2. Call that threshold $\theta$ (theta), and take it from
both sides of the test:

$$w \cdot x \ge \theta \quad\text{is the same as}\quad w \cdot x - \theta \ge 0$$

Now the test is always against 0. The number that we add is the **bias**, $b = -\theta$. The result
is the **net input**:

$$z = w \cdot x + b$$

When you add a number to an array, or compare the two, NumPy does it for every entry.
"""

# %%
b = -2
z = X @ w + b

print("z:             ", z)
print("X @ w >= 2:    ", X @ w >= 2)
print("X @ w + b >= 0:", z >= 0)

# %% [markdown]
r"""
The two tests agree on all four days. Think of the bias as the neuron's eagerness: the higher it is,
the less it takes to fire. It acts like the weight of one more input that is always 1, and that will
let us learn it along with the other weights.

## The step function

The last job is to turn $z$ into an answer. The **step function** gives 1 if $z$ is 0 or more, and 0
otherwise. Here `np.where(test, 1, 0)` makes that choice for every number in an array.
"""

# %%
zs = np.linspace(-3, 3, 601)  # 601 evenly spaced numbers

fig, ax = plt.subplots(figsize=(6, 2.8))
ax.plot(zs, np.where(zs >= 0, 1, 0), ".", markersize=4)
ax.scatter([0, 0], [0, 1], 110, ["white", "C0"], edgecolor="C0", linewidth=2, zorder=3)
ax.set(xlabel="z", ylabel="step(z)", yticks=[0, 1], ylim=(-0.2, 1.2))
plt.show()

# %% [markdown]
r"""
The graph is flat at 0, jumps at $z = 0$, and is flat at 1 from there on. The filled dot says that
$z = 0$ itself gives 1.

That completes the neuron inside a perceptron. Its output is the **prediction**, written $\hat{y}$
and read "y hat". A plain $y$ is the answer that we wanted.

$$\hat{y} = \text{step}(w \cdot x + b)$$
"""

# %%
fig, ax = plt.subplots(figsize=(8.5, 3.3))
diagrams.weighted_neuron(ax)

# %% [markdown]
r"""
### The bias goes inside the step

The diagram reads from left to right: weigh the inputs, add them up together with the bias, and only
then take the step.

**Predict.** Suppose that you added the bias after the step, as $\text{step}(w \cdot x) + b$. What
would change?

??? Nothing, since the order of adding does not matter
    The step is not an addition. It throws away the size of the sum, so it matters what went in.

??? The outputs would no longer be 0 and 1
    Yes. And the bias would have no say in *when* the neuron fires, which is its whole job.
"""

# %%
print("bias inside:", np.where(X @ w + b >= 0, 1, 0))
print("bias after: ", np.where(X @ w >= 0, 1, 0) + b)

# %% [markdown]
r"""
### Exactly zero

On the first day $z$ is exactly 0, which we call a **tie**. In this course a tie fires, just as a
count equal to the threshold did in lesson 1. Many books and libraries fire only when $z > 0$.
"""

# %%
print("z:     ", z)
print("z >= 0:", np.where(z >= 0, 1, 0))
print("z > 0: ", np.where(z > 0, 1, 0))

# %% [markdown]
r"""
The two rules disagree about the first day. Either rule works if you keep to it, but they are not
interchangeable. Ties are common with whole numbers, and a neuron whose weights and bias are all 0
ties on *every* input. If your numbers ever differ from a book's, check this first.
"""

# %% [markdown]
r"""
## Build a gate by hand

With two inputs we can draw everything. Each row of a truth table is a point $(x_1, x_2)$. Triangles
should fire and circles should not. The neuron fires in the shaded region, and on the line at its
edge $z$ is 0. The arrow marked w points into that region. A ring marks each point that is wrong for
the gate that we want, which is AND.

**Predict.** Below, $w = (1, 1)$ and $b = -0.5$, so the neuron is an OR gate. What turns it into
AND?

??? Lower the bias
    Yes. One input must no longer be enough, while two still are.

??? Raise the bias
    That makes the neuron more eager. AND has to fire less often than OR.
"""

# %%
widgets.line_by_hand("AND")

# %% [markdown]
r"""
**Try this.**

1. Make it AND by moving only **b**, or by dragging the line. Which values of b work?
2. Choose the gate NAND, which is the opposite of AND, and get all four right.
3. Go back to AND, set b to 0, and try to get all four right with the weights alone.

??? What happened
    With both weights at 1, AND needs a bias below −1 but not below −2. So there is a whole range of
    right answers.

    NAND needs negative weights, so that inputs switch it off. Try $w = (-1, -1)$ and $b = 1.5$.

    With no bias AND is impossible. The input (0, 0) then gives $z = 0$ whatever the weights are, so
    it fires, and it should not. The bias is not optional.

The menu also has XOR and its opposite, XNOR. Try them if you like. Lesson 8 explains what you find.
"""

# %% [markdown]
r"""
## The step's relatives

The function that turns $z$ into a neuron's output is called its **activation function**. Modern
networks keep the weighted sum and the bias, but swap the step for something with a slope. Lesson 8
shows why.

Of the relatives, only the sigmoid comes back in this course. You need only know the rest by sight.
"""

# %%
fig, axes = plt.subplots(2, 4, figsize=(9.5, 5))
diagrams.activations(axes)

# %% [markdown]
r"""
The **sigmoid** is a smoothed step. **ReLU**, the rectified linear unit, passes a positive $z$
through and turns a negative one into 0, and **softplus** is ReLU with its corner rounded.

The bottom row lets some of a negative $z$ through. **Leaky ReLU** uses a small fixed slope, and its
**randomised** form draws that slope at random during training. **ELU**, the exponential linear
unit, levels off along a curve, and **SELU** is a scaled ELU.
"""

# %% [markdown]
r"""
## Exercises

### 1. From threshold to bias

A neuron has the weights $w = (2, -1)$, and fires when $w \cdot x \ge 1.5$. What is its bias? And
what is its net input $z$ for $x = (1, 1)$?
"""

# %%
### BEGIN SOLUTION
my_b = -1.5
my_z = -0.5
### END SOLUTION

checks.bias(my_b, my_z)

# %% [markdown]
r"""
??? Hint 1
    Rewrite the test so that its right-hand side is 0.

??? Hint 2
    The bias is minus the threshold. Then $z = 2 \times 1 + (-1) \times 1 + b$.

??? Answer
    The weighted sum is 1, which is 0.5 short of the threshold. So this neuron stays silent.
"""

# %% [markdown]
r"""
### 2. Write the step

Write the step function for a single number `z`.
"""


# %%
def my_step(z):
    """Return 1 if the neuron fires, and 0 if it does not."""
    ### BEGIN SOLUTION
    if z >= 0:
        return 1
    return 0
    ### END SOLUTION


checks.step(my_step)

# %% [markdown]
r"""
??? Hint 1
    One `if` is enough. Decide what happens at exactly 0.

??? Hint 2
    Test `z >= 0`, and `return` a number in both cases.

??? Answer
    `>=` makes a tie fire. `return int(z >= 0)` says the same in one line.
"""

# %% [markdown]
r"""
### 3. Find the bug

This function should return the prediction, 0 or 1, for one example. Mend it.
"""


# %%
def predict(x, w, b):
    ### BEGIN SOLUTION
    return int(w @ x + b >= 0)
    ### INSTEAD return int(w @ x >= 0) + b
    ### END SOLUTION


checks.mend_predict(predict)

# %% [markdown]
r"""
??? Hint 1
    `int(...)` turns True into 1 and False into 0. So how can the result be anything else?

??? Hint 2
    The bias must be added before the comparison with 0.

??? Answer
    The bias is part of $z$, and the step comes last.
"""

# %% [markdown]
r"""
### 4. Write the net input

Return $z$ for one example. It must work for any number of features. Use a loop or NumPy, as you
like.
"""


# %%
def my_net_input(x, w, b):
    """Return z, before the step."""
    ### BEGIN SOLUTION
    z = b
    for i in range(len(x)):
        z += w[i] * x[i]
    return z
    ### END SOLUTION


checks.net_input(my_net_input)

# %% [markdown]
r"""
??? Hint 1
    Multiply each input by its own weight, add up, and add the bias once.

??? Hint 2
    Start a total at `b`. For each `i` in `range(len(x))`, add `w[i] * x[i]` to it.

??? Answer
    The loop is the dot product written out. With arrays, `return w @ x + b` does the same.
"""

# %% [markdown]
r"""
## Recap

- The net input is $z = w \cdot x + b$: a weighted sum, plus a bias that is minus the threshold.
- The prediction is $\hat{y} = \text{step}(z)$. It is 1 when $z \ge 0$, and 0 otherwise.
- The bias goes inside the step, and even AND cannot do without it.
- Different weights make different gates. So far, you have had to find them yourself.
"""
