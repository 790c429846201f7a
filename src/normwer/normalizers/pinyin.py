"""How Chinese characters sound in Mandarin."""

from collections import defaultdict
from functools import cache
from string import digits
from typing import Any


def syllables(text: str, tones: bool) -> list[str]:
    """The syllable of each character in its context, as "hang2". It is empty for what is not Chinese."""
    from pypinyin import Style, lazy_pinyin

    style = Style.TONE3 if tones else Style.NORMAL
    return lazy_pinyin(text, style, errors=_blanks)


def _blanks(other: str) -> Any:
    """pypinyin takes a list here, though its type hints say otherwise."""
    return [""] * len(other)


def homophones(syllable: str, tones: bool) -> tuple[str, ...]:
    """The common characters that are usually read as this syllable."""
    return _characters_by_syllable(tones).get(syllable, ())


@cache
def _characters_by_syllable(tones: bool) -> dict[str, tuple[str, ...]]:
    from pypinyin import Style, pinyin

    found: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for character in _common_characters():
        usual, *others = pinyin(character, Style.TONE3, heteronym=True)[0]
        # Many other readings are archaic, but a neutral tone marks a living particle, as in 地 and 得.
        for syllable in (usual, *filter(str.isalpha, others)):
            found[syllable if tones else syllable.rstrip(digits)][character] = None
    return {syllable: tuple(characters) for syllable, characters in found.items()}


def _common_characters() -> list[str]:
    """The 6,763 characters of GB 2312."""
    return [
        character for character in map(chr, range(0x4E00, 0xA000)) if character.encode("gb2312", "ignore")
    ]
