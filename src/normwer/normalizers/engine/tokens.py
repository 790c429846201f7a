"""Finds listed tokens exactly as they are written. `words` finds them in any case and punctuation."""

import re
from collections.abc import Callable, Container
from itertools import accumulate, compress, count

Splitter = Callable[[str], list[str]]
"""Cuts a text at each single character that belongs to no token."""


def spaced(text: str) -> list[str]:
    return text.replace("\n", " ").split(" ")


alphanumeric: Splitter = re.compile(r"\W").split


def find_tokens(text: str, vocabulary: Container[str], split: Splitter = spaced) -> list[tuple[int, str]]:
    """The position and text of each token that the vocabulary holds."""
    tokens = split(text)
    found = list(compress(count(), map(vocabulary.__contains__, tokens)))
    lengths = list(accumulate(map(len, tokens), initial=0)) if found else []
    return [(lengths[index] + index, tokens[index]) for index in found]
