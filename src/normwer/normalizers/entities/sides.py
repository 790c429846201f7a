"""What the characters beside a mention show about its neighbour."""

from enum import IntEnum, auto
from functools import lru_cache

import regex


class Side(IntEnum):
    # These part it from its neighbour.
    STOP = auto()
    COMMA = auto()
    # A space, or a word of a script without spaces: the neighbour may belong to it or not.
    OPEN = auto()
    # These make one written word of the two: 15-year, 10-K, 5-10 and Q3.
    HYPHEN = auto()
    HYPHEN_AND_CAPITAL = auto()
    DIGIT = auto()
    LETTER = auto()


_STOP = r"[\p{Terminal_Punctuation}\p{Ps}\p{Pe}…]"
_SIDES = regex.compile(
    r"(?P<LETTER>\p{LC})|(?P<DIGIT>[-/.\p{Sc}]?\d)"
    r"|(?P<HYPHEN_AND_CAPITAL>-\p{Lu}(?!\p{Ll}))|(?P<HYPHEN>-\p{LC})"
    rf"| ?(?:(?P<COMMA>,)|(?P<STOP>{_STOP}))"
)


@lru_cache(maxsize=4_096)
def side_of(characters: str) -> Side:
    """The characters go away from the mention, so those before it are reversed.

    >>> side_of(", "), side_of("-1")
    (<Side.COMMA: 2>, <Side.DIGIT: 6>)
    """
    found = _SIDES.match(characters)
    return Side[found.lastgroup] if found and found.lastgroup else Side.OPEN
