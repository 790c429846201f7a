"""What a word means to sclite: no word, an optional one or a fragment, and what it costs."""

import re
from math import inf
from typing import NamedTuple

from normwer.normalizers.alternations import NULL
from normwer.normalizers.loading.sclite_conventions import ScliteConventions

SUBSTITUTION = 4.0
GAP = 3.0
OPTIONAL_GAP = 2.0
# 0.001 in single precision.
NULL_GAP = 0.0010000000474974513

_CHARACTER_OR_ASCII_RUN = re.compile("[\0-\x7f]+|.")


class Word(NamedTuple):
    spelling: str
    # The cost of deleting or inserting it.
    gap: float = GAP
    # For a fragment, how the whole word must begin or end.
    beginning: str = ""
    ending: str = ""

    @property
    def is_fragment(self) -> bool:
        return bool(self.beginning or self.ending)

    @property
    def is_plain(self) -> bool:
        return self.gap == GAP and not self.is_fragment


def read_word(text: str, conventions: ScliteConventions) -> Word:
    if text == NULL:
        return Word(text, NULL_GAP)
    optional = conventions.optional_words and text[0] == "(" and text[-1] == ")"
    spelling, gap = (text[1:-1], OPTIONAL_GAP) if optional else (text, GAP)
    # sclite does not look inside parentheses for a leading hyphen.
    if conventions.fragments and text[0] == "-":
        return Word(spelling, gap, ending=spelling[1:])
    if conventions.fragments and spelling.endswith("-"):
        return Word(spelling, gap, beginning=spelling[:-1])
    return Word(spelling, gap)


def pairing_cost(said: Word, heard: Word) -> float:
    """Where both words are fragments, the reference's decides."""
    spelling, gap, beginning, ending = said
    other, other_gap, other_beginning, other_ending = heard
    if gap == NULL_GAP or other_gap == NULL_GAP:
        return inf
    if beginning or ending:
        matches = other.startswith(beginning) and other.endswith(ending)
    elif other_beginning or other_ending:
        matches = spelling.startswith(other_beginning) and spelling.endswith(other_ending)
    else:
        matches = spelling == other
    return 0.0 if matches else SUBSTITUTION


def characters_in(text: str, conventions: ScliteConventions) -> list[str]:
    """The units of `sclite -c`. Each character of an optional word is optional."""
    word = read_word(text, conventions)
    spelling = word.spelling
    if conventions.delete_hyphens and len(spelling) > 1:
        spelling = spelling.replace("-", "")
    units = _CHARACTER_OR_ASCII_RUN.findall(spelling) if conventions.ascii_words else list(spelling)
    return [f"({unit})" for unit in units] if word.gap == OPTIONAL_GAP else units
