"""Number words to digits: finds the runs of number words and numerals in a text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from normwer.normalizers.engine.clues import CharacterSet, Footprint, whole_word_clues
from normwer.normalizers.engine.step import Edit, Reach, Step
from normwer.normalizers.engine.words import as_written, find_words
from normwer.normalizers.steps.digits.vocabulary import DigitOptions, Word, vocabulary
from normwer.normalizers.steps.digits.writer import Writer

# These change nothing unless a number is near.
_COMPANIONS = ("currency", "suffix", "repeat", "joiner", "part")


class Digits(Step):
    options_type = DigitOptions
    local = True

    def __init__(self, options: DigitOptions) -> None:
        super().__init__(options)
        self._words = vocabulary(options)
        marks = "|".join(map(re.escape, [*options.signs.values(), *options.currencies.values()]))
        self._numeral = re.compile(rf"(?<!\S)(({marks}|)\d+(?:\.\d+)?)(?!\S)")
        # `reach_of_phrases` and `edits` get the same text.
        self._find = lru_cache(maxsize=1)(self._words_in)

    def _words_in(self, text: str) -> list[tuple[int, Word]]:
        numerals = set(self._numeral.findall(text))
        words = self._words | {token: Word(token, "numeral", mark=mark) for token, mark in numerals}
        return [(start, words[token]) for start, token in find_words(text, words, as_written)]

    def footprints(self) -> Sequence[Footprint]:
        return [Footprint(whole_word_clues(self._words) | {CharacterSet(r"\d")})]

    def reach_of_phrases(self, text: str) -> Iterable[tuple[int, Reach]]:
        return [
            (start, Reach.COMPANION if word.role in _COMPANIONS else Reach.TRIGGER)
            for start, word in self._find(text)
        ]

    def _runs(self, text: str) -> Iterator[tuple[int, int, list[Word]]]:
        run: list[Word] = []
        start = end = 0
        for position, word in self._find(text):
            if run and text[end:position] != " ":
                yield start, end, run
                run = []
            if not run:
                start = position
            run.append(word)
            end = position + len(word.text)
        if run:
            yield start, end, run

    def edits(self, text: str) -> Iterable[Edit]:
        edits = []
        written: dict[str, str] = {}
        for start, end, run in self._runs(text):
            if (said := text[start:end]) not in written:
                written[said] = Writer(self._words, self.options.whisper_faults).write(run)
            if written[said] != said:
                edits.append(Edit(start, end, written[said], "digits"))
        return edits


STEP = Digits
