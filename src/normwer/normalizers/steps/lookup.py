"""Replaces single tokens that are written exactly as listed."""

from collections.abc import Iterable
from typing import Literal

from normwer.base.convert import Options
from normwer.base.document import error_at
from normwer.normalizers.engine.step import Edit, Step
from normwer.normalizers.engine.tokens import alphanumeric, find_tokens, spaced


class LookupOptions(Options):
    words: dict[str, str] = {}
    # A token is all that lies between spaces, or a run of letters, digits and underscores.
    tokens: Literal["spaced", "alphanumeric"] = "spaced"


class Lookup(Step):
    options_type = LookupOptions
    local = True

    def __init__(self, options: LookupOptions) -> None:
        super().__init__(options)
        self._split = spaced if options.tokens == "spaced" else alphanumeric

    def edits(self, text: str) -> Iterable[Edit]:
        words = self.options.words
        found = find_tokens(text, words, self._split)
        return [Edit(start, start + len(token), words[token], token) for start, token in found]

    def validate(self) -> None:
        for key in self.options.words:
            if not key or self._split(key) != [key]:
                raise error_at(key, f"{key!r} is not one token; a replace step takes phrases")

    def probes(self) -> Iterable[str]:
        return (key for key, value in self.options.words.items() if value != key)


STEP = Lookup
