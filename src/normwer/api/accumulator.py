"""Running totals for a training loop, which merge across processes."""

from collections import Counter
from copy import copy
from functools import partial
from typing import Any, Self

from normwer.api.calls import ProfileChoice, Texts, corpus_from
from normwer.api.result import Result
from normwer.base.errors import InputError
from normwer.formats import ReadOptions
from normwer.normalizers.loading.resolve import built_in_names
from normwer.normalizers.profile import DEFAULT_PROFILE, load_profile
from normwer.scoring.metric import MetricChoice, choose_metrics
from normwer.scoring.origins import Origins
from normwer.scoring.scorer import Scored, add_to, result_of, score_batches
from normwer.scoring.totals import Totals
from normwer.utterance import Corpus


class Accumulator:
    """Keeps sums and no text. The arguments are those of `normwer.score`."""

    def __init__(
        self, profile: ProfileChoice = DEFAULT_PROFILE, metrics: MetricChoice = None, **reading: Any
    ) -> None:
        self.profile = load_profile(profile)
        self._metrics = choose_metrics(metrics, self.profile)
        self._reading, self._conventions = reading, ReadOptions(**reading).conventions()
        self.reset()

    def reset(self) -> None:
        self._totals: dict[str, Totals] = {}
        self._missing: dict[str, list[str]] = {}
        self._extra: dict[str, list[str]] = {}
        self._left_out: Counter[tuple[str, str]] = Counter()
        self._paired_by_order: set[str] = set()

    def update(self, references: Texts, hypotheses: Texts | dict[str, Texts]) -> None:
        """Add some utterances. If they are refused, none of them is added."""
        corpus = corpus_from(references, hypotheses, **self._reading)
        scored: Scored = []
        receive = partial(add_to, scored)
        score_batches(corpus.rows, self.profile, self._metrics, False, 1, receive, Origins.of(corpus))
        sums = [totals for totals, _ in scored] or [Totals()] * len(corpus.systems)
        self._add(dict(zip(corpus.systems, sums, strict=True)), corpus.missing, corpus.extra)
        self._left_out.update({(name, what): number for name, what, number in corpus.list_left_out()})
        self._paired_by_order |= corpus.paired_by_order

    def compute(self) -> Result:
        """The scores of all that was added, as if scored at once. The result holds no pairs."""
        corpus = Corpus(list(self._totals) or ["hypothesis"], [], conventions=self._conventions)
        corpus.missing, corpus.extra = (
            {name: ids.copy() for name, ids in kind.items()} for kind in (self._missing, self._extra)
        )
        corpus.paired_by_order = self._paired_by_order
        for (name, what), number in self._left_out.items():
            corpus.add_left_out(name, {what: number})
        scored: Scored = [(totals, []) for totals in self._totals.values()]
        return Result.of(result_of(corpus, self.profile, self._metrics, scored))

    def __add__(self, other: "Accumulator") -> Self:
        if not isinstance(other, Accumulator):
            return NotImplemented
        if (ours := self._method()) != (theirs := other._method()):
            raise InputError(f"accumulators that score differently cannot be added: {ours} against {theirs}")
        merged = copy(self)
        merged._merge(other)
        return merged

    def __radd__(self, start: int) -> Self:
        """So that `sum` works."""
        return copy(self) if start == 0 else NotImplemented

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.reset()
        twin._merge(self)
        return twin

    def _merge(self, other: "Accumulator") -> None:
        self._add(other._totals, other._missing, other._extra)
        self._left_out += other._left_out
        self._paired_by_order |= other._paired_by_order

    def _add(
        self, totals: dict[str, Totals], missing: dict[str, list[str]], extra: dict[str, list[str]]
    ) -> None:
        if totals and self._totals and totals.keys() != self._totals.keys():
            raise InputError(f"the systems so far are {', '.join(self._totals)}, not {', '.join(totals)}")
        for name, sums in totals.items():
            self._totals[name] = self._totals[name] + sums if name in self._totals else sums
            self._missing.setdefault(name, []).extend(missing.get(name, ()))
            self._extra.setdefault(name, []).extend(extra.get(name, ()))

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
