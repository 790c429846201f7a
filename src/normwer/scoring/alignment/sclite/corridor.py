"""The part of a large table through which sclite's path is proved to run.

One sweep finds the cost from each of some evenly spaced rows to the end, and another the cost from the start.
A cheapest path can cross such a row only where the two add up to the least total. In a sweep @ is free, so
costs are whole numbers and a row can be added up in any order.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from normwer.scoring.alignment.sclite import plain
from normwer.scoring.alignment.sclite.transcripts import (
    GAP,
    NULL_GAP,
    SUBSTITUTION,
    Network,
    ScliteWord,
    pairing_cost,
)
from normwer.scoring.coding import EDGE

_BLOCK_ROWS = 16
# Blocks grow where the rows between them would hold more than this.
_KEPT_CELLS = 1 << 25
# Above any cost, and small enough that a few of them add up in 32 bits.
_UNREACHED = 1 << 28

Costs = NDArray[np.int32]
Positions = NDArray[np.intp]


class _Graph:
    """A network between a start and an end, which cost nothing, so that it works the same way backwards."""

    def __init__(self, coded: str, gaps: list[int], before: Sequence[tuple[int, ...]]) -> None:
        self.coded, self.gaps, self.before = coded, gaps, before

    def __len__(self) -> int:
        return len(self.coded)

    @cached_property
    def after(self) -> list[list[int]]:
        after: list[list[int]] = [[] for _ in self.before]
        for position, earlier in enumerate(self.before):
            for source in earlier:
                after[source].append(position)
        return after

    def mirrored(self) -> "_Graph":
        end = len(self) - 1
        before = [tuple(end - position for position in later) for later in reversed(self.after)]
        return _Graph(self.coded[::-1], self.gaps[::-1], before)


def _cheapest_totals(before: Sequence[tuple[int, ...]], costs: Sequence[int]) -> list[int]:
    """For each word, the least sum of costs on a way from the start to it."""
    totals = [0]
    for earlier, cost in zip(before[1:], costs[1:], strict=True):
        totals.append(min(map(totals.__getitem__, earlier)) + cost)
    return totals


class _CostRow(NamedTuple):
    """The costs of the columns from `left` on."""

    left: int
    costs: Costs

    def over(self, columns: range) -> Costs:
        if (self.left, len(self.costs)) == (columns.start, len(columns)):
            return self.costs
        costs = np.full(len(columns), _UNREACHED, np.int32)
        shared = self.costs[max(columns.start - self.left, 0) : max(columns.stop - self.left, 0)]
        start = max(self.left - columns.start, 0)
        costs[start : start + len(shared)] = shared
        return costs


class _Links(NamedTuple):
    """Steps from one hypothesis word to another, in the order of their targets."""

    sources: Positions
    targets: Positions

    @classmethod
    def into(cls, targets: Sequence[int], graph: _Graph) -> "_Links":
        pairs = [(source, target) for target in targets for source in graph.before[target]]
        return cls(*np.array(pairs, np.intp).reshape(-1, 2).T.copy())

    def within(self, columns: range) -> "_Links":
        near = slice(*self.targets.searchsorted((columns.start, columns.stop)))
        sources, targets = self.sources[near] - columns.start, self.targets[near] - columns.start
        return _Links(sources[sources >= 0], targets[sources >= 0])


class _Stage(NamedTuple):
    """Runs of words inside alternations, none of which leads to another in the same alternation."""

    entries: _Links
    words: Positions
    # The cost of inserting each run so far. It leaps between runs, so that none carries into the next.
    ramp: NDArray[np.int64]

    def within(self, columns: range) -> "_Stage":
        near = slice(*self.words.searchsorted((columns.start, columns.stop)))
        return _Stage(self.entries.within(columns), self.words[near] - columns.start, self.ramp[near])


class _Hypothesis:
    """What insertions cost. A section is a word or a whole alternation: every path enters it at one point."""

    def __init__(self, graph: _Graph, mirror: _Graph) -> None:
        self.gaps = np.array(graph.gaps, np.int32)
        from_start = np.array(_cheapest_totals(graph.before, graph.gaps), np.int32)
        self.to_end = np.array(_cheapest_totals(mirror.before, mirror.gaps)[::-1], np.int32) - self.gaps
        # Inserting from word k to word j of a later section costs to_end[k] + onward[j].
        self.onward = from_start - from_start[-1]
        sections = _section_starts(graph)
        self.sections = np.array(sections, np.intp)
        branching = [word for word, earlier in enumerate(graph.before) if earlier != (word - 1,)]
        self.branching, self.branches = np.array(branching, np.intp), _Links.into(branching, graph)
        self.stages = _stages(graph, sections)


def _section_starts(graph: _Graph) -> list[int]:
    last_uses = {point: word for word, point in enumerate(graph.before) if point}
    changes = [0] * (len(graph) + 1)
    for point, word in last_uses.items():
        changes[min(point) + 1] += 1
        changes[word + 1] -= 1
    open_points = accumulate(changes[:-1])
    return list(accumulate((word if count == 1 else 0 for word, count in enumerate(open_points)), max))


def _stages(graph: _Graph, sections: list[int]) -> list[_Stage]:
    runs: list[list[int]] = []
    depths: list[int] = []
    for word, earlier in enumerate(graph.before):
        inner = [depths[source] for source in earlier if source >= sections[word]]
        if inner and earlier == (word - 1,):
            runs[-1].append(word)
            depths.append(inner[0])
        else:
            runs.append([word])
            depths.append(max(inner, default=-1) + 1)
    by_depth: dict[int, list[list[int]]] = {}
    for run in runs:
        if len(run) > 1 or depths[run[0]]:
            by_depth.setdefault(depths[run[0]], []).append(run)
    stages = []
    for depth, own in sorted(by_depth.items()):
        words = [word for run in own for word in run]
        steps = [4 * _UNREACHED if word == run[0] else graph.gaps[word] for run in own for word in run]
        entries = _Links.into([run[0] for run in own] if depth else [], graph)
        stages.append(_Stage(entries, np.array(words, np.intp), np.cumsum(steps, dtype=np.int64)))
    return stages


class _Band:
    """The moves along the hypothesis, within some columns."""

    def __init__(self, hypothesis: _Hypothesis, columns: range) -> None:
        own = slice(columns.start, columns.stop)
        self._gaps, self._to_end = hypothesis.gaps[own], hypothesis.to_end[own]
        self._onward = hypothesis.onward[own]
        self._sections = np.maximum(hypothesis.sections[own] - columns.start, 0)
        near = slice(*hypothesis.branching.searchsorted((columns.start, columns.stop)))
        self._branching = hypothesis.branching[near] - columns.start
        self._branches = hypothesis.branches.within(columns)
        stages = (stage.within(columns) for stage in hypothesis.stages)
        self._stages = [stage for stage in stages if len(stage.words)]
        self._leaving = np.full(len(columns) + 1, _UNREACHED, np.int32)

    def entering(self, costs: Costs) -> Costs:
        """For each word, the least cost among the words just before it."""
        entered = np.empty_like(costs)
        entered[0], entered[1:] = _UNREACHED, costs[:-1]
        if len(self._branching):
            entered[self._branching] = _UNREACHED
            np.minimum.at(entered, self._branches.targets, costs[self._branches.sources])
        return entered

    def insert(self, costs: Costs) -> None:
        """Lower each cost to what insertions from an earlier column give."""
        np.minimum.accumulate(costs + self._to_end, out=self._leaving[1:])
        np.minimum(costs, self._leaving.take(self._sections) + self._onward, out=costs)
        for (sources, targets), words, ramp in self._stages:
            if len(sources):
                np.minimum.at(costs, targets, costs[sources] + self._gaps[targets])
            costs[words] = np.minimum.accumulate(costs[words] - ramp) + ramp


class _Sweep:
    """`matches` gives, for each reference word's code, the hypothesis positions that match it, in order."""

    def __init__(
        self, reference: _Graph, hypothesis: _Graph, mirror: _Graph, matches: Mapping[str, Positions]
    ) -> None:
        self._reference, self._matches = reference, matches
        self._hypothesis = _Hypothesis(hypothesis, mirror)
        # Only the rows from which a later word can be reached.
        self._rows = {0: _CostRow(0, self._hypothesis.onward + self._hypothesis.to_end[0])}
        self._next = 1

    def advance(self, stop: int, columns: range) -> tuple[_CostRow, _CostRow]:
        """Fill these columns of the rows before `stop`.

        Gives the least costs with which a path leaves those rows: after each hypothesis word, and before it.
        """
        band, reference, rows = _Band(self._hypothesis, columns), self._reference, self._rows
        edges, substitution = np.array((columns.start, columns.stop)), int(SUBSTITUTION)
        for word in range(self._next, stop):
            before = reference.before[word]
            above = _least([rows[earlier] for earlier in before], columns)
            costs = band.entering(above)
            places = self._matches[reference.coded[word]]
            first, last = places.searchsorted(edges).tolist()
            if first < last:
                costs[places[first:last] - columns.start] -= substitution
            costs += substitution
            np.minimum(costs, above + reference.gaps[word], out=costs)
            band.insert(costs)
            rows[word] = _CostRow(columns.start, costs)
            for earlier in before:
                if reference.after[earlier][-1] == word:
                    rows.pop(earlier, None)
        self._next = stop
        leaving = _least(list(rows.values()), columns)
        return _CostRow(columns.start, leaving), _CostRow(columns.start, band.entering(leaving))


