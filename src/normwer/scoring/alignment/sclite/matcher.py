"""Aligns one pair of transcripts, and writes the result as sclite counts it."""

from typing import NamedTuple

from normwer.base.errors import LimitError
from normwer.normalizers.loading.sclite_conventions import ScliteConventions
from normwer.scoring.alignment.sclite import plain
from normwer.scoring.alignment.sclite.network import Transcript, as_network
from normwer.scoring.alignment.sclite.table import cheapest_path
from normwer.scoring.alignment.sclite.words import NULL_GAP, OPTIONAL_GAP, Word, read_word


class Aligned(NamedTuple):
    """The paths chosen. Where a word is correct, both sides hold it, even if one only left it out."""

    reference: str
    hypothesis: str
    operations: str

    @property
    def errors(self) -> int:
        return len(self.operations) - self.operations.count("C")


class Matcher:
    def __init__(self, vocabulary: list[str], conventions: ScliteConventions) -> None:
        # A codec's list, which grows.
        self._vocabulary, self._conventions = vocabulary, conventions
        self._words = [Word("")]
        self._marked: set[str] = set()

    def align(self, reference: Transcript, hypothesis: Transcript, name: str) -> Aligned:
        if len(self._words) < len(self._vocabulary):
            self._read_new_words()
        try:
            return self._align(reference, hypothesis)
        except LimitError as error:
            raise LimitError(f"utterance {name}: {error}") from None

    def _align(self, reference: Transcript, hypothesis: Transcript) -> Aligned:
        if (
            isinstance(reference, str)
            and isinstance(hypothesis, str)
            and (not self._marked or self._marked.isdisjoint(reference + hypothesis))
        ):
            return Aligned(reference, hypothesis, plain.operations(reference, hypothesis))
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
        return Aligned("".join(references), "".join(hypotheses), "".join(letters))

    def _read_new_words(self) -> None:
        for text in self._vocabulary[len(self._words) :]:
            word = read_word(text[:-1], self._conventions)
            if not word.is_plain:
                self._marked.add(chr(len(self._words)))
            self._words.append(word)
