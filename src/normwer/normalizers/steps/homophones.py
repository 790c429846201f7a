"""Lets words that sound alike stand for each other. They are readings, so no text changes."""

import re
from collections.abc import Iterable
from typing import Literal

from normwer.base.convert import Options
from normwer.base.document import error_at
from normwer.normalizers.engine.patterns import any_of
from normwer.normalizers.engine.step import Edit, Step
from normwer.normalizers.engine.words import fold
from normwer.normalizers.sounds import LIBRARY, sounds


class HomophoneOptions(Options):
    # Whether Chinese characters with the same pinyin match, and whether their tones must agree.
    pinyin: Literal["off", "tones", "toneless"] = "off"
    # The words of each set match each other.
    sets: list[list[str]] = []


class Homophones(Step):
    options_type = HomophoneOptions

    def __init__(self, options: HomophoneOptions) -> None:
        super().__init__(options)
        self.local = options.pinyin == "off" and not options.sets
        self._alike: dict[str, tuple[str, ...]] = {}
        for listed in options.sets:
            words = tuple(fold("".join(word.split())) for word in listed)
            if len(set(words)) < 2 or not all(words):
                raise error_at(next(iter(listed), None), "a set needs two words or more, as in [账户, 帐户]")
            for word in words:
                self._alike[word] = self._alike.get(word, ()) + words
        self._listed = re.compile(any_of(self._alike))

    def edits(self, text: str) -> Iterable[Edit]:
        edits = [
            Edit(*match.span(), match[0], match[0], self._alike[match[0]], written=False)
            for match in (self._listed.finditer(text) if self._alike else ())
            if not _inside_latin_word(text, *match.span())
        ]
        if self.options.pinyin == "off":
            return edits
        known = sounds(str(self.options.pinyin))
        taken = {at for edit in edits for at in range(edit.start, edit.end)}
        edits += [
            Edit(at, at + 1, text[at], syllable, alike, written=False)
            for at, syllable in enumerate(known.of(text))
            if at not in taken and (alike := known.characters(syllable))
        ]
        return sorted(edits, key=lambda edit: edit.start)

    def libraries(self) -> Iterable[str]:
        return () if self.options.pinyin == "off" else (LIBRARY,)


def _inside_latin_word(text: str, start: int, end: int) -> bool:
    edges = (text[at - 1 : at + 1] for at in (start, end) if 0 < at < len(text))
    return any(pair.isascii() and pair.isalpha() for pair in edges)


STEP = Homophones
