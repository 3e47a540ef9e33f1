"""The Perceptron class: settings, fit and predict."""

from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np

from . import neuron, validation
from .learning import train


@dataclass(eq=False, repr=False)
class Perceptron:
    """A neuron that learns to tell two classes apart.

    eta: the size of an update.
    epochs: the most passes over the data. An epoch with no mistake ends training sooner.
    init: "zeros", "random" (each from -1 to 1, to two decimals), or (w1, ..., wd, b).
    shuffle: visit the rows in a new order in each epoch.
    fires_at_zero: whether z = 0 counts as firing.
    random_state: the seed for a random start and for shuffling.

    `fit` sets w_, b_, errors_ (updates in each epoch), converged_, classes_ and history_.
    """

    eta: float = 1.0
    epochs: int = 100
    init: Any = "zeros"
    shuffle: bool = False
    fires_at_zero: bool = True
    random_state: int = 0

    def fit(self, X: Any, y: Any) -> Self:
        """Learn afresh from the rows of X. Of the two labels in y, the later when sorted fires."""
        table = validation.features(X)
        classes, targets = validation.two_classes(y, len(table))
        seed = validation.whole_number("random_state", self.random_state, least=0)
        with validation.no_overflow():
            history = train(
                table,
                targets,
                validation.start(self.init, table.shape[1], seed),
                validation.rate(self.eta),
                validation.whole_number("epochs", self.epochs, least=1),
                validation.switch("fires_at_zero", self.fires_at_zero),
                seed if validation.switch("shuffle", self.shuffle) else None,
            )
            last = history.weights_before(len(history))
            _refuse_overflow(table, last[:-1])
        self.w_, self.b_ = last[:-1], float(last[-1])
        self.errors_, self.converged_ = list(history.errors), history.errors[-1] == 0
        self.classes_, self.columns_, self.history_ = classes, validation.column_names(X), history
        return self

    def net_input(self, X: Any) -> np.ndarray:
        """z = w·x + b for each row of X."""
        if not hasattr(self, "w_"):
            raise ValueError("This perceptron has not learned anything yet. Call fit(X, y) first.")
        table = validation.features(validation.same_columns(X, self.columns_))
        if table.shape[1] != len(self.w_):
            raise ValueError(
                f"The model was trained on {len(self.w_)} features, but X has {table.shape[1]}."
            )
        with validation.no_overflow():
            _refuse_overflow(table, self.w_)
            return neuron.net_input(table, self.w_, self.b_)

    def predict(self, X: Any) -> np.ndarray:
        """A label for each row of X."""
        z = self.net_input(X)
        return self.classes_[neuron.step(z, self.history_.fires_at_zero)]

    def score(self, X: Any, y: Any) -> float:
        """The share of rows predicted rightly, from 0 to 1."""
        predicted = self.predict(X)
        actual, known = validation.labels(y, len(predicted)), self.classes_.tolist()
        for label in actual.tolist():
            if label not in known:
                raise ValueError(f"y has the label {label!r}, but the model knows only {known}.")
        return float(np.mean(predicted == actual))

    def __repr__(self) -> str:
        settings = ", ".join(
            f"{field.name}={getattr(self, field.name)!r}"
            for field in fields(self)
            if field.name in ("eta", "epochs")
            or str(getattr(self, field.name)) != str(field.default)
        )
        if not hasattr(self, "w_"):
            return f"Perceptron({settings}): not fitted"
        outcome, epochs = "converged" if self.converged_ else "not converged", len(self.errors_)
        return f"Perceptron({settings}): {outcome} after {epochs} epoch{'s' * (epochs != 1)}"

    # scikit-learn's tools call these three. Nothing else needs them, or scikit-learn.

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def set_params(self, **settings: Any) -> Self:
        if unknown := sorted(settings.keys() - self.get_params().keys()):
            raise ValueError(f"No setting is called {unknown[0]}. Try {list(self.get_params())}.")
        vars(self).update(settings)
        return self

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, Tags, TargetTags

        binary = ClassifierTags(multi_class=False)
        return Tags("classifier", TargetTags(required=True), classifier_tags=binary)


def _refuse_overflow(X: np.ndarray, w: np.ndarray) -> None:
    # Spread over several cores, a product can overflow without NumPy noticing.
    if not np.isfinite(np.abs(X) @ np.abs(w)).all():
        raise OverflowError
