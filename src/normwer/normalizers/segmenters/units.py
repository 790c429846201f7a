"""The smallest units of mixed text: single characters of unspaced scripts, and whole words of the others."""

import regex

# Korean has spaces, but writers disagree on where, and its syllables are counted as Chinese characters are.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}\p{Yi}"
_UNIT = regex.compile(rf"[{_UNSPACED}]\p{{M}}*|[^\s{_UNSPACED}]+")
_IDLE_SPACE = regex.compile(rf" (?:(?=[{_UNSPACED}])|(?<=[{_UNSPACED}]\p{{M}}* ))")


def units(text: str) -> list[str]:
    return _UNIT.findall(text)


def unspaced(text: str) -> str:
    """The text with a space only between two words of a spaced script."""
    return _IDLE_SPACE.sub("", text)
