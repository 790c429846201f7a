"""Scores as `csrfilt.sh` followed by `sclite` does."""

from collections.abc import Sequence
from functools import cache, cached_property, partial
from threading import Lock
from typing import NamedTuple

from normwer.base.errors import LimitError, NormwerError
from normwer.normalizers.alternations import NULL, parse_alternations, runs_in
from normwer.normalizers.engine.chain import Chain
from normwer.normalizers.engine.normalizer import Normalizer
from normwer.normalizers.loading.conventions import Conventions, ScliteConventions
from normwer.normalizers.profile import Profile
from normwer.normalizers.steps.glm import Glm
from normwer.scoring.alignment.batch import Batch, BatchSide
from normwer.scoring.alignment.sclite import plain, transcripts
from normwer.scoring.alignment.sclite.table import cheapest_path
from normwer.scoring.alignment.sclite.transcripts import GAP, NULL_GAP, OPTIONAL_GAP, Network, Transcript
from normwer.scoring.coding import Codec, Coded, Vocabulary
from normwer.scoring.counts import CountColumns, Unit
from normwer.utterance import Row, Utterance


class _Aligned(NamedTuple):
    """The paths chosen. Where a word is correct, both sides hold it, even if one only left it out."""

    reference: Coded
    hypothesis: Coded
    operations: str


_Written = tuple[Utterance, Transcript]


class _BatchAligner:
    """Aligns transcripts, and writes the result as sclite counts it."""

    def __init__(self, vocabulary: Vocabulary, conventions: Conventions) -> None:
        self._vocabulary, self._conventions = vocabulary.words, conventions
        self._words = [transcripts.EDGE_WORD]
        # The codes of fragments, optional words and @.
        self._marked: set[str] = set()

    def align(self, references: list[list[_Written]], heard: list[_Written]) -> "ScliteBatch":
        """Each hypothesis takes the closest of its references."""
        for text in self._vocabulary[len(self._words) :]:
            word = transcripts.parse_word(text[:-1], self._conventions.sclite or ScliteConventions())
            if word.gap != GAP or word.is_fragment:
                self._marked.add(chr(len(self._words)))
            self._words.append(word)
        said, aligned = [], []
        for choices, (_, hypothesis) in zip(references, heard, strict=True):
            try:
                tried = [self._pair(reference, hypothesis) for _, reference in choices]
            except LimitError as error:
                raise LimitError(f"utterance {choices[0][0].id}: {error}") from None
            errors = [_errors(each.operations) for each in tried]
            closest = errors.index(min(errors))
            said.append(choices[closest])
            aligned.append(tried[closest])
        return ScliteBatch(said, heard, aligned, self._vocabulary, self._conventions)

    def _pair(self, reference: Transcript, hypothesis: Transcript) -> _Aligned:
        if (
            isinstance(reference, str)
            and isinstance(hypothesis, str)
            and (not self._marked or self._marked.isdisjoint(reference + hypothesis))
        ):
            return _Aligned(reference, hypothesis, plain.operations(reference, hypothesis))
        said, heard = (Network(side) if isinstance(side, str) else side for side in (reference, hypothesis))
        references, hypotheses, letters = [], [], []
        for letter, i, j in cheapest_path(said, heard, self._words):
            code = heard.words[j] if letter == "I" else said.words[i]
            if (gap := self._words[ord(code)].gap) == NULL_GAP:
                continue
            letters.append(letter := "C" if gap == OPTIONAL_GAP and letter != "S" else letter)
            if letter != "I":
                references.append(code)
            if letter != "D":
                hypotheses.append(code if letter == "C" else heard.words[j])
        return _Aligned(Coded("".join(references)), Coded("".join(hypotheses)), "".join(letters))


def _errors(operations: str) -> int:
    return len(operations) - operations.count("C")


