"""The part of a large table through which sclite's path is proved to run.

One sweep finds the cost from each of some evenly spaced rows to the end, and another the cost from the start.
A cheapest path can cross such a row only where the two add up to the least total.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from normwer.scoring.alignment.sclite import plain
from normwer.scoring.alignment.sclite.network import Network
from normwer.scoring.alignment.sclite.sweep import Graph, Positions, Row, Sweep, cheapest_totals
from normwer.scoring.alignment.sclite.words import GAP, NULL_GAP, Word, pairing_cost
from normwer.scoring.coding import EDGE

_BLOCK_ROWS = 16
# Blocks grow where the rows between them would hold more than this.
_KEPT_CELLS = 1 << 25


def windows(reference: Network, hypothesis: Network, words: Sequence[Word]) -> list[range]:
    """For each row, the columns that a cheapest path may visit. Neither end ever moves left."""
    said, heard = _graph(reference, words), _graph(hypothesis, words)
    height, width = len(said), len(heard)
    slack = _rounding_slack(reference.coded + hypothesis.coded, words)
    paths = _first_path(reference), _first_path(hypothesis)
    passed_by = height - 2 - len(paths[0]), width - 2 - len(paths[1])
    band = plain.band(*paths, passed_by, _spare_words(said) + _spare_words(heard) + slack)
    rows = max(_BLOCK_ROWS, height * min(sum(band), width) // _KEPT_CELLS)
    stops = [*range(1, height - 1, rows), height - 1]

    matches, mirror = _matches(said, heard, words), heard.mirrored()
    mirrored_matches = {code: width - 1 - places[::-1] for code, places in matches.items()}
    backward = Sweep(said.mirrored(), mirror, heard, mirrored_matches)
    remaining = _costs_to_end(backward, stops, width, band, hypothesis.widest_jump)
    crossings = _crossings(Sweep(said, heard, mirror, matches), remaining, slack)

    found, right = [range(crossings[0].stop)], crossings[0].stop
    for (top, bottom), (above, below) in zip(pairwise(stops), pairwise(crossings), strict=True):
        right = max(right, below.stop)
        found += [range(above.start, right)] * (bottom - top)
    return found


def _costs_to_end(
    backward: Sweep, stops: list[int], width: int, band: tuple[int, int], jump: int
) -> dict[int, Row]:
    """By stop: the least cost of all that follows the rows before it, in the columns a path can afford."""
    height, steps = stops[-1] + 1, sum(band)
    behind, ahead = band
    remaining = {}
    for stop, later in reversed(list(pairwise([*stops, height]))):
        # The cost after a word is read from the words that follow it, so those are filled too.
        left, right = max(stop - 1 - behind, 0), min(later + ahead + jump, width)
        costs = backward.advance(height - stop, range(width - right, width - left))[1].costs[::-1]
        remaining[stop] = Row(left, costs)
        # What a path has spent here, it cannot spend on steps aside further up. So the band narrows.
        aside, unspent = np.arange(left, right) - (stop - 1), steps - costs // int(GAP)
        behind, ahead = int((unspent - aside).max()) // 2 + 1, int((unspent + aside).max()) // 2 + 1
    return remaining


def _crossings(forward: Sweep, remaining: dict[int, Row], slack: int) -> list[range]:
    """At each stop, the columns where a path within `slack` of the cheapest can be."""
    most = int(remaining[1].costs[0]) + slack
    crossings, left, spent = [], 0, 0
    for stop, rest in sorted(remaining.items()):
        columns = range(left, rest.left + int(np.flatnonzero(rest.costs <= most - spent)[-1]) + 1)
        so_far = forward.advance(stop, columns)[0].costs
        on_path = np.flatnonzero(so_far + rest.over(columns) <= most)
        left, spent = left + int(on_path[0]), int(so_far[on_path].min())
        crossings.append(range(left, columns.start + int(on_path[-1]) + 1))
    return crossings


def _graph(network: Network, words: Sequence[Word]) -> Graph:
    gaps = [int(words[ord(code)].gap) for code in network.coded[1:]]
    return Graph(network.coded + EDGE, [0, *gaps, 0], [*network.before, network.last])


def _rounding_slack(coded: str, words: Sequence[Word]) -> int:
    """The most by which sclite's path can pass the least whole cost.

    Each @ adds at most twice its cost once rounded, and all other rounding adds less than a half.
    """
    return int(2 * NULL_GAP * sum(words[ord(code)].gap == NULL_GAP for code in coded) + 0.5)


def _spare_words(graph: Graph) -> int:
    """The most words of the text that a path can pass by, or leave out for less than the usual cost."""
    return len(graph) - 2 - cheapest_totals(graph.before, [gap == GAP for gap in graph.gaps])[-1]


def _first_path(network: Network) -> str:
    codes, word = [], network.last[0]
    while word:
        codes.append(network.coded[word])
        word = network.before[word][0]
    return "".join(reversed(codes))


def _matches(said: Graph, heard: Graph, words: Sequence[Word]) -> dict[str, Positions]:
    places: dict[Word, list[int]] = defaultdict(list)
    for position, code in enumerate(heard.coded[1:-1], 1):
        places[words[ord(code)]].append(position)
    # A fragment shares its first or its last letter with what it matches.
    whole: dict[str, list[Word]] = defaultdict(list)
    by_end: dict[tuple[int, str], list[Word]] = defaultdict(list)
    fragments: dict[tuple[int, str], list[Word]] = defaultdict(list)
    for word in places:
        whole[word.spelling].append(word)
        for end in _ends(word):
            by_end[end].append(word)
            if word.is_fragment:
                fragments[end].append(word)
    matches = {}
    for code in set(said.coded):
        word = words[ord(code)]
        similar = by_end if word.is_fragment else fragments
        candidates = {*whole[word.spelling], *(other for end in _ends(word) for other in similar[end])}
        found = [place for other in candidates if not pairing_cost(word, other) for place in places[other]]
        matches[code] = np.array(sorted(found), np.intp)
    return matches


def _ends(word: Word) -> tuple[tuple[int, str], ...]:
    return (0, word.spelling[:1]), (-1, word.spelling[-1:])
