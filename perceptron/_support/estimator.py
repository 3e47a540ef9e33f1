"""What scikit-learn's tools, from version 1.6, expect of a classifier."""

from dataclasses import dataclass, fields
from typing import Any, Self


@dataclass(eq=False, repr=False)
class Estimator:
    """The base of a dataclass whose fields are its settings."""

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {setting.name: getattr(self, setting.name) for setting in fields(self)}

    def set_params(self, **settings: Any) -> Self:
        known = list(self.get_params())
        for name in settings:
            if name not in known:
                raise ValueError(f"No setting is called {name}. Try {known}.")
        for name, value in settings.items():
            setattr(self, name, value)
        return self

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, Tags, TargetTags

        two_classes_only = ClassifierTags(multi_class=False)
        return Tags("classifier", TargetTags(required=True), classifier_tags=two_classes_only)
