"""Remembers how texts were cut into phrases, for work that goes over a corpus many times."""

import sys
from array import array
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import filterfalse, repeat

from normwer.base.errors import LimitError
from normwer.normalizers.engine.normalizer import END_NUMBER, Normalizer

BETWEEN_TEXTS = chr(END_NUMBER)

_NATIVE_UTF_32 = "utf-32-le" if sys.byteorder == "little" else "utf-32-be"
# Frequent phrases come early and have low numbers, so cuts are held in UTF-8.
_HELD = "utf-8", "surrogatepass"


class CutTexts:
    """A cut has one character for each phrase: that of its number. `str.translate` then does the rest."""

    def __init__(self, normalizer: Normalizer) -> None:
        self.normalizer = normalizer
        self._forget()

    def __len__(self) -> int:
        return len(self._known)

    def _forget(self) -> None:
        # The memo whose numbers these are.
        self.phrases = self.normalizer.phrases
        self._known: dict[str, bytes] = {}
        # For each number, whether some cut has it.
        self.is_used = bytearray()

    def of(self, texts: Sequence[str]) -> str:
        """Their cuts, each closed by BETWEEN_TEXTS. Call with the normalizer's lock."""
        self.normalizer.make_room()
        self._keep_up()
        if new := list(dict.fromkeys(filterfalse(self._known.__contains__, texts))):
            self(new, self.normalizer.number(new))
        return self.known(texts, "")

    def known(self, texts: Iterable[str], otherwise: str) -> str:
        """As `of`, but it cuts nothing."""
        cuts = map(self._known.get, texts, repeat(otherwise.encode(*_HELD)))
        return BETWEEN_TEXTS.encode().join([*cuts, b""]).decode(*_HELD)

    def _keep_up(self) -> None:
        if self.phrases is not self.normalizer.phrases:
            self._forget()

    def __call__(self, texts: Iterable[str], numbers: list[int]) -> None:
        """Note what the normalizer has just numbered."""
        self._keep_up()
        if len(self.phrases.raw) >= sys.maxunicode:
            raise LimitError(f"at most {sys.maxunicode:,} different written words can be traced")
        self.is_used += bytes(len(self.phrases.raw) - len(self.is_used))
        for number in set(numbers):
            self.is_used[number] = True
        cuts = array("I", numbers).tobytes().decode(_NATIVE_UTF_32, "surrogatepass").encode(*_HELD)
        self._known.update(zip(texts, cuts.split(BETWEEN_TEXTS.encode()), strict=False))


@contextmanager
def cuts_kept(normalizer: Normalizer) -> Iterator[None]:
    """Within the block, `take_cuts` gives every text that the normalizer has cut there."""
    normalizer.listener = CutTexts(normalizer)
    try:
        yield
    finally:
        normalizer.listener = None


def take_cuts(normalizer: Normalizer) -> CutTexts:
    """Those that were kept, or else none. The normalizer lets go of them."""
    kept, normalizer.listener = normalizer.listener, None
    return kept if isinstance(kept, CutTexts) else CutTexts(normalizer)