class ScliteBatch(Batch):
    """Characters are aligned apart from words, as by `sclite -c`, and may take other choices."""

    def __init__(
        self,
        said: list[_Written],
        heard: list[_Written],
        aligned: list[_Aligned],
        vocabulary: list[str],
        conventions: Conventions,
    ) -> None:
        references = BatchSide([each for each, _ in said], [each.reference for each in aligned])
        hypotheses = BatchSide([each for each, _ in heard], [each.hypothesis for each in aligned])
        super().__init__(references, hypotheses, vocabulary, conventions.unit, conventions.spaces)
        self._said, self._heard, self._conventions = said, heard, conventions
        self._operations = operations = [each.operations for each in aligned]
        lengths = list(map(len, references.coded)), list(map(len, hypotheses.coded))
        substitutions = [each.count("S") for each in operations]
        self.words = CountColumns(*lengths, list(map(_errors, operations)), substitutions)

    @cached_property
    def characters(self) -> CountColumns:
        # sclite never counts spaces, so a profile that does gets the usual count along the paths chosen.
        return super().characters if self.spaces else self._spelled.words

    def character_errors(self) -> tuple[list[int], list[int]]:
        return self.characters.errors, self.characters.reference

    def units(self, index: int, unit: Unit) -> tuple[Sequence[str], Sequence[str]]:
        is_spelled = unit == "characters" and not self.spaces
        return self._spelled.units(index, "words") if is_spelled else super().units(index, unit)

    def operations(self, index: int, unit: Unit) -> str:
        if unit == "words":
            return self._operations[index]
        return super().operations(index, unit) if self.spaces else self._spelled.operations(index, "words")

    @cached_property
    def _spelled(self) -> "ScliteBatch":
        """The same pairs with each character as a word."""
        letters, switches = Vocabulary(), self._conventions.sclite or ScliteConventions()

        @cache
        def spell(word: Coded) -> Coded:
            return letters.code(" ".join(transcripts.characters_in(self.text(word), switches)))

        def is_unit(word: str) -> bool:
            return spell(word).translate(letters.words) == word.translate(self.vocabulary)

        spelled = partial(transcripts.spelled_out, spell=spell, is_unit=is_unit, null=letters.code(NULL))
        said = [[(utterance, spelled(text))] for utterance, text in self._said]
        heard = [(utterance, spelled(text)) for utterance, text in self._heard]
        return _BatchAligner(letters, self._conventions).align(said, heard)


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
        self._aligner = _BatchAligner(self._codec.vocabulary, self._conventions)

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
            return [self._aligner.align(choices, self._transcripts(system, kinds)) for system in systems]

    def _transcripts(self, utterances: Sequence[Utterance], kinds: tuple[str, str]) -> list[_Written]:
        texts = [utterance.text for utterance in utterances]
        if self._filter_steps:
            texts = self._filter(kinds).normalize(texts)
        parsed = {}
        for index, text in enumerate(texts):
            if "{" in text or "}" in text:
                try:
                    parsed[index] = parse_alternations(text)
                except NormwerError as error:
                    side = "reference" if kinds[0] == "ref" else "hypothesis"
                    raise type(error)(f"the {side} of utterance {utterances[index].id}: {error}") from None
        runs = list(dict.fromkeys(run for parts in parsed.values() for run in runs_in(parts)))
        coded = self._codec.encode(["" if n in parsed else text for n, text in enumerate(texts)] + runs).words
        codes = dict(zip(runs, coded[len(texts) :], strict=True)) | {NULL: self._codec.vocabulary.code(NULL)}
        return [
            (each, transcripts.network_of(parsed[n], codes.__getitem__) if n in parsed else coded[n])
            for n, each in enumerate(utterances)
        ]

    def _filter(self, kinds: tuple[str, str]) -> Normalizer:
        if kinds not in self._filters:
            steps = [(n, Glm(s.options, kinds) if isinstance(s, Glm) else s) for n, s in self._filter_steps]
            self._filters[kinds] = Normalizer(Chain(steps))
        return self._filters[kinds]
