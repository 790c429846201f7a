"""Scores as `csrfilt.sh` followed by `sclite` does."""

from collections.abc import Sequence
from functools import cache, cached_property, partial
from threading import Lock

from normwer.base.errors import LimitError, NormwerError
from normwer.normalizers.alternations import NULL, parse_alternations, runs_in
from normwer.normalizers.engine.chain import Chain
from normwer.normalizers.engine.normalizer import Normalizer
from normwer.normalizers.loading.conventions import Conventions, ScliteConventions
from normwer.normalizers.profile import Profile
from normwer.normalizers.steps.glm import Glm
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.alignment.sclite import plain, transcripts
from normwer.scoring.alignment.sclite.table import cheapest_path
from normwer.scoring.alignment.sclite.transcripts import GAP, NULL_GAP, OPTIONAL_GAP, Network, Transcript
from normwer.scoring.coding import Codec, Coded, Vocabulary
from normwer.scoring.counts import CountColumns, Unit
from normwer.utterance import Row, Utterance

_Written = tuple[Utterance, Transcript]


class _PairAligner:
    def __init__(self, vocabulary: Vocabulary, conventions: Conventions) -> None:
        self.vocabulary, self.conventions = vocabulary.words, conventions
        self._words = [transcripts.EDGE_WORD]
        # The codes of fragments, optional words and @.
        self._marked: set[str] = set()

    def closest(self, references: list[_Written], hypothesis: _Written) -> tuple[_Written, str, str, str]:
        """The reference with the fewest errors, and what `_pair` gives for it."""
        for text in self.vocabulary[len(self._words) :]:
            word = transcripts.parse_word(text[:-1], self.conventions.sclite or ScliteConventions())
            if word.gap != GAP or word.is_fragment:
                self._marked.add(chr(len(self._words)))
            self._words.append(word)
        try:
            tried = [(each, *self._pair(each[1], hypothesis[1])) for each in references]
        except LimitError as error:
            raise LimitError(f"utterance {references[0][0].id}: {error}") from None
        return min(tried, key=lambda each: _errors(each[-1]))

    def _pair(self, reference: Transcript, hypothesis: Transcript) -> tuple[str, str, str]:
        """Each side's path, and the operations. Both hold a correct word, even if one only left it out."""
        if (
            isinstance(reference, str)
            and isinstance(hypothesis, str)
            and (not self._marked or self._marked.isdisjoint(reference + hypothesis))
        ):
            return reference, hypothesis, plain.operations(reference, hypothesis)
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
        return "".join(references), "".join(hypotheses), "".join(letters)


def _errors(operations: str) -> int:
    return len(operations) - operations.count("C")


class ScliteBatch(Batch):
    """Characters are aligned apart from words, as by `sclite -c`, and may take other choices."""

    def __init__(self, references: list[list[_Written]], heard: list[_Written], pairs: _PairAligner) -> None:
        said, ours, theirs, operations = map(list, zip(*map(pairs.closest, references, heard), strict=True))
        sides = [each for each, _ in said], [each for each, _ in heard], ours, theirs
        super().__init__(*sides, pairs.vocabulary, pairs.conventions.unit, pairs.conventions.spaces)
        self._written, self._conventions = (said, heard), pairs.conventions
        self._operations: list[str] = operations
        errors, substitutions = list(map(_errors, operations)), [each.count("S") for each in operations]
        self.words = CountColumns(list(map(len, ours)), list(map(len, theirs)), errors, substitutions)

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
        is_spelled = unit == "characters" and not self.spaces
        return self._spelled.operations(index, "words") if is_spelled else super().operations(index, unit)

    @cached_property
    def _spelled(self) -> "ScliteBatch":
        """The same pairs with each character as a word."""
        letters, switches = Vocabulary(), self._conventions.sclite or ScliteConventions()

        @cache
        def spell(word: Coded) -> Coded:
            return letters.code(transcripts.characters_in(self.text(word), switches))

        def is_unit(word: str) -> bool:
            return spell(word).translate(letters.words) == word.translate(self.vocabulary)

        spelled = partial(transcripts.spelled_out, spell=spell, is_unit=is_unit, null=letters.code([NULL]))
        said, heard = ([(each, spelled(text)) for each, text in side] for side in self._written)
        return ScliteBatch([[each] for each in said], heard, _PairAligner(letters, self._conventions))


class ScliteAligner:
    """GLM rules read and write braces, so they see whole texts. Later steps see the runs between braces."""

    def __init__(self, profile: Profile) -> None:
        self._conventions = profile.conventions
        steps = profile.normalizer.chain.steps
        filters = [n for n, (_, step) in enumerate(steps, 1) if isinstance(step, Glm) and step.options.rules]
        cut = max(filters, default=0)
        self._filter_steps, self._normalizer = steps[:cut], Normalizer(Chain(steps[cut:]))
        self._filter = cache(self._filter_for)
        self._lock = Lock()
        self._forget()

    def _forget(self) -> None:
        self._codec = Codec(self._normalizer)
        self._pairs = _PairAligner(self._codec.vocabulary, self._conventions)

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
            return [ScliteBatch(choices, self._transcripts(system, kinds), self._pairs) for system in systems]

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
        codes = dict(zip(runs, coded[len(texts) :], strict=True)) | {NULL: self._codec.vocabulary[NULL]}
        return [
            (each, transcripts.network_of(parsed[n], codes.__getitem__) if n in parsed else coded[n])
            for n, each in enumerate(utterances)
        ]

    def _filter_for(self, kinds: tuple[str, str]) -> Normalizer:
        steps = [(n, Glm(s.options, kinds) if isinstance(s, Glm) else s) for n, s in self._filter_steps]
        return Normalizer(Chain(steps))
