"""A transcript with alternations, as a graph of coded words."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from normwer.normalizers.alternations import NULL, Parts
from normwer.scoring.coding import EDGE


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


Transcript = str | Network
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
    transcript: Transcript, spell: Callable[[str], str], is_unit: Callable[[str], bool], null: str
) -> Transcript:
    """The same transcript with each word as a chain of its characters.

    sclite visits the words, and puts each chain behind the other choices. That changes which wins a tie.
    """
    if isinstance(transcript, str):
        return "".join(map(spell, transcript))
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