def _least(rows: list[_CostRow], columns: range) -> Costs:
    costs = rows[0].over(columns)
    for row in rows[1:]:
        costs = np.minimum(costs, row.over(columns))
    return costs


def windows(reference: Network, hypothesis: Network, words: Sequence[ScliteWord]) -> list[range]:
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
    backward = _Sweep(said.mirrored(), mirror, heard, mirrored_matches)
    remaining = _costs_to_end(backward, stops, width, band, hypothesis.widest_jump)
    crossings = _crossings(_Sweep(said, heard, mirror, matches), remaining, slack)

    found, right = [range(crossings[0].stop)], crossings[0].stop
    for (top, bottom), (above, below) in zip(pairwise(stops), pairwise(crossings), strict=True):
        right = max(right, below.stop)
        found += [range(above.start, right)] * (bottom - top)
    return found


def _costs_to_end(
    backward: _Sweep, stops: list[int], width: int, band: tuple[int, int], jump: int
) -> dict[int, _CostRow]:
    """By stop: the least cost of all that follows the rows before it, in the columns a path can afford."""
    height, steps = stops[-1] + 1, sum(band)
    behind, ahead = band
    remaining = {}
    for stop, later in reversed(list(pairwise([*stops, height]))):
        # The cost after a word comes from the words that follow it, so those are filled too.
        left, right = max(stop - 1 - behind, 0), min(later + ahead + jump, width)
        costs = backward.advance(height - stop, range(width - right, width - left))[1].costs[::-1]
        remaining[stop] = _CostRow(left, costs)
        # What a path has spent here, it cannot spend on steps aside further up. So the band narrows.
        aside, unspent = np.arange(left, right) - (stop - 1), steps - costs // int(GAP)
        behind, ahead = int((unspent - aside).max()) // 2 + 1, int((unspent + aside).max()) // 2 + 1
    return remaining


