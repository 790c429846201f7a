"""What a transcript means to sclite: its kinds of word, their costs, and the network of its alternations."""

import re
from collections.abc import Callable, Iterator
from itertools import chain
from math import inf
from typing import NamedTuple

from normwer.normalizers.alternations import NULL, Parts
from normwer.normalizers.loading.conventions import ScliteConventions
from normwer.scoring.coding import EDGE, Coded

SUBSTITUTION = 4.0
GAP = 3.0
OPTIONAL_GAP = 2.0
# 0.001 in single precision.
NULL_GAP = 0.0010000000474974513

_CHARACTER_OR_ASCII_RUN = re.compile("[\0-\x7f]+|.")


class ScliteWord(NamedTuple):
    spelling: str
    # The cost of deleting or inserting it.
    gap: float = GAP
    # For a fragment, how the whole word must begin or end.
    beginning: str = ""
    ending: str = ""

    @property
    def is_fragment(self) -> bool:
        return bool(self.beginning or self.ending)


EDGE_WORD = ScliteWord(" ", 0)
"""The start or the end of a text. It costs nothing, and no word matches it."""


def parse_word(text: str, conventions: ScliteConventions) -> ScliteWord:
    if text == NULL:
        return ScliteWord(text, NULL_GAP)
    optional = conventions.optional_words and text[0] == "(" and text[-1] == ")"
    spelling, gap = (text[1:-1], OPTIONAL_GAP) if optional else (text, GAP)
    # sclite does not look inside parentheses for a leading hyphen.
    if conventions.fragments and text[0] == "-":
        return ScliteWord(spelling, gap, ending=spelling[1:])
    if conventions.fragments and spelling.endswith("-"):
        return ScliteWord(spelling, gap, beginning=spelling[:-1])
    return ScliteWord(spelling, gap)


def pairing_cost(said: ScliteWord, heard: ScliteWord) -> float:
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
    word = parse_word(text, conventions)
    spelling = word.spelling
    if conventions.delete_hyphens and len(spelling) > 1:
        spelling = spelling.replace("-", "")
    units = _CHARACTER_OR_ASCII_RUN.findall(spelling) if conventions.ascii_words else list(spelling)
    return [f"({unit})" for unit in units] if word.gap == OPTIONAL_GAP else units


Point = tuple[int, ...]
"""A place between words, given by the words that end there."""


class Network:
    """Coded words in the order of the text, after one that stands for the start."""

    def __init__(self, words: str = "") -> None:
        self.words = [EDGE]
        # For each word, the words that may come just before it. Ties go to the first.
        self.before: list[Point] = [()]
        self.last = self.add(words, (0,))

    def add(self, words: str, last: Point) -> Point:
        """Add a chain of words after `last`, and give its end."""
        for word in words:
            self.before.append(last)
            last = (len(self.words),)
            self.words.append(word)
        return last


Transcript = Coded | Network
"""Coded words, or their network where the text has alternations."""


def network_of(parts: Parts, code: Callable[[str], str]) -> Network:
    network = Network()

    def follow(parts: Parts, last: Point) -> Point:
        for part in parts:
            if isinstance(part, str):
                last = network.add(code(part), last)
            else:
                ends = [follow(choice, last) for choice in part.choices]
                # A choice that the steps have emptied is a choice of no word.
                last = tuple(chain(*(network.add(code(NULL), last) if end == last else end for end in ends)))
        return last

    network.last = follow(parts, (0,))
    return network


def spelled_out(
    transcript: Transcript, spell: Callable[[str], Coded], is_unit: Callable[[str], bool], null: Coded
) -> Transcript:
    """The same transcript with each word as a chain of its characters.

    sclite visits the words, and puts each chain behind the other choices. That changes which wins a tie.
    """
    if isinstance(transcript, str):
        return Coded("".join(map(spell, transcript)))
    turns = {word: n for n, word in enumerate(_visits(transcript), 1) if not is_unit(transcript.words[word])}
    units, ends = Network(), [0]

    def moved(point: Point) -> Point:
        return tuple(ends[word] for word in sorted(point, key=lambda word: turns.get(word, 0)))

    for word, earlier in zip(transcript.words[1:], transcript.before[1:], strict=True):
        # A word with no characters, such as -- without its hyphens, must still join its neighbours.
        ends += units.add(spell(word) or null, moved(earlier))
    units.last = moved(transcript.last)
    return units


def _visits(network: Network) -> Iterator[int]:
    """The words that leave one point together, then on from the point that was completed last."""
    leaving: dict[Point, list[int]] = {network.last: []}
    for word, point in enumerate(network.before[1:], 1):
        leaving.setdefault(point, []).append(word)
    reaches = {word: point for point in leaving for word in point}
    awaited = {point: len(point) for point in leaving}
    complete: list[Point] = [(0,)]
    while complete:
        for word in leaving[complete.pop()]:
            yield word
            awaited[point := reaches[word]] -= 1
            if not awaited[point]:
                complete.append(point)
