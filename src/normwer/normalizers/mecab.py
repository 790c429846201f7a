"""MeCab with the dictionary unidic-lite, as the extra `ja` installs them."""

import re
from collections.abc import Iterator
from pathlib import Path

EXTRA = "ja"
LIBRARIES = ("fugashi", "unidic-lite")
MODULES = ("fugashi", "unidic_lite")

# MeCab crashes the process on very long input.
_LONGEST = 10_000
# It reads C strings in UTF-8, which end at a null and can hold no surrogate.
_UNREADABLE = re.compile("[\0\ud800-\udfff]")


class Tagger:
    def __init__(self, options: str) -> None:
        """`options` are those of MeCab's command line."""
        import fugashi
        import unidic_lite

        # Named, since fugashi would prefer the full UniDic where that is installed too.
        folder = Path(unidic_lite.DICDIR)
        self._tagger = fugashi.GenericTagger(f'{options} -d "{folder}" -r "{folder / "mecabrc"}"')

    def parse(self, text: str) -> Iterator[str]:
        """MeCab's output for each stretch of the text."""
        text = _UNREADABLE.sub("\ufffd", text)
        for start in range(0, len(text), _LONGEST):
            yield self._tagger.parse(text[start : start + _LONGEST])
