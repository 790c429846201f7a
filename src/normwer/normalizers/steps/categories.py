"""Replaces characters by their Unicode general category."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import compress, count

from normwer.base.convert import Options
from normwer.base.document import require_known
from normwer.normalizers.engine.clues import CharacterSet, Footprint
from normwer.normalizers.engine.step import Edit, Step

# White space is left out: it only ever separates words.
_MINOR = {"L": "ultmo", "M": "nce", "N": "dlo", "P": "cdseifo", "S": "mcko", "C": "cfson"}
_NAMES = [major + minor for major, minors in _MINOR.items() for minor in ("", *minors)]


class CategoryOptions(Options):
    # A category such as Mn wins over its class, M.
    categories: dict[str, str]
    keep: str = ""


class Categories(Step):
    """Goes by Python's own Unicode tables, as other Python tools do. Patterns go by newer ones."""

    options_type = CategoryOptions
    local = True

    def __init__(self, options: CategoryOptions) -> None:
        super().__init__(options)
        for name in options.categories:
            require_known("category", name, _NAMES)

    def _changes(self, characters: Iterable[str]) -> dict[str, tuple[str, str]]:
        """Those of the characters that change, each with its replacement and its category."""
        listed, changes = self.options.categories, {}
        for character in set(characters).difference(self.options.keep, " \n"):
            category = unicodedata.category(character)
            if (name := category if category in listed else category[0]) in listed:
                changes[character] = listed[name], name
        return changes

    def footprints(self) -> Sequence[Footprint]:
        changed = "".join(sorted(self._changes(map(chr, range(128)))))
        return [Footprint(frozenset([CharacterSet(f"[{re.escape(changed)}\\x80-\\U0010ffff]")]))]

    def edits(self, text: str) -> Iterable[Edit]:
        changes = self._changes(text)
        places = compress(count(), map(changes.__contains__, text))
        return [Edit(place, place + 1, *changes[text[place]]) for place in places]


STEP = Categories
