"""Takes the accents off Latin letters, for languages whose writers mostly leave them out."""

import unicodedata
from collections.abc import Iterable, Sequence

from normwer.base.convert import Options
from normwer.normalizers.engine.clues import CharacterSet, Footprint
from normwer.normalizers.engine.patterns import Pattern
from normwer.normalizers.engine.step import Edit, Step

_WORD = Pattern(r"(?:\p{Latin}\p{M}*+)++")
_MARKS = Pattern(r"\p{M}")


class AccentOptions(Options):
    # Words that would become other words.
    keep: list[str] = []
    # Letters that Unicode does not take apart, such as ø, and what each becomes.
    letters: dict[str, str] = {}


class Accents(Step):
    options_type = AccentOptions
    local = True

    def __init__(self, options: AccentOptions) -> None:
        super().__init__(options)
        self._kept = {unicodedata.normalize("NFD", word.lower()) for word in options.keep}

    def footprints(self) -> Sequence[Footprint]:
        return [Footprint(frozenset([CharacterSet(r"[^\x00-\x7f]")]))]

    def edits(self, text: str) -> Iterable[Edit]:
        words = [match for match in _WORD.find_all(text) if not match[0].isascii()]
        return [Edit(*word.span(), plain, "accents") for word in words if (plain := self._plain(word[0]))]

    def _plain(self, word: str) -> str | None:
        """None where the word stays as it is."""
        apart = unicodedata.normalize("NFD", word)
        plain = "".join([self.options.letters.get(letter, letter) for letter in _MARKS.remove(apart)])
        return None if plain == word or apart.lower() in self._kept else plain

    def libraries(self) -> Iterable[str]:
        return ("regex",)


STEP = Accents
