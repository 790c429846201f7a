"""Lets a program add its own steps, metrics, segmenters and formats."""

from importlib import import_module
from typing import Any

from normwer.base.errors import InputError, unknown_name

_REGISTRIES = {
    "step": ("normwer.normalizers.engine.step", "STEPS"),
    "metric": ("normwer.scoring.metric", "METRICS"),
    "segmenter": ("normwer.normalizers.segmenters", "SEGMENTERS"),
    "format": ("normwer.formats", "FORMATS"),
}


def register(kind: str, name: str, plugin: Any) -> None:
    """Make `plugin` known by `name`. A package does the same with an entry point in `normwer.<kind>s`.

    >>> import normwer
    >>> class WordsHeard(normwer.Metric):
    ...     def statistics(self, pair):
    ...         return [len(pair.hypothesis_words)]
    ...
    ...     def value(self, totals):
    ...         return totals[0]
    >>> normwer.register("metric", "words_heard", WordsHeard)
    >>> normwer.score("good morning", "good", metrics="words_heard").metrics
    {'words_heard': 1}
    """
    if kind not in _REGISTRIES:
        raise InputError(unknown_name("kind of plug-in", kind, _REGISTRIES))
    module, registry = _REGISTRIES[kind]
    getattr(import_module(module), registry).register(name, plugin)
