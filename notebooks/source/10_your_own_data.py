# %% [markdown]
r"""
# 10. Your own data

After this lesson you can take a table of your own from a file to an honest verdict on whether a
perceptron can predict one of its columns.

*About 25 minutes, and 15 more for the exercises. Bring a CSV, TSV or xlsx file, or use our sample.*
"""

# %%
import matplotlib.pyplot as plt
import numpy as np

from perceptron import Perceptron, checks, datasets, geometry, plots, step, widgets

plots.use_style()

# %% [markdown]
r"""
## Does it work on your table?

You need a row for each example, a column of labels, and some columns of numbers. We will go through
the recipe once by hand, and then hand it to a widget that takes your file.

Our sample is the penguins' whole file, gaps and all, with a new question: can you tell a
penguin's sex from its measurements?

## Step 1: load, and read what was left out

To use your own file in these cells, drag it into JupyterLab's file list on the left, beside this
lesson. Then change the next two lines.
"""

# %%
path = datasets.PENGUINS_CSV  # or your own file, such as "plants.xlsx"
label = "sex"  # the column to predict

X, y = datasets.read_table(path, label)
X.agg(["min", "median", "max"])

# %% [markdown]
r"""
A perceptron can use neither text nor gaps, so `read_table` leaves them out, and says so. Read those
notes, which number the rows as a spreadsheet does. If many rows go, what remains may not be
typical.

Then look at each column's smallest and largest value. One lost decimal point can spoil a model.

If your label column has more than two classes, choose two inside the call, as in
`datasets.read_table(path, label, classes=["oak", "ash"])`.

## Step 2: choose the features

`year` is a number, but it describes the survey and not the bird. Keep only what you would know
about a *new* case, and what could fairly bear on the answer. Be wary of row numbers and dates: in a
file that is sorted by class, they give the answer away.
"""

# %%
X = X.drop(columns=["year"], errors="ignore")  # list your own unwanted columns here

classes = sorted(set(y))
rows, labels = X.to_numpy(), np.where(y == classes[1], 1, 0)
print("features kept:", list(X.columns))
print(f"{len(rows)} rows.  0 is {classes[0]}, and 1 is {classes[1]}.")

# %% [markdown]
r"""
## Step 3: shuffle, then split

We hold out a quarter of the rows as a test set.

**Predict.** Why not simply take the last quarter of the file?

??? That would be fine
    Only if the file is in random order, and files seldom are.

??? The end of a file may differ from the rest
    Yes. This one is sorted by species, so the test would be mostly on a species that training had
    never seen. A file sorted by class could give a test with just one class in it.
"""

# %%
order = np.random.default_rng(0).permutation(len(rows))
quarter = len(rows) // 4
test, train = order[:quarter], order[quarter:]

print(len(train), "rows to train on, and", len(test), "to test on")

# %% [markdown]
r"""
## Step 4: standardise, from the training rows only

The mean and the standard deviation are learned from data, just as the weights are. So they too must
come from the training rows alone. The test rows are then scaled with those same numbers, as a new
case would be. Letting the test set shape the model in any way is called **leakage**.
"""

# %%
mean, spread = rows[train].mean(axis=0), rows[train].std(axis=0)
spread[spread == 0] = 1  # do not divide by 0 in a column that never varies
scaled = (rows - mean) / spread

print("means of the test rows:", scaled[test].mean(axis=0).round(2))

# %% [markdown]
r"""
The test rows' means are near 0, but not exactly 0. That is as it should be.

## Step 5: train, and keep the best weights

Real classes usually overlap. So we shuffle in every epoch, and take the pocket weights of lesson 9:
those with the fewest *training* rows wrong.
"""


# %%
def right(v, part):
    """The share of these rows that v gets right. The last number of v is the bias."""
    return np.mean(step(scaled[part] @ v[:-1] + v[-1]) == labels[part])


model = Perceptron(epochs=30, shuffle=True).fit(scaled[train], labels[train])
shares = [right(v, train) for v in model.history_.weights]
best = model.history_.weights[np.argmax(shares)]
print(model)

# %% [markdown]
r"""
## Step 6: judge it against a guess

An accuracy means nothing by itself. If 95% of your rows have one label, then always giving that
label is right 95% of the time. This is the **majority guess**, and a model has to beat it.
"""

# %%
majority = int(labels[train].mean() > 0.5)

print(f"training rows:  {right(best, train):.0%}")
print(f"test rows:      {right(best, test):.0%}")
print(f"majority guess: {np.mean(labels[test] == majority):.0%} of the test rows")

# %% [markdown]
r"""
For the penguins, the perceptron is far ahead of the guess on birds that it has never seen. The
figure to report is the one for the test rows, though it depends on which rows those are.

With more than two features we cannot draw the boundary. But we can always draw $z$, in which the
boundary is just the value 0.
"""

# %%
z, truth = scaled[test] @ best[:-1] + best[-1], labels[test]