def _crossings(forward: _Sweep, remaining: dict[int, _CostRow], slack: int) -> list[range]:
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


def _graph(network: Network, words: Sequence[ScliteWord]) -> _Graph:
    gaps = [int(words[ord(code)].gap) for code in network.coded[1:]]
    return _Graph(network.coded + EDGE, [0, *gaps, 0], [*network.before, network.last])


def _rounding_slack(coded: str, words: Sequence[ScliteWord]) -> int:
    """The most by which sclite's path can pass the least whole cost.

    Each @ adds at most twice its cost once rounded, and all other rounding adds less than a half.
    """
    return int(2 * NULL_GAP * sum(words[ord(code)].gap == NULL_GAP for code in coded) + 0.5)


def _spare_words(graph: _Graph) -> int:
    """The most words of the text that a path can pass by, or leave out for less than the usual cost."""
    return len(graph) - 2 - _cheapest_totals(graph.before, [gap == GAP for gap in graph.gaps])[-1]


def _first_path(network: Network) -> str:
    codes, word = [], network.last[0]
    while word:
        codes.append(network.coded[word])
        word = network.before[word][0]
    return "".join(reversed(codes))


def _matches(said: _Graph, heard: _Graph, words: Sequence[ScliteWord]) -> dict[str, Positions]:
    places: dict[ScliteWord, list[int]] = defaultdict(list)
    for position, code in enumerate(heard.coded[1:-1], 1):
        places[words[ord(code)]].append(position)
    # A fragment shares its first or its last letter with what it matches.
    whole: dict[str, list[ScliteWord]] = defaultdict(list)
    by_end: dict[tuple[int, str], list[ScliteWord]] = defaultdict(list)
    fragments: dict[tuple[int, str], list[ScliteWord]] = defaultdict(list)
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


def _ends(word: ScliteWord) -> tuple[tuple[int, str], ...]:
    return (0, word.spelling[:1]), (-1, word.spelling[-1:])
