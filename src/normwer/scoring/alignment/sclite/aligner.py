"""Scores as `csrfilt.sh` followed by `sclite` does."""

from collections.abc import Sequence
from functools import cache, cached_property, partial
from threading import Lock
from typing import NamedTuple

from normwer.base.errors import LimitError, NormwerError
from normwer.normalizers.alternations import NULL, Parts, parse_alternations, runs_in
from normwer.normalizers.engine.chain import Chain
from normwer.normalizers.engine.normalizer import Normalizer
from normwer.normalizers.loading.conventions import Conventions, ScliteConventions
from normwer.normalizers.profile import Profile
from normwer.normalizers.steps.glm import Glm
from normwer.scoring.alignment.batch import Batch, BatchSide
from normwer.scoring.alignment.sclite import plain
from normwer.scoring.alignment.sclite.table import cheapest_path
from normwer.scoring.alignment.sclite.transcripts import (
    NULL_GAP,
    OPTIONAL_GAP,
    ScliteWord,
    Transcript,
    as_network,
    characters_in,
    network_of,
    parse_word,
    spelled_out,
)
from normwer.scoring.coding import Codec, Coded, Vocabulary
from normwer.scoring.counts import CountColumns, Unit
from normwer.utterance import Row, Utterance


class _Aligned(NamedTuple):
    """The paths chosen. Where a word is correct, both sides hold it, even if one only left it out."""

    reference: Coded
    hypothesis: Coded
    operations: str

    @property
    def errors(self) -> int:
        return len(self.operations) - self.operations.count("C")


class _PairAligner:
    """Aligns one pair of transcripts, and writes the result as sclite counts it."""

    def __init__(self, vocabulary: list[str], conventions: ScliteConventions) -> None:
        # A vocabulary's list, which grows.
        self._vocabulary, self._conventions = vocabulary, conventions
        self._words = [ScliteWord("")]
        self._marked: set[str] = set()

    def align(self, reference: Transcript, hypothesis: Transcript, name: str) -> _Aligned:
        if len(self._words) < len(self._vocabulary):
            self._parse_new_words()
        try:
            return self._align(reference, hypothesis)
        except LimitError as error:
            raise LimitError(f"utterance {name}: {error}") from None

    def _align(self, reference: Transcript, hypothesis: Transcript) -> _Aligned:
        if (
            isinstance(reference, str)
            and isinstance(hypothesis, str)
            and (not self._marked or self._marked.isdisjoint(reference + hypothesis))
        ):
            return _Aligned(reference, hypothesis, plain.operations(reference, hypothesis))
        said, heard = as_network(reference), as_network(hypothesis)
        references, hypotheses, letters = [], [], []
        for letter, i, j in cheapest_path(said, heard, self._words):
            code = heard.coded[j] if letter == "I" else said.coded[i]
            gap = self._words[ord(code)].gap
            if gap == NULL_GAP:
                continue
            if gap == OPTIONAL_GAP and letter != "S":
                letter = "C"
            letters.append(letter)
            if letter != "I":
                references.append(code)
            if letter != "D":
                hypotheses.append(code if letter == "C" else heard.coded[j])
        return _Aligned(Coded("".join(references)), Coded("".join(hypotheses)), "".join(letters))

    def _parse_new_words(self) -> None:
        for text in self._vocabulary[len(self._words) :]:
            word = parse_word(text[:-1], self._conventions)
            if not word.is_plain:
                self._marked.add(chr(len(self._words)))
            self._words.append(word)


_Written = tuple[Utterance, Transcript]


class ScliteBatch(Batch):
    """Characters are aligned apart from words, as by `sclite -c`, and may take other choices."""

    def __init__(
        self,
        said: list[_Written],
        heard: Sequence[_Written],
        aligned: list[_Aligned],
        vocabulary: list[str],
        conventions: Conventions,
    ) -> None:
        references = BatchSide([each for each, _ in said], [each.reference for each in aligned])
        hypotheses = BatchSide([each for each, _ in heard], [each.hypothesis for each in aligned])
        super().__init__(references, hypotheses, vocabulary, conventions.unit, conventions.spaces)
        self._said, self._heard, self._aligned = said, heard, aligned
        self._switches = conventions.sclite or ScliteConventions()

    @cached_property
    def words(self) -> CountColumns:
        return _counted(self._aligned)

    @cached_property
    def characters(self) -> CountColumns:
        # sclite never counts spaces, so a profile that does gets the usual count along the paths chosen.
        return super().characters if self.spaces else _counted(self._spelled[0])

    def character_errors(self) -> tuple[list[int], list[int]]:
        return self.characters.errors, self.characters.reference

    def units(self, index: int, unit: Unit) -> tuple[Sequence[str], Sequence[str]]:
        if unit == "words" or self.spaces:
            return super().units(index, unit)
        aligned, vocabulary = self._spelled
        reference, hypothesis, _ = aligned[index]
        return reference.translate(vocabulary).split(), hypothesis.translate(vocabulary).split()

    def operations(self, index: int, unit: Unit) -> str:
        if unit == "words":
            return self._aligned[index].operations
        return super().operations(index, unit) if self.spaces else self._spelled[0][index].operations

    @cached_property
    def _spelled(self) -> tuple[list[_Aligned], list[str]]:
        """The alignments by character, and their vocabulary."""
        letters = Vocabulary()

        @cache
        def spell(word: Coded) -> Coded:
            return letters.code(" ".join(characters_in(self.text(word), self._switches)))

        def is_unit(word: str) -> bool:
            return spell(word).translate(letters.words) == word.translate(self.vocabulary)

        spelled = partial(spelled_out, spell=spell, is_unit=is_unit, null=letters.code(NULL))
        align = _PairAligner(letters.words, self._switches).align
        pairs = zip(self._said, self._heard, strict=True)
        return [align(spelled(a), spelled(b), each.id) for (each, a), (_, b) in pairs], letters.words


