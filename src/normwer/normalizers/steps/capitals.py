"""Lowers listed words whose neighbours are in capitals too. Capitals that remain then mean an acronym."""

import re
from collections.abc import Iterable, Iterator, Sequence

from normwer.base.convert import Options
from normwer.normalizers.engine.clues import Footprint, whole_word_clues
from normwer.normalizers.engine.patterns import any_of
from normwer.normalizers.engine.step import Edit, Reach, Step

# In characters, so that a line without letters or spaces takes linear time.
_FARTHEST = 100


class CapitalOptions(Options):
    words: list[str] = []


class Capitals(Step):
    options_type = CapitalOptions
    local = True

    def __init__(self, options: CapitalOptions) -> None:
        super().__init__(options)
        self._listed = re.compile(rf"(?<![^\W\d]){any_of(map(str.upper, options.words))}(?![^\W\d])")

    def footprints(self) -> Sequence[Footprint]:
        return [Footprint(whole_word_clues(self.options.words))]

    def _in_context(self, text: str) -> Iterator[tuple[re.Match[str], str, str]]:
        """Each listed word, and its line's text before and after it."""
        for match in self._listed.finditer(text):
            before = text[max(match.start() - _FARTHEST, 0) : match.start()].rpartition("\n")[2]
            yield match, before, text[match.end() : match.end() + _FARTHEST].partition("\n")[0]

    def edits(self, text: str) -> Iterable[Edit]:
        return [
            Edit(*match.span(), match[0].lower(), "capitals")
            for match, before, after in self._in_context(text)
            if not any(map(str.islower, _nearest_word(before.split()[::-1]) + _nearest_word(after.split())))
        ]

    def reach_of_phrases(self, text: str) -> Iterator[tuple[int, Reach]]:
        for match, before, after in self._in_context(text):
            if not _nearest_word(before.split()):
                yield match.start() - len(before.lstrip()), Reach.NEIGHBOURS
            if not _nearest_word(after.split()):
                yield match.end() + len(after.rstrip()) - 1, Reach.NEIGHBOURS


def _nearest_word(tokens: list[str]) -> str:
    """Numbers and marks have no case, so they are passed over."""
    return next((token for token in tokens if token.lower() != token.upper()), "")


STEP = Capitals
