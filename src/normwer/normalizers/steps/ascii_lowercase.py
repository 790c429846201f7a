"""Lower case for A to Z alone, as tools that read bytes have it."""

import re
from collections.abc import Iterable, Sequence

from normwer.normalizers.engine.clues import CharacterSet, Footprint
from normwer.normalizers.engine.step import Edit, Step

_CAPITALS = re.compile("[A-Z]+")


class AsciiLowercase(Step):
    local = True

    def footprints(self) -> Sequence[Footprint]:
        return [Footprint(frozenset([CharacterSet("[A-Z]")]))]

    def edits(self, text: str) -> Iterable[Edit]:
        return [Edit(match.start(), match.end(), match[0].lower()) for match in _CAPITALS.finditer(text)]


STEP = AsciiLowercase