def _counted(aligned: list[_Aligned]) -> CountColumns:
    return CountColumns(
        [len(each.reference) for each in aligned],
        [len(each.hypothesis) for each in aligned],
        [each.errors for each in aligned],
        [each.operations.count("S") for each in aligned],
    )


class ScliteAligner:
    """GLM rules read and write braces, so they see whole texts. Later steps see the runs between braces."""

    def __init__(self, profile: Profile) -> None:
        self._conventions = profile.conventions
        steps = profile.normalizer.chain.steps
        filters = [n for n, (_, step) in enumerate(steps, 1) if isinstance(step, Glm) and step.options.rules]
        cut = max(filters, default=0)
        self._filter_steps, self._normalizer = steps[:cut], Normalizer(Chain(steps[cut:]))
        self._filters: dict[tuple[str, str], Normalizer] = {}
        self._lock = Lock()
        self._forget()

    def _forget(self) -> None:
        self._codec = Codec(self._normalizer)
        self._pairs = _PairAligner(
            self._codec.vocabulary.words, self._conventions.sclite or ScliteConventions()
        )

    def align(self, rows: Sequence[Row]) -> list[Batch]:
        references, *systems = zip(*rows, strict=True)
        timed = "start" in (references[0].fields or ())
        with self._lock:
            if self._codec.is_full:
                self._forget()
            ways = [way for each in references for way in each.each_reference()]
            said = iter(self._transcripts(ways, ("ref", "stm" if timed else "trn")))
            choices = [[next(said) for _ in range(1 + len(each.other_references))] for each in references]
            kinds = "hyp", "ctm" if timed else "trn"
            return [self._batch(choices, self._transcripts(system, kinds)) for system in systems]

    def _batch(self, references: list[list[_Written]], hypotheses: list[_Written]) -> Batch:
        chosen, aligned = [], []
        for choices, (_, heard) in zip(references, hypotheses, strict=True):
            tried = [self._pairs.align(said, heard, utterance.id) for utterance, said in choices]
            closest = min(range(len(tried)), key=lambda n: tried[n].errors) if len(tried) > 1 else 0
            chosen.append(choices[closest])
            aligned.append(tried[closest])
        return ScliteBatch(chosen, hypotheses, aligned, self._codec.vocabulary.words, self._conventions)

    def _transcripts(self, utterances: Sequence[Utterance], kinds: tuple[str, str]) -> list[_Written]:
        texts = [utterance.text for utterance in utterances]
        if self._filter_steps:
            texts = self._filter(kinds).normalize(texts)
        parsed = {
            index: _parsed(text, utterances[index], kinds[0])
            for index, text in enumerate(texts)
            if "{" in text or "}" in text
        }
        runs = list(dict.fromkeys(run for parts in parsed.values() for run in runs_in(parts)))
        coded = self._codec.encode(["" if n in parsed else text for n, text in enumerate(texts)] + runs).words
        codes = dict(zip(runs, coded[len(texts) :], strict=True)) | {NULL: self._codec.vocabulary.code(NULL)}
        return [
            (utterance, network_of(parsed[index], codes.__getitem__) if index in parsed else coded[index])
            for index, utterance in enumerate(utterances)
        ]

    def _filter(self, kinds: tuple[str, str]) -> Normalizer:
        if kinds not in self._filters:
            steps = [(n, Glm(s.options, kinds) if isinstance(s, Glm) else s) for n, s in self._filter_steps]
            self._filters[kinds] = Normalizer(Chain(steps))
        return self._filters[kinds]


def _parsed(text: str, utterance: Utterance, side: str) -> Parts:
    try:
        return parse_alternations(text)
    except NormwerError as error:
        name = "reference" if side == "ref" else "hypothesis"
        raise type(error)(f"the {name} of utterance {utterance.id}: {error}") from None
