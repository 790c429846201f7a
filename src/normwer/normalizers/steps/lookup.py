"""Replaces single tokens that are written exactly as listed."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Literal

from normwer.base.convert import Options
from normwer.base.document import error_at
from normwer.normalizers.engine.clues import Footprint, whole_word_clues
from normwer.normalizers.engine.step import Edit, Step
from normwer.normalizers.engine.words import as_written, find_words


class LookupOptions(Options):
    words: dict[str, str] = {}
    # A token is all that lies between spaces, or a run of letters, digits and underscores.
    tokens: Literal["spaced", "alphanumeric"] = "spaced"


class Lookup(Step):
    options_type = LookupOptions
    local = True

    def __init__(self, options: LookupOptions) -> None:
        super().__init__(options)
        self._view = as_written if options.tokens == "spaced" else partial(re.compile(r"\W").sub, " ")

    def footprints(self) -> Sequence[Footprint]:
        return [Footprint(whole_word_clues(self.options.words))]

    def edits(self, text: str) -> Iterable[Edit]:
        words = self.options.words
        found = find_words(text, words, self._view)
        return [Edit(start, start + len(token), words[token], token) for start, token in found]

    def validate(self) -> None:
        for key in self.options.words:
            if self._view(key).split() != [key]:
                raise error_at(key, f"{key!r} is not one token; a replace step takes phrases")

    def probes(self) -> Iterable[str]:
        return (key for key, value in self.options.words.items() if value != key)


STEP = Lookup
