"""Remembers how texts were cut into phrases, for work that goes over a corpus many times."""

import sys
from array import array
from collections.abc import Sequence
from itertools import filterfalse

from normwer.base.errors import LimitError
from normwer.normalizers.engine.normalizer import END_NUMBER, Normalizer

BETWEEN_TEXTS = chr(END_NUMBER)

_NATIVE_UTF_32 = "utf-32-le" if sys.byteorder == "little" else "utf-32-be"


class CutTexts:
    """A cut has one character for each phrase: that of its number. `str.translate` then does the rest."""

    def __init__(self, normalizer: Normalizer) -> None:
        self.normalizer = normalizer
        self._forget()

    def _forget(self) -> None:
        # The memo whose numbers these are.
        self.phrases = self.normalizer.phrases
        self.known: dict[str, str] = {}
        # The numbers in them.
        self.used: set[int] = set()

    def of(self, texts: Sequence[str]) -> list[str]:
        """Call with the normalizer's lock. The cuts hold until `phrases` is another memo."""
        self.normalizer.make_room()
        if self.phrases is not self.normalizer.phrases:
            self._forget()
        if new := list(dict.fromkeys(filterfalse(self.known.__contains__, texts))):
            numbers = self.normalizer.number(new)
            if len(self.phrases.raw) > sys.maxunicode:
                raise LimitError(f"at most {sys.maxunicode:,} different written words can be traced")
            self.used.update(numbers)
            cuts = array("I", numbers).tobytes().decode(_NATIVE_UTF_32, "surrogatepass")
            self.known.update(zip(new, cuts.split(BETWEEN_TEXTS), strict=False))
        return list(map(self.known.__getitem__, texts))
