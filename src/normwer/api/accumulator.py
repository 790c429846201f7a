"""Running totals for a training loop, which merge across processes."""

from collections.abc import Mapping
from copy import copy
from typing import Any, Self, Unpack

from normwer.api.calls import corpus_from
from normwer.api.options import ProfileChoice, ReadKeywords, Texts, read_options_from
from normwer.api.result import Result
from normwer.base.errors import InputError
from normwer.normalizers.loading.names import built_in_names
from normwer.normalizers.profile import DEFAULT_PROFILE, load_profile
from normwer.scoring.metric import MetricChoice, choose_metrics
from normwer.scoring.results import SystemResult, add_systems, require_same_systems
from normwer.scoring.scorer import score_systems
from normwer.utterance import Corpus


class Accumulator:
    """Keeps sums and no text. The arguments are those of `normwer.score`.

    >>> seen, other_rank = Accumulator("en"), Accumulator("en")
    >>> seen.update(["It costs $5."], ["it costs five dollars"])
    >>> other_rank.update("See you soon, then.", "see you then")
    >>> (seen + other_rank).compute().metrics["wer"]
    0.125
    """

    def __init__(
        self,
        profile: ProfileChoice = DEFAULT_PROFILE,
        metrics: MetricChoice = None,
        **options: Unpack[ReadKeywords],
    ) -> None:
        self.profile = load_profile(profile)
        self._metrics = choose_metrics(metrics, self.profile)
        self._options = read_options_from(options, Accumulator)
        self.reset()

    def reset(self) -> None:
        self._systems: list[SystemResult] = []
        # Without rows. It says how the inputs were read.
        self._corpus = Corpus([], [], conventions=self._options.conventions())

    def update(self, references: Texts, hypotheses: Texts | Mapping[str, Texts]) -> None:
        """Add some utterances. If they are refused, none of them is added."""
        corpus = corpus_from(references, hypotheses, self._options)
        self._add(score_systems(corpus, self.profile, self._metrics, keep_pairs=False), corpus)

    def compute(self) -> Result:
        """The scores of all that was added, as if scored at once. The result holds no pairs."""
        systems: list[SystemResult] = []
        add_systems(systems, self._systems or [SystemResult("hypothesis")])
        return Result.of(self._corpus, self.profile, self._metrics, systems)

    def __add__(self, other: "Accumulator") -> Self:
        if not isinstance(other, Accumulator):
            return NotImplemented
        if (ours := self._method()) != (theirs := other._method()):
            raise InputError(f"accumulators that score differently cannot be added: {ours} against {theirs}")
        merged = copy(self)
        merged._add(other._systems, other._corpus)
        return merged

    def __radd__(self, start: int) -> Self:
        """So that `sum` works."""
        return copy(self) if start == 0 else NotImplemented

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.reset()
        twin._add(self._systems, self._corpus)
        return twin

    def _add(self, systems: list[SystemResult], corpus: Corpus) -> None:
        require_same_systems(self._systems, systems)
        add_systems(self._systems, systems)
        for name, counts in corpus.left_out.items():
            self._corpus.add_left_out(name, counts)

    def _method(self) -> str:
        return f"{','.join(sorted(self._metrics))} under {self.compute().signature}"

    def __getstate__(self) -> dict[str, Any]:
        """A built-in profile goes by its name, and the digest shows that it still means the same."""
        name = self.profile.name
        is_built_in = name in built_in_names() and load_profile(name) is self.profile
        return vars(self) | {"profile": (name if is_built_in else self.profile, self.profile.rules_digest)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        profile, digest = state["profile"]
        vars(self).update(state, profile=load_profile(profile))
        if self.profile.rules_digest != digest:
            raise InputError(f"this accumulator was made under other rules for {self.profile.name}")

    def __repr__(self) -> str:
        return f"<Accumulator {self.profile.name} {' '.join(map(repr, self.compute().systems))}>"
