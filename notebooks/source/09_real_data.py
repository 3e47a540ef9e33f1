# %% [markdown]
r"""
# 9. Real data

After this lesson you can judge a model on examples that it has not seen, and get good weights out
of a run that never converges.

*About 30 minutes, and 15 more for the exercises.*
"""

# %%
import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns

from perceptron import Perceptron, checks, datasets, geometry, plots, step, widgets

plots.use_style()

# %% [markdown]
r"""
## Can it tell penguins apart?

These penguins were measured on islands near Palmer Station in Antarctica, and published by Gorman,
Williams and Fraser in 2014. There are three species, and four measurements of each bird.
"""

# %%
birds, species = datasets.penguins()

print(species.value_counts().to_dict())
birds.head(3)

# %% [markdown]
r"""
Always look at the data before you train on it.
"""

# %%
markers = {"Adelie": "o", "Chinstrap": "^", "Gentoo": "s"}
look = {"hue": species, "hue_order": list(markers), "style": species, "markers": markers, "s": 45}

fig, (left, right) = plt.subplots(1, 2, figsize=(10, 4.2))
sns.scatterplot(birds, x="bill_length_mm", y="bill_depth_mm", legend=False, ax=left, **look)
sns.scatterplot(birds, x="flipper_length_mm", y="body_mass_g", ax=right, **look)
plt.show()

# %% [markdown]
r"""
Gentoos are larger than the rest, with shallower bills. Adelies and Chinstraps are much the same
size, and lie on top of each other on the right. Their bills differ, as the left shows, but even
there a few birds mingle. We will take that hard pair.

## Converged is not the same as right

Suppose that we could measure only ten birds. We train on those, and **hold out** the others as a
**test set**, which plays the part of birds that we meet later.

**Predict.** The perceptron converges on the ten. How does it do on the rest?

??? Every one right, since it has converged
    Converged means no mistakes on the *training* set. It has never seen the others.

??? Most of them right
    Yes. Many lines fit ten birds, and it has no reason to pick the one that suits the rest.
"""

# %%
X, y = datasets.penguins(["Adelie", "Chinstrap"], ["bill_length_mm", "bill_depth_mm"])
order = np.random.default_rng(0).permutation(len(y))
train, test = order[:10], order[10:]

values = X.to_numpy()
scaled = (values - values[train].mean(axis=0)) / values[train].std(axis=0)
model = Perceptron().fit(scaled[train], y[train])
print(model)

# %%
fig, axes = plt.subplots(1, 2, figsize=(10.5, 4.8))
for ax, name, rows in zip(axes, ["training", "test"], [train, test]):
    plots.points(ax, scaled[rows], y[rows], legend=name == "test")
    plots.axes(ax, (-4, 4, -4, 4), ["bill length, standardised", "bill depth, standardised"])
    plots.boundary(ax, model.w_, model.b_)
    missed = rows[model.predict(scaled[rows]) != y[rows]]
    ax.scatter(scaled[missed, 0], scaled[missed, 1], 220, "none", edgecolor="black", zorder=4)
    ax.set_title(f"{len(rows)} {name} birds: {model.score(scaled[rows], y[rows]):.0%} right")

# %% [markdown]
r"""
The same line is perfect on the left and makes mistakes, ringed, on the right. The share that a
model gets right is its **accuracy**, and only the accuracy on a test set says how it will do on new
cases.

## Few updates do not mean few mistakes

Now train on all the birds of this pair, as they come in the file: in millimetres, and sorted by
species.
"""

# %%
model = Perceptron(epochs=100).fit(X, y)
print("separable:", geometry.is_separable(X, y))
print("updates in the last five epochs:", model.errors_[-5:])

# %% [markdown]
r"""
**Predict.** There are 219 birds. About how many do the final weights get wrong?

??? It could be almost any number
    Right. Run the next cell.

??? Two or three
    That many visits went wrong, but the line *moved* after each one. The final line has not been
    tried on the earlier birds.
"""

