"""The part of a large table through which sclite's path is proved to run.

One sweep finds the cost from each of some evenly spaced rows to the end, and another the cost from the start.
A cheapest path can cross such a row only where the two add up to the least total. In a sweep @ is free, so
costs are whole numbers and a row can be added up in any order.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, pairwise, product

import numpy as np
from numpy.typing import NDArray

from normwer.scoring.alignment.sclite import plain, transcripts
from normwer.scoring.alignment.sclite.transcripts import GAP, NULL_GAP, Network, Point, ScliteWord
from normwer.scoring.coding import EDGE

_SUBSTITUTION = int(transcripts.SUBSTITUTION)
_BLOCK_ROWS = 16
# Blocks grow where the rows between them would hold more than this.
_KEPT_CELLS = 1 << 25
# Above any cost, and small enough that a few of them add up in 32 bits.
_UNREACHED = 1 << 28

Costs = NDArray[np.int32]
Positions = NDArray[np.intp]
Matches = dict[ScliteWord, Positions]
"""For each reference word, the hypothesis positions that match it, in order."""


class _Graph:
    """A network between a start and an end, which cost nothing, so that it works the same way backwards."""

    def __init__(self, words: list[ScliteWord], before: list[Point]) -> None:
        self.words, self.before, self.gaps = words, before, [int(word.gap) for word in words]
        self.after: list[list[int]] = [[] for _ in words]
        for position, earlier in enumerate(before):
            for source in earlier:
                self.after[source].append(position)

    def mirrored(self) -> "_Graph":
        end = len(self.words) - 1
        return _Graph(self.words[::-1], [tuple(end - word for word in later) for later in self.after[::-1]])

    def least_sums(self, costs: Sequence[int]) -> list[int]:
        """For each word, the least sum of costs on a way from the start to it."""
        totals = [0]
        for earlier, cost in zip(self.before[1:], costs[1:], strict=True):
            totals.append(min(map(totals.__getitem__, earlier)) + cost)
        return totals


def _moved(costs: Costs, old: range, new: range) -> Costs:
    """The costs of the `old` columns, laid out for the `new` ones."""
    moved = np.full(len(new), _UNREACHED, np.int32)
    shared = costs[max(new.start - old.start, 0) : max(new.stop - old.start, 0)]
    moved[max(old.start - new.start, 0) :][: len(shared)] = shared
    return moved


def _near(positions: Positions, columns: range) -> slice:
    return slice(*positions.searchsorted((columns.start, columns.stop)))


class _Sweep:
    """Fills a table from the top. A section is a word or a whole alternation: paths enter it at one point."""

    def __init__(self, reference: _Graph, hypothesis: _Graph, mirror: _Graph, matches: Matches) -> None:
        self._reference, self._matches = reference, matches
        self._gaps = np.array(hypothesis.gaps, np.int32)
        from_start = np.array(hypothesis.least_sums(hypothesis.gaps), np.int32)
        # Inserting from word k to word j of a later section costs to_end[k] + onward[j].
        self._to_end = np.array(mirror.least_sums(mirror.gaps)[::-1], np.int32) - self._gaps
        self._onward = from_start - from_start[-1]
        sections, before = _section_starts(hypothesis), hypothesis.before
        self._sections = np.array(sections, np.intp)
        self._runs, self._ramp, self._depth = _runs(hypothesis, sections)
        # A word that does not simply follow its neighbour is reached by jumps, and barred from the side.
        self._barriers = np.array([_UNREACHED * (own != (n - 1,)) for n, own in enumerate(before)], np.int32)
        jumps = [(source, n) for n, own in enumerate(before) if own != (n - 1,) for source in own]
        self._jumps = np.array(jumps, np.intp).reshape(-1, 2).T.copy()
        # Only the rows from which a later word can be reached.
        self._rows, self._columns, self._next = {0: from_start}, range(len(from_start)), 1

    def advance(self, stop: int, columns: range) -> tuple[Costs, Costs]:
        """Fill these columns of the rows before `stop`.

        Gives the least costs with which a path leaves those rows: after each hypothesis word, and before it.
        """
        reference, left, own = self._reference, columns.start, slice(columns.start, columns.stop)
        rows = {word: _moved(costs, self._columns, columns) for word, costs in self._rows.items()}
        to_end, onward, barriers = self._to_end[own], self._onward[own], self._barriers[own][1:]
        sections, edges = np.maximum(self._sections[own] - left, 0), np.array((left, columns.stop))
        jumps = self._jumps[:, _near(self._jumps[1], columns)] - left
        sources, targets = jumps.compress(jumps[0] >= 0, axis=1)
        inner = sources >= sections[targets]
        inner_sources, inner_targets = sources[inner], targets[inner]
        gaps, near = self._gaps[own][inner_targets], _near(self._runs, columns)
        runs, ramp = self._runs[near] - left, self._ramp[near]
        leaving = np.full(len(columns) + 1, _UNREACHED, np.int32)

        def entering(costs: Costs) -> Costs:
            """For each word, the least cost among the words just before it."""
            entered = np.empty_like(costs)
            entered[0] = _UNREACHED
            np.add(costs[:-1], barriers, out=entered[1:])
            if len(sources):
                np.minimum.at(entered, targets, costs.take(sources))
            return entered

        for word in range(self._next, stop):
            above = reduce(np.minimum, [rows[earlier] for earlier in reference.before[word]])
            costs = rows[word] = entering(above)
            places = self._matches[reference.words[word]]
            first, last = places.searchsorted(edges).tolist()
            if first < last:
                costs[places[first:last] - left] -= _SUBSTITUTION
            costs += _SUBSTITUTION
            np.minimum(costs, above + reference.gaps[word], out=costs)
            # Insertions: from earlier sections, and then within each alternation.
            np.minimum.accumulate(costs + to_end, out=leaving[1:])
            np.minimum(costs, leaving.take(sections) + onward, out=costs)
            for depth in range(self._depth):
                if depth:
                    np.minimum.at(costs, inner_targets, costs.take(inner_sources) + gaps)
                if len(runs):
                    costs[runs] = np.minimum.accumulate(costs.take(runs) - ramp) + ramp
            for earlier in reference.before[word]:
                if reference.after[earlier][-1] == word:
                    rows.pop(earlier, None)
        self._rows, self._columns, self._next = rows, columns, stop
        least = reduce(np.minimum, rows.values())
        return least, entering(least)


def _section_starts(graph: _Graph) -> list[int]:
    last_uses = {point: word for word, point in enumerate(graph.before) if point}
    changes = [0] * (len(graph.words) + 1)
    for point, word in last_uses.items():
        changes[min(point) + 1] += 1
        changes[word + 1] -= 1
    open_points = accumulate(changes[:-1])
    return list(accumulate((word if count == 1 else 0 for word, count in enumerate(open_points)), max))


def _runs(graph: _Graph, sections: list[int]) -> tuple[Positions, NDArray[np.int64], int]:
    """The words in runs inside alternations, their ramp, and the most runs in a row in one alternation.

    The ramp is the cost of inserting a run so far. It leaps between runs, so that none carries into the next.
    """
    follows = {n for n, earlier in enumerate(graph.before) if earlier == (n - 1,) and sections[n] < n}
    words = sorted(follows | {word - 1 for word in follows})
    ramp = np.cumsum([graph.gaps[n] if n in follows else 4 * _UNREACHED for n in words], dtype=np.int64)
    depths: list[int] = []
    for word, earlier in enumerate(graph.before):
        inner = [depths[source] for source in earlier if source >= sections[word]]
        depths.append(max(inner, default=0) + (word not in follows))
    return np.array(words, np.intp), ramp, max(depths)


def windows(reference: Network, hypothesis: Network, words: Sequence[ScliteWord]) -> list[range]:
    """For each row, the columns that a cheapest path may visit. Neither end ever moves left."""
    said, heard = (
        _Graph([words[ord(code)] for code in [*side.words, EDGE]], [*side.before, side.last])
        for side in (reference, hypothesis)
    )
    height, width = len(said.words), len(heard.words)
    # The most by which sclite's path can pass the least whole cost. Each @ adds at most twice its cost once
    # rounded, and all other rounding adds less than a half.
    slack = int(2 * NULL_GAP * sum(word.gap == NULL_GAP for word in said.words + heard.words) + 0.5)
    paths = _first_path(reference), _first_path(hypothesis)
    passed_by = height - 2 - len(paths[0]), width - 2 - len(paths[1])
    behind, ahead = plain.band(*paths, passed_by, _spare_words(said) + _spare_words(heard) + slack)
    steps = behind + ahead
    rows = max(_BLOCK_ROWS, height * min(steps, width) // _KEPT_CELLS)
    stops = [*range(1, height - 1, rows), height - 1]

    # At each stop: the least cost of all that follows the rows before it, in the columns a path can afford.
    matches, mirror, remaining = _matches(said, heard), heard.mirrored(), []
    backward = _Sweep(said.mirrored(), mirror, heard, {w: width - 1 - at[::-1] for w, at in matches.items()})
    jump = max(word - min(earlier) for word, earlier in enumerate(heard.before) if earlier)
    for later, stop in pairwise([height, *reversed(stops)]):
        # The cost after a word comes from the words that follow it, so those are filled too.
        left, right = max(stop - 1 - behind, 0), min(later + ahead + jump, width)
        rest = backward.advance(height - stop, range(width - right, width - left))[1][::-1]
        remaining.append((stop, rest, range(left, right)))
        # What a path has spent here, it cannot spend on steps aside further up. So the band narrows.
        aside, unspent = np.arange(left, right) - (stop - 1), steps - rest // int(GAP)
        behind, ahead = int((unspent - aside).max()) // 2 + 1, int((unspent + aside).max()) // 2 + 1

    # A block's window runs from where a path within `slack` can enter it to where one can leave it.
    forward, most = _Sweep(said, heard, mirror, matches), int(rest[0]) + slack
    found: list[range] = []
    left = right = spent = 0
    for stop, rest, known in reversed(remaining):
        columns = range(left, known.start + int(np.flatnonzero(rest <= most - spent)[-1]) + 1)
        so_far = forward.advance(stop, columns)[0]
        on_path = np.flatnonzero(so_far + _moved(rest, known, columns) <= most)
        right = max(right, left + int(on_path[-1]) + 1)
        found += [range(left, right)] * (stop - len(found))
        left, spent = left + int(on_path[0]), int(so_far[on_path].min())
    return found


def _spare_words(graph: _Graph) -> int:
    """The most words of the text that a path can pass by, or leave out for less than the usual cost."""
    return len(graph.words) - 2 - graph.least_sums([gap == GAP for gap in graph.gaps])[-1]


def _first_path(network: Network) -> str:
    codes, word = [], network.last[0]
    while word:
        codes.append(network.words[word])
        word = network.before[word][0]
    return "".join(reversed(codes))


def _matches(said: _Graph, heard: _Graph) -> Matches:
    places: dict[ScliteWord, list[int]] = defaultdict(list)
    for position, word in enumerate(heard.words[1:-1], 1):
        places[word].append(position)
    filed: dict[tuple[str, bool], list[ScliteWord]] = defaultdict(list)
    for word in places:
        for key in (word.spelling, *_ends(word)):
            filed[key, word.is_fragment].append(word)
    matches = {}
    for word in set(said.words):
        keys = [(word.spelling, False), *product(_ends(word), [True, False] if word.is_fragment else [True])]
        alike = {other for key in keys for other in filed[key] if not transcripts.pairing_cost(word, other)}
        matches[word] = np.array(sorted(place for other in alike for place in places[other]), np.intp)
    return matches


def _ends(word: ScliteWord) -> tuple[str, str]:
    """A fragment shares its first or its last letter with what it matches."""
    return word.spelling[:1] + "-", "-" + word.spelling[-1:]
