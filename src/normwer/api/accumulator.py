"""Running totals for a training loop, which merge across processes."""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, Generic, Self, TypeVar, Unpack, cast, overload

from normwer.api.calls import checked_languages, corpus_from
from normwer.api.options import Auto, Languages, ProfileChoice, ReadKeywords, Texts, read_options_from
from normwer.api.result import LanguageResults, Result, result_of
from normwer.base.errors import InputError
from normwer.normalizers.auto import AutoProfile, open_profile
from normwer.normalizers.loading.names import built_in_names
from normwer.normalizers.profile import DEFAULT_PROFILE, load_profile
from normwer.scoring.method import ALL, Method, metrics_for
from normwer.scoring.metric import MetricChoice
from normwer.scoring.results import ByLanguage, SystemResult, add_languages, require_same_systems
from normwer.scoring.scorer import score_rows
from normwer.utterance import Corpus

Computed = TypeVar("Computed", Result, LanguageResults)


class Accumulator(Generic[Computed]):
    """Keeps sums and no text. The arguments are those of `normwer.score`.

    >>> seen, other_rank = Accumulator("en"), Accumulator("en")
    >>> seen.update(["It costs $5."], ["it costs five dollars"])
    >>> other_rank.update("See you soon, then.", "see you then")
    >>> (seen + other_rank).compute().metrics["wer"]
    0.125
    """

    @overload
    def __init__(
        self: "Accumulator[LanguageResults]",
        profile: Auto,
        metrics: MetricChoice = None,
        **options: Unpack[ReadKeywords],
    ) -> None: ...
    @overload
    def __init__(
        self: "Accumulator[Result]",
        profile: ProfileChoice = DEFAULT_PROFILE,
        metrics: MetricChoice = None,
        **options: Unpack[ReadKeywords],
    ) -> None: ...
    def __init__(
        self,
        profile: ProfileChoice | Auto = DEFAULT_PROFILE,
        metrics: MetricChoice = None,
        **options: Unpack[ReadKeywords],
    ) -> None:
        self.profile = open_profile(profile)
        self._method = Method(self.profile, metrics_for(metrics, self.profile))
        self._options = read_options_from(options, Accumulator)
        self.reset()

    def reset(self) -> None:
        self._sums: ByLanguage = {}
        # Without rows. It says how the inputs were read.
        self._corpus = Corpus([], [], conventions=self._options.conventions())

    def update(
        self, references: Texts, hypotheses: Texts | Mapping[str, Texts], *, languages: Languages = None
    ) -> None:
        """Add some utterances. If they are refused, none of them is added."""
        corpus = corpus_from(
            references, hypotheses, self._options, checked_languages(languages, self.profile)
        )
        self._add(score_rows(corpus, self._method, keep_pairs=False), corpus)

    def compute(self) -> Computed:
        """The scores of all that was added, as if scored at once. The result holds no pairs."""
        corpus, sums = copy(self._corpus), ByLanguage()
        corpus.systems = corpus.systems or ["hypothesis"]
        if not self._method.is_auto:
            sums[ALL] = list(map(SystemResult, corpus.systems))
        add_languages(sums, self._sums, corpus.systems)
        return cast(Computed, result_of(corpus, self._method, sums))

    def __add__(self, other: "Accumulator[Computed]") -> Self:
        if not isinstance(other, Accumulator):
            return NotImplemented
        # Under `auto`, any one language shows whether the word lists and the conventions differ.
        sample = [language for language in (*self._sums, *other._sums) if language][:1]
        ours, theirs = (
            each._description(sample if each._method.is_auto else [ALL]) for each in (self, other)
        )
        if ours != theirs:
            raise InputError(f"accumulators that score differently cannot be added: {ours} against {theirs}")
        merged = copy(self)
        merged._add(other._sums, other._corpus)
        return merged

    def __radd__(self, start: int) -> Self:
        """So that `sum` works."""
        return copy(self) if start == 0 else NotImplemented

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.reset()
        twin._add(self._sums, self._corpus)
        return twin

    def _add(self, sums: ByLanguage, corpus: Corpus) -> None:
        require_same_systems(self._corpus.systems, corpus.systems)
        self._corpus.systems = self._corpus.systems or corpus.systems
        add_languages(self._sums, sums, self._corpus.systems)
        for name, counts in corpus.left_out.items():
            self._corpus.add_left_out(name, counts)

    def _description(self, languages: Iterable[str]) -> str:
        """All that decides its numbers, in these languages."""
        signatures = [Result.of(self._corpus, *self._method.of(each), []).signature for each in languages]
        if isinstance(self.profile, AutoProfile):
            signatures.insert(0, f"{self.profile.name}{self.profile.settings or ''}")
        return f"{','.join(sorted(self._method.metrics))} under {' '.join(signatures)}"

    def _digests(self) -> dict[str, str]:
        languages = self._sums if self._method.is_auto else [ALL]
        return {language: self._method.of(language)[0].rules_digest for language in languages}

    def __getstate__(self) -> dict[str, Any]:
        """A built-in profile goes by its name, and the digests show that it still means the same."""
        name = self.profile.name
        is_built_in = name in built_in_names() and load_profile(name) is self.profile
        profile = name if is_built_in else self.profile
        return vars(self) | {"profile": (profile, self._digests()), "_method": self._method.metrics}

    def __setstate__(self, state: dict[str, Any]) -> None:
        choice, digests = state["profile"]
        profile = open_profile(choice)
        vars(self).update(state, profile=profile, _method=Method(profile, state["_method"]))
        for language, digest in self._digests().items():
            if digests[language] != digest:
                raise InputError(
                    f"this accumulator was made under other rules for {language or profile.name}"
                )

    def __repr__(self) -> str:
        found = self.compute()
        scores = " ".join(map(repr, found.systems)) if isinstance(found, Result) else repr(found)
        return f"<Accumulator {self.profile.name} {scores}>"
