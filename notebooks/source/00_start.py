# %% [markdown]
r"""
# 0. Start here

In the next few minutes you will teach a machine to tell two letters apart, and look inside it to
see what it has learned. The rest of the course explains how it works.

*About 5 minutes. You need Python loops and functions, and school algebra. We explain the rest.*

A notebook is a page of text and code cells. To run a cell, click on it and press **Shift+Enter**.
Run the grey cell below now. It loads the course's tools and shows nothing. Then run each grey cell
as you come to it. You never need to understand the code that only draws a figure.
"""

# %%
import matplotlib.pyplot as plt

from perceptron import datasets, plots, widgets

plots.use_style()

# %% [markdown]
r"""
## Can a machine learn a rule that nobody wrote down?

Here are six small drawings: three of a T, and three of an L.
"""

# %%
drawings, letters = datasets.letters()

fig, axes = plt.subplots(1, 6, figsize=(9, 2))
for ax, drawing, letter in zip(axes, drawings, letters):
    plots.pixels(ax, drawing, title=letter)

# %% [markdown]
r"""
You could write a program to tell them apart: *if the top row is full, say T*. It already fails on
two of these T's. You would add a special case, and then another.

A **perceptron** needs no such rule. It keeps one number for each pixel, called a **weight**. To
judge a drawing it adds up the weights under the ink, and then one extra number, the **bias**. If
that score is 0 or more it says T. Otherwise it says L.

All these numbers start at 0. We show it examples, and each time it is wrong it nudges them.

**Predict.** After it has seen the six drawings, what will the weights along the bottom row be?
Click on your answer.

??? Positive
    A positive weight pushes the score up, towards T. But the bottom row is where an L has its foot.

??? Negative
    Yes. Ink along the bottom suggests an L, so those weights should pull the score down.

??? Still 0
    That would ignore the foot of the L, which is one of the best clues it has.
"""

# %% [markdown]
r"""
## Teach it yourself

Run the next cell. Until you do, you see only a still picture of it.
"""

# %%
widgets.letters()

# %% [markdown]
r"""
The left grid is yours to draw on: click or drag, or use the arrow keys and Space. The right grid
shows the weights, with a frame round each one that lies under your ink. The plus signs trace the
stem and top of a T, and the minus signs the corner of an L.

**Try this.**

1. Press **Clear drawing** and draw a big L. What does it say?
2. Now fool it. Clear the grid and draw a small L, three pixels high and three wide, in the top
   right corner. Press **File as L** to correct it, and watch the weights.
3. Draw something that is neither letter, such as an O.

??? What happened
    The small L stands where the T's have their stems, so it says T. The perceptron knows
    nothing of strokes or corners. It knows only which pixels tend to go with which letter. When you
    file the drawing, it changes its weights until it has every example right again.

    It calls an O a T or an L as well. It has just two answers, and "I don't know" is not one.
"""

# %% [markdown]
r"""
## Watch it learn

With 25 pixels there are 25 weights, too many to follow. So most of this course uses just two
inputs. Then each example is a point on a page, and the weights draw a line across that page.

Below, the perceptron has to put the triangle on the shaded side of its line, and the three circles
on the other side. This task is called the AND gate. A ring marks a point that it gets wrong. Don't
worry about the arrow or the arithmetic: by lesson 4 you will do all of it yourself.

Two sliders control the learning. For an exact value, click the number beside one, type, and press
Enter.

- **epochs** is how many times it may look through the four examples.
- **eta** is how large each nudge is.

**Predict.** It has had two epochs and is still wrong. Will more looks at the same four examples
help?

??? Yes
    Yes. Each mistake moves the line a little further. Here the moves add up to a line that works.

??? No, it has seen them all already
    It has, but it keeps no memory of them. It keeps only its weights, and each mistake moves those
    just a little.
"""

# %%
widgets.gate_trainer("AND")

# %% [markdown]
r"""
**Try this.** Drag **epochs** to the right until it says *Converged*, which means that it has
looked at all four examples without one mistake. Press **Play** to watch how it got there. Then put
epochs at 30, and try an **eta** of 0.05 and of 0.2.

??? What happened
    It converges after 10 epochs. Smaller nudges take 18, and larger ones take 6.
"""

# %% [markdown]
r"""
## The course

| Lesson | The question |
|:--|:--|
| [1. The McCulloch-Pitts neuron](01_mcp_neuron.ipynb) | How can a nerve cell compute? |
| [2. Weights and the step function](02_step_function.ipynb) | What if some inputs matter more? |
| [3. The learning rule](03_learning_rule.ipynb) | What should one mistake change? |
| [4. Training an AND gate](04_and_gate.ipynb) | Do the changes add up to learning? |
| [5. Decision boundaries](05_decision_boundaries.ipynb) | What has it learned, as a picture? |
| [6. Eta, order and scale](06_eta_order_scale.ipynb) | Which settings matter? |
| [7. Why it converges](07_convergence.ipynb) | Why does it ever stop? |
| [8. XOR](08_xor.ipynb) | What can it never learn? |
| [9. Real data](09_real_data.ipynb) | Does it work on penguins and handwriting? |
| [10. Your own data](10_your_own_data.ipynb) | Does it work on yours? |

Each lesson runs by itself, from the top down. Each ends with exercises that check your answer and
tell you what went wrong, with hints folded below them. You can skip any exercise and carry on.

**If something breaks**, choose **Kernel → Restart Kernel and Run All Cells** from the menu. The
*kernel* is the Python that runs your cells. A `NameError` usually means that a cell further up has
not been run yet.

## Recap

- A perceptron adds up weights and gives one of two answers.
- Nobody sets the weights. It learns them from its mistakes on examples.
- It is only as good as the examples that it has seen.
"""
