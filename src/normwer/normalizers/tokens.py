"""Finds listed tokens exactly as they are written. `words` finds them in any case and punctuation."""

import re
from collections.abc import Container
from itertools import accumulate, compress, count

SPACED = re.compile(r"(\S+)")
ALPHANUMERIC = re.compile(r"(\w+)")


def find_tokens(
    text: str, vocabulary: Container[str], token: re.Pattern[str] = SPACED
) -> list[tuple[int, str]]:
    """The position and text of each token that the vocabulary holds."""
    parts = token.split(text)
    tokens = parts[1::2]
    ends = list(accumulate(map(len, parts)))
    return [(ends[2 * i], tokens[i]) for i in compress(count(), map(vocabulary.__contains__, tokens))]
