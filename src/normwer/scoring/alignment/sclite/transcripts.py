"""What a transcript means to sclite: its kinds of word, their costs, and the network of its alternations."""

import re
from collections.abc import Callable, Iterator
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

    @property
    def is_plain(self) -> bool:
        return self.gap == GAP and not self.is_fragment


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


class Network(NamedTuple):
    """Words in the order of the text, after one that stands for the start."""

    coded: str
    # For each word, the words that may come just before it. Ties go to the first.
    before: list[tuple[int, ...]]
    last: tuple[int, ...]

    @property
    def widest_jump(self) -> int:
        jumps = [position - min(earlier) for position, earlier in enumerate(self.before) if earlier]
        return max([len(self.coded) - min(self.last), *jumps])


Transcript = Coded | Network
"""Coded words, or their network where the text has alternations."""


def network_of(parts: Parts, code: Callable[[str], str]) -> Network:
    words: list[str] = [EDGE]
    before: list[tuple[int, ...]] = [()]

    def add(run: str, last: tuple[int, ...]) -> tuple[int, ...]:
        for word in run:
            before.append(last)
            last = (len(words),)
            words.append(word)
        return last

    def follow(parts: Parts, last: tuple[int, ...]) -> tuple[int, ...]:
        for part in parts:
            if isinstance(part, str):
                last = add(code(part), last)
            else:
                ends = [follow(choice, last) for choice in part.choices]
                # A choice that the steps have emptied is a choice of no word.
                last = tuple(
                    end for each in ends for end in (add(code(NULL), last) if each == last else each)
                )
        return last

    last = follow(parts, (0,))
    return Network("".join(words), before, last)


def as_network(transcript: Transcript) -> Network:
    if isinstance(transcript, Network):
        return transcript
    size = len(transcript)
    return Network(EDGE + transcript, [(), *((position,) for position in range(size))], (size,))


def spelled_out(
    transcript: Transcript, spell: Callable[[str], Coded], is_unit: Callable[[str], bool], null: Coded
) -> Transcript:
    """The same transcript with each word as a chain of its characters.

    sclite visits the words, and puts each chain behind the other choices. That changes which wins a tie.
    """
    if isinstance(transcript, str):
        return Coded("".join(map(spell, transcript)))
    turns = {
        word: turn for turn, word in enumerate(_visits(transcript), 1) if not is_unit(transcript.coded[word])
    }
    units, before, ends = [EDGE], [transcript.before[0]], [0]

    def moved(words: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(ends[word] for word in sorted(words, key=lambda word: turns.get(word, 0)))

    for word, earlier in zip(transcript.coded[1:], transcript.before[1:], strict=True):
        last = moved(earlier)
        # A word with no characters, such as -- without its hyphens, must still join its neighbours.
        for unit in spell(word) or null:
            before.append(last)
            last = (len(units),)
            units.append(unit)
        ends.append(len(units) - 1)
    return Network("".join(units), before, moved(transcript.last))


def _visits(network: Network) -> Iterator[int]:
    """The words that leave one point together, then on from the point that was completed last."""
    leaving: dict[tuple[int, ...], list[int]] = {network.last: []}
    for word, point in enumerate(network.before[1:], 1):
        leaving.setdefault(point, []).append(word)
    reaches = {word: point for point in leaving for word in point}
    awaited = {point: len(point) for point in leaving}
    complete: list[tuple[int, ...]] = [(0,)]
    while complete:
        for word in leaving[complete.pop()]:
            yield word
            awaited[point := reaches[word]] -= 1
            if not awaited[point]:
                complete.append(point)