fig, ax = plt.subplots(figsize=(8, 2.8))
for k in [0, 1]:
    ax.scatter(z[truth == k], truth[truth == k], 70, marker=plots.MARKERS[k])
ax.axvline(0, color="black")
ax.set(xlabel="z of each test row", ylim=(-0.6, 1.6))
ax.set_yticks([0, 1], classes, parse_math=False)
plt.show()

# %% [markdown]
r"""
A circle to the right of the line is a mistake, and so is a triangle to its left. For the penguins,
most of the mistakes lie near the line.

## Step 7: could any line be perfect?
"""

# %%
print("separable:", geometry.is_separable(rows, labels))

# %% [markdown]
r"""
For the penguins, no. No line gets every bird right, however long we train. A large gain would have
to come from better features, or from a model that can bend.

Take a *yes* with care. When there are hardly more rows than features, almost any labels can be
separated, even random ones. Only the test set can tell you whether the line means anything.

## Your turn

The widget runs those same steps. Upload a file of up to 20 MB, or type its path and press Enter.
On Binder an upload goes to a public service, so use nothing private there.

It opens on the penguins with every numeric column selected, `year` too. Ctrl-click on `year`
(Cmd-click on a Mac) to drop it and get the result above. The weights shown are for standardised
features, so their sizes can be compared.

**Predict.** The slider *split* picks a different random quarter for the test. Will the accuracy
change?

??? No, it is the same data
    Both the training rows and the test rows change, and there are not many of either.

??? Yes, by several percentage points
    Yes. With 83 test rows, each bird is worth more than one point.
"""

# %%
widgets.own_table()

# %% [markdown]
r"""
**Try this.**

1. Move **split** through a few values. How far apart are the best and the worst result?
2. Select `year` as the only feature. Does it still beat the guess?
3. Set **label** to *species*, and choose two of them. Then try your own file.

??? What happened
    Without `year`, the accuracy runs from 78% to 93% over the splits. About 88% is typical, so our
    92% was a lucky draw. Report the range, and not the best split: picking the best is leakage
    again.

    With `year` alone the perceptron is no better than the guess, give or take luck. It will always
    give you weights, even when there is nothing to learn.
"""

# %% [markdown]
r"""
## Exercises

### 1. Is 93% good?

Of 200 patients in a test set, 190 are healthy, and the training set was much the same. A model is
right on 93% of the 200.
"""

# %%
### BEGIN SOLUTION
majority_right = 190  # how many of the 200 the majority guess gets right
beats_the_guess = False  # True or False: is the model's accuracy higher?
### END SOLUTION

checks.majority_by_hand(majority_right, beats_the_guess)

# %% [markdown]
r"""
??? Hint 1
    The majority guess calls everybody healthy.

??? Hint 2
    Compare its count with 93% of 200.

??? Answer
    The guess scores 95%, without finding one ill patient. The model may still be the more useful of
    the two. To know, count misses and false alarms separately, as in lesson 9.
"""

# %% [markdown]
r"""
### 2. Find the bug

This function should prepare test rows for a model that was trained on standardised training rows.
Mend it.
"""


# %%
def scale_test_rows(train, test):
    ### BEGIN SOLUTION
    return (test - train.mean(axis=0)) / train.std(axis=0)
    ### INSTEAD return (test - test.mean(axis=0)) / test.std(axis=0)
    ### END SOLUTION


checks.mend_scaling(scale_test_rows)

# %% [markdown]
r"""
??? Hint 1
    One of the two arguments is never used.

??? Hint 2
    Both the mean and the standard deviation must come from `train`.

??? Answer
    The weights were learned on the training rows' scale. With the bug, one bird's prediction would
    depend on which other birds were tested with it.
"""

# %% [markdown]
r"""
### 3. Score the guess

Find the commoner label in `y_train`, and return the share of `y_test` that has that label. Both are
arrays of 0s and 1s.
"""


# %%
def guess_accuracy(y_train, y_test):
    """Return the majority guess's accuracy on the test labels, from 0 to 1."""
    ### BEGIN SOLUTION
    guess = int(np.mean(y_train) > 0.5)
    return np.mean(y_test == guess)
    ### END SOLUTION


checks.majority_accuracy(guess_accuracy)

# %% [markdown]
r"""
??? Hint 1
    The mean of some 0s and 1s is the share of 1s.

??? Hint 2
    Guess 1 if the mean of `y_train` is above 0.5, and 0 if not. Then take the mean of
    `y_test == guess`.

??? Answer
    The guess is a model too, so it may not look at the test labels. That is why it can score below
    50%.
"""

# %% [markdown]
r"""
## Recap

- Read what was left out, and keep only features that you would have for a new case.
- Shuffle and split first. Learn everything, the scaling too, from the training rows.
- Report the test accuracy beside the majority guess.

That is the end of the course. You have built a learning machine from a sum and a step, proved when
it works, and found where it fails. A natural next subject is **logistic regression**: the same
neuron, with a sigmoid for its step, trained by gradient descent. Put those neurons in layers and
you have a neural network.
"""
