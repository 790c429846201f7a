"""Parts of words that a speaker broke off, such as "th-": dropped or kept."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from normwer.base.convert import Options
from normwer.normalizers.engine.clues import Footprint, whole_word_clues
from normwer.normalizers.engine.step import Edit, Reach, Step
from normwer.normalizers.engine.words import fold

_BROKEN_OFF = re.compile(r"""(?<![^\s"(\[])([^\W\d_]+)(--?|—)(?=[,.?!]?(?: +(\w+)|[\s")\]]|$))""")


class FragmentOptions(Options):
    mode: Literal["drop", "keep"] = "drop"
    # A longer piece may well be a whole word, so it goes only where the next word completes it.
    longest: int = 3
    # Whole words, which stay.
    words: list[str] = []
    # These go only where the next word completes them: "re- reschedule", but not "re- open".
    prefixes: list[str] = []
    # Before these, the hyphen waits for a later word: "B- and T-cells".
    unless_before: list[str] = []


class Fragments(Step):
    """A dropped piece is still a reading, so a system that writes it loses nothing."""

    options_type = FragmentOptions
    local = True

    def __init__(self, options: FragmentOptions) -> None:
        super().__init__(options)
        self._words = frozenset(map(fold, options.words))
        self._prefixes = frozenset(map(fold, options.prefixes))
        self._unless_before = frozenset(map(fold, options.unless_before))

    def footprints(self) -> Sequence[Footprint]:
        return [Footprint(whole_word_clues("-—"))]

    def _pieces(self, text: str) -> list[re.Match[str]]:
        matches = _BROKEN_OFF.finditer(text) if self.options.mode == "drop" else ()
        return [match for match in matches if fold(match[1]) not in self._words]

    def _is_fragment(self, piece: str, mark: str, following: str) -> bool:
        if following in self._unless_before or following[:1].isdigit():
            return False
        if len(following) > len(piece) and following.startswith(fold(piece)):
            return True
        # A dash follows whole words too.
        if mark != "-" or fold(piece) in self._prefixes:
            return False
        is_acronym = len(piece) > 1 and piece.isupper()
        return len(piece) <= self.options.longest and not is_acronym

    def edits(self, text: str) -> Iterable[Edit]:
        return [
            Edit(*match.span(), "", "fragment", (match[1],), written=False)
            for match in self._pieces(text)
            if self._is_fragment(match[1], match[2], fold(match[3] or ""))
        ]

    def reach_of_phrases(self, text: str) -> Iterable[tuple[int, Reach]]:
        return [(match.start(), Reach.NEIGHBOURS) for match in self._pieces(text) if not match[3]]


STEP = Fragments
