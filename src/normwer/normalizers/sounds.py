"""Which characters sound alike, by pypinyin's dictionary."""

from collections import defaultdict
from functools import cache, cached_property
from string import digits
from typing import Any

from normwer.base.document import read_document, require_known
from normwer.base.errors import InputError
from normwer.normalizers.engine.patterns import RULES

LIBRARY = "pypinyin"


class Sounds:
    def __init__(self, kind: str) -> None:
        require_known("kind of homophone", kind, ("tones", "toneless"), InputError)
        self._kind, self._tones = kind, kind == "tones"

    def fingerprint(self) -> str:
        from importlib.metadata import version

        return f"{self._kind},{LIBRARY}-{version(LIBRARY)}"

    def of(self, text: str) -> list[str]:
        """The syllable of each character in its context, as "hang2". It is empty where none is known."""
        from pypinyin import Style, lazy_pinyin

        return lazy_pinyin(text, Style.TONE3 if self._tones else Style.NORMAL, errors=_blanks)

    def characters(self, syllable: str) -> tuple[str, ...]:
        """The common characters that are usually said as this syllable."""
        return self._characters.get(syllable, ())

    def are_alike(self, one: tuple[str, str], other: tuple[str, str]) -> bool:
        """Each is a character, and its syllable where it stands."""
        return (
            one[1] == other[1] or other[0] in self.characters(one[1]) or one[0] in self.characters(other[1])
        )

    @cached_property
    def _characters(self) -> dict[str, tuple[str, ...]]:
        from pypinyin import Style, pinyin

        common = read_document(RULES / "zh" / "sounds.yaml")
        found: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for character in map(chr, range(ord(common["first"]), ord(common["last"]) + 1)):
            if character.encode(common["encoding"], "ignore"):
                usual, *others = pinyin(character, Style.TONE3, heteronym=True)[0]
                # The dictionary lists archaic sounds too. Of the others, those without a tone are in use.
                for syllable in (usual, *filter(str.isalpha, others)):
                    found[syllable if self._tones else syllable.rstrip(digits)][character] = None
        return {syllable: tuple(characters) for syllable, characters in found.items()}


sounds = cache(Sounds)


def _blanks(other: str) -> Any:
    """pypinyin takes a list here, though its type hints say otherwise."""
    return [""] * len(other)