# %%
print("wrong:", np.sum(model.predict(X) != y), "of", len(y))

# %% [markdown]
r"""
That is far worse than tossing a coin. The Adelies come first, and one update pushes the line far
enough to suit them all. Then come the Chinstraps, and one update throws it back past nearly every
bird. So most epochs end with a line that calls almost everything a Chinstrap.

## Better weights from the same run

On these two features no line separates the birds, so the run never settles. Its **last** weights
are merely where it happened to be when we stopped.

But it kept a record. `history_.weights` has a row $(w_1, w_2, b)$ for the start and for each
update, and `history_.lifetimes` says how many visits each row lasted.

The **pocket** weights are the best in the record: those with the fewest training points wrong. You
keep the best so far in your pocket.
"""


# %%
def wrong(history, v):
    return np.sum(step(history.X @ v[:-1] + v[-1]) != history.y)  # v[-1] is the bias


def pocket(history):
    counts = [wrong(history, v) for v in history.weights]
    return history.weights[np.argmin(counts)]  # argmin: where the smallest count is


# %% [markdown]
r"""
The **averaged** weights are the mean of the whole record. Each row counts once for every visit that
it lasted, so swings to either side tend to cancel.
"""


# %%
def averaged(history):
    return np.average(history.weights, axis=0, weights=history.lifetimes)


def last(history):
    return history.weights[-1]


# %%
for pick in [last, averaged, pocket]:
    print(f"{pick.__name__:8}: {wrong(model.history_, pick(model.history_)):3} wrong")

# %% [markdown]
r"""
One run gives 149, 45 or 5 wrong, depending on which weights you take from it. The widget below uses
the three functions that we have just written.

**Predict.** We shuffle the rows once before training. Which of the three gains most?

??? The last weights
    Yes. Mixed rows pull the line both ways all the time, so it seldom ends on a long swing.

??? The averaged weights
    They gain a lot, from 45 wrong. But the last weights have much further to come.

??? The pocket weights
    With only 5 wrong, they have little left to gain.
"""

# %%
widgets.species(last, pocket, averaged)

# %% [markdown]
r"""
**Try this.**

1. Tick **shuffle the rows once**. How far apart are the three now? Then try **standardise** alone.
2. Untick both, and choose Adelie and Gentoo. This run converges. Are all three perfect?
3. Go back to Adelie and Chinstrap, with flipper length and body mass. Can any setting do well?

??? What happened
    With one box ticked or both, all three get only 3 to 8 birds wrong. It took sorted rows *and*
    clumsy updates, far from the origin, to make the last weights so bad.

    When a run converges, the last weights are the best, so the pocket holds them too. The average
    still carries the early, poor weights. It is a remedy for runs that do not settle.

    By size alone the two species overlap so much that no line does well. No way of picking weights
    makes up for features that do not tell the classes apart.

    These counts are all on the training birds, which flatters the pocket: it was chosen for doing
    well on exactly them.

## Handwritten digits

Nothing in the rule limits it to two features. These digits, from Alpaydin and Kaynak, are 8 × 8
pixels each, so an example has 64 features. We train on half of the 3s and 8s, and test on the rest.
"""

# %%
images, digits = datasets.digits([3, 8])
order = np.random.default_rng(0).permutation(len(digits))
half = len(digits) // 2
test, train = order[:half], order[half:]

reader = Perceptron().fit(images[train], digits[train])
missed = test[reader.predict(images[test]) != digits[test]]
print(reader)
print(f"wrong on {len(missed)} of {len(test)} test images")

# %% [markdown]
r"""
We cannot draw a boundary among 64 features. But there is a weight for each pixel, so we can draw
the weights as a picture, just as in lesson 0.
"""

# %%
fig, axes = plt.subplots(1, 3, figsize=(9, 3.4))
plots.pixels(axes[0], images[digits == 3].mean(axis=0), "the average 3")
plots.pixels(axes[1], images[digits == 8].mean(axis=0), "the average 8")
plots.pixels(axes[2], reader.w_, "weights: + for 8, − for 3", signed=True)

