"""The scores of a corpus of many languages: each language's own, and their plain mean."""

from collections.abc import Iterable, Mapping
from math import fsum, isnan, nan
from typing import Any, Generic, TypeVar

import msgspec

from normwer.base.errors import InputError, unknown_name
from normwer.base.records import plain
from normwer.normalizers.loading.names import language_profile
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.results import Scores
from normwer.utterance import LeftOut, Source

Own = TypeVar("Own", bound=Scores, covariant=True)

# What a result says of the inputs, which is the same for every language.
_OF_ALL = ("format", "inputs", "left_out")


def mean_of_defined(values: Iterable[float]) -> float:
    defined = [value for value in values if not isnan(value)]
    return fsum(defined) / len(defined) if defined else nan


def finds_no_words(profile: Profile) -> bool:
    """As for Khmer, which has neither spaces nor a segmenter."""
    return profile.conventions.unit != "words" and not profile.segmenter


class LanguageScores(msgspec.Struct, Generic[Own]):
    # By the name of each language's profile, in alphabetical order.
    languages: dict[str, Own]
    system_names: list[str]
    sources: list[Source] = []
    left_out: list[LeftOut] = []
    # The language of each row. Empty where the caller asked for totals only.
    order: list[str] = []

    def __getitem__(self, language: str) -> Own:
        if (name := language_profile(language)) not in self.languages:
            raise InputError(unknown_name("language", language, self.languages))
        return self.languages[name]

    def pairs_of(self, system: str) -> list[Pair]:
        """Those of all languages, in the order of the input."""
        for own in self.languages.values():
            own.require_pairs()
        pairs = {language: iter(own[system].pairs) for language, own in self.languages.items()}
        return [next(pairs[language]) for language in self.order]

    @property
    def without_words(self) -> list[str]:
        """The languages whose `wer` counts characters, so that no mean with them is a word error rate."""
        return [language for language, own in self.languages.items() if finds_no_words(own.profile)]

    def rates(self, system: str, metric: str | None = None) -> dict[str, float]:
        """By language: the error rate in that language's own unit, or else one `metric` for all."""
        if metric is None:
            return {name: own.headline_counts(own[system]).rate for name, own in self.languages.items()}
        if lacking := [name for name, own in self.languages.items() if metric not in own.metric_objects]:
            raise InputError(f"{metric} was not computed for {lacking[0]}; name it among the metrics")
        return {name: own[system].metrics[metric] for name, own in self.languages.items()}

    def mean(self, metric: str | None = None) -> dict[str, float]:
        """By system: the mean of its `rates`. Each language counts once, unless its rate is undefined."""
        return {system: mean_of_defined(self.rates(system, metric).values()) for system in self.system_names}

    @property
    def average(self) -> dict[str, float]:
        """By system: the plain mean of the languages' error rates, each in its own unit."""
        return self.mean()

    @property
    def not_averaged(self) -> dict[str, list[str]]:
        """For each system that has any, the languages that `average` lacks since their rate is undefined."""
        return {
            system: undefined
            for system in self.system_names
            if (undefined := [name for name, rate in self.rates(system).items() if isnan(rate)])
        }

    def to_dict(self, more: Mapping[str, Mapping[str, Any]] | None = None) -> dict[str, Any]:
        """`more` has further keys for the languages, such as those of an analysis."""
        return {
            "languages": [
                {"language": name, "signature": own.signature, "systems": own.to_dict()["systems"]}
                | {key: value for key, value in (more or {}).get(name, {}).items() if key not in _OF_ALL}
                for name, own in self.languages.items()
            ],
            "average": plain(self.average),
            **({"not_averaged": undefined} if (undefined := self.not_averaged) else {}),
            **({"left_out": [each._asdict() for each in self.left_out]} if self.left_out else {}),
        }

    def __repr__(self) -> str:
        means = " ".join(f"<{system}: mean {rate:.4f}>" for system, rate in self.average.items())
        return f"<{type(self).__name__} {','.join(self.languages)} {means}>"