# %% [markdown]
r"""
The largest positive weights lie left of centre, where an 8 closes its loops and a 3 is open. And
here are the test images that it got wrong.
"""

# %%
fig, axes = plt.subplots(1, len(missed), figsize=(8, 2.4))
for ax, row, guess in zip(axes, missed, reader.predict(images[missed])):
    plots.pixels(ax, images[row], f"{digits[row]}, read as {guess}")

# %% [markdown]
r"""
It converged on the training images, and still misread 4 new ones. Looking at a model's mistakes
often tells you more than its accuracy does.

## The same job in scikit-learn

For real work you would use a library. scikit-learn has the same `fit`, `predict` and `score` that
you have been using. The course does not need it, so this is a listing to read. To run it, install
`scikit-learn` and paste it into a cell.

```python
from sklearn.linear_model import Perceptron as LibraryPerceptron
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from perceptron import datasets

X, y = datasets.penguins(["Adelie", "Chinstrap"])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
pipeline = make_pipeline(StandardScaler(), LibraryPerceptron())
print(pipeline.fit(X_train, y_train).score(X_test, y_test))
```

Its weights will differ from ours. It shuffles by default, has its own rule for when to stop, and
treats a tie as a mistake for both classes.
"""

# %% [markdown]
r"""
## Exercises

### 1. Average by hand

In a run of 10 visits, one weight was 5 for 6 visits, then 0 for 3 visits, and then 10 for the final
visit. Give its last value and its averaged value.
"""

# %%
### BEGIN SOLUTION
last_w = 10
averaged_w = 4
### END SOLUTION

checks.average_by_hand(last_w, averaged_w)

# %% [markdown]
r"""
??? Hint 1
    Write the weight down once for each of the 10 visits.

??? Hint 2
    Multiply each value by the number of visits that it lasted. Add up, and divide by 10.

??? Answer
    $(30 + 0 + 10) / 10 = 4$. The wild final value lasted one visit, so it counts for little.
"""

# %% [markdown]
r"""
### 2. Find the bug

`counts[i]` is the number of points that `candidates[i]` gets wrong. This function should return the
best candidate, but sometimes it returns a worse one. Mend it.
"""


# %%
def leaky_pocket(candidates, counts):
    best, fewest = candidates[0], counts[0]
    for candidate, count in zip(candidates, counts):
        if count < fewest:
            ### BEGIN SOLUTION
            best, fewest = candidate, count
            ### INSTEAD best = candidate
            ### END SOLUTION
    return best


checks.mend_pocket(leaky_pocket)

# %% [markdown]
r"""
??? Hint 1
    Follow `fewest` through the counts 5, 1, 4 and 2.

??? Hint 2
    When a better candidate goes into the pocket, the count to beat must change too.

??? Answer
    The faulty code compared every candidate with the first, and not with the best so far.
"""

# %% [markdown]
r"""
### 3. Two kinds of mistake

Accuracy lumps all mistakes together, but a false alarm and a miss can have very different costs.
Count each kind. Both arguments are arrays of 0s and 1s.
"""


# %%
def two_kinds(y, predicted):
    """Return the number of false alarms, and the number of misses."""
    ### BEGIN SOLUTION
    error = y - predicted
    return np.sum(error == -1), np.sum(error == 1)
    ### END SOLUTION


checks.confusion(two_kinds)

# %% [markdown]
r"""
??? Hint 1
    A false alarm predicts 1 where the label is 0. A miss predicts 0 where the label is 1.

??? Hint 2
    These are the errors −1 and +1 of lesson 3. Count each in `y - predicted`.

??? Answer
    Comparing an array with a number gives True or False for each entry, and the sum counts them.
"""

# %% [markdown]
r"""
## Recap

- Judge a model on a test set. Converged means only that it is right on its training set.
- The updates in an epoch are not the number of points that the final line gets wrong.
- Shuffle and standardise. When no line fits, take the pocket or averaged weights, not the last.
"""
