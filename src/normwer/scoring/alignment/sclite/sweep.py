"""The least cost of aligning the beginnings of two networks, a row at a time.

Here @ is free, so costs are whole numbers and a row can be added up in any order.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from normwer.scoring.alignment.sclite.words import SUBSTITUTION

Costs = NDArray[np.int32]
Positions = NDArray[np.intp]

# Above any cost, and small enough that a few of them add up in 32 bits.
UNREACHED = 1 << 28


class Graph:
    """A network between a start and an end, which cost nothing, so that it reads the same way backwards."""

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

    def mirrored(self) -> "Graph":
        end = len(self) - 1
        before = [tuple(end - position for position in later) for later in reversed(self.after)]
        return Graph(self.coded[::-1], self.gaps[::-1], before)


def cheapest_totals(before: Sequence[tuple[int, ...]], costs: Sequence[int]) -> list[int]:
    """For each word, the least sum of costs on a way from the start to it."""
    totals = [0]
    for earlier, cost in zip(before[1:], costs[1:], strict=True):
        totals.append(min(map(totals.__getitem__, earlier)) + cost)
    return totals


class Row(NamedTuple):
    """The costs of the columns from `left` on."""

    left: int
    costs: Costs

    def over(self, columns: range) -> Costs:
        if (self.left, len(self.costs)) == (columns.start, len(columns)):
            return self.costs
        costs = np.full(len(columns), UNREACHED, np.int32)
        shared = self.costs[max(columns.start - self.left, 0) : max(columns.stop - self.left, 0)]
        start = max(self.left - columns.start, 0)
        costs[start : start + len(shared)] = shared
        return costs


class _Links(NamedTuple):
    """Steps from one hypothesis word to another, in the order of their targets."""

    sources: Positions
    targets: Positions

    @classmethod
    def into(cls, targets: Sequence[int], graph: Graph) -> "_Links":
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

    def __init__(self, graph: Graph, mirror: Graph) -> None:
        self.gaps = np.array(graph.gaps, np.int32)
        from_start = np.array(cheapest_totals(graph.before, graph.gaps), np.int32)
        self.to_end = np.array(cheapest_totals(mirror.before, mirror.gaps)[::-1], np.int32) - self.gaps
        # Inserting from word k to word j of a later section costs to_end[k] + onward[j].
        self.onward = from_start - from_start[-1]
        sections = _section_starts(graph)
        self.sections = np.array(sections, np.intp)
        branching = [word for word, earlier in enumerate(graph.before) if earlier != (word - 1,)]
        self.branching, self.branches = np.array(branching, np.intp), _Links.into(branching, graph)
        self.stages = _stages(graph, sections)


def _section_starts(graph: Graph) -> list[int]:
    last_uses = {point: word for word, point in enumerate(graph.before) if point}
    changes = [0] * (len(graph) + 1)
    for point, word in last_uses.items():
        changes[min(point) + 1] += 1
        changes[word + 1] -= 1
    open_points = accumulate(changes[:-1])
    return list(accumulate((word if count == 1 else 0 for word, count in enumerate(open_points)), max))


def _stages(graph: Graph, sections: list[int]) -> list[_Stage]:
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
        steps = [4 * UNREACHED if word == run[0] else graph.gaps[word] for run in own for word in run]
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
        self._leaving = np.full(len(columns) + 1, UNREACHED, np.int32)

    def entering(self, costs: Costs) -> Costs:
        """For each word, the least cost among the words just before it."""
        entered = np.empty_like(costs)
        entered[0], entered[1:] = UNREACHED, costs[:-1]
        if len(self._branching):
            entered[self._branching] = UNREACHED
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


class Sweep:
    """`matches` gives, for each reference word's code, the hypothesis positions that match it, in order."""

    def __init__(
        self, reference: Graph, hypothesis: Graph, mirror: Graph, matches: Mapping[str, Positions]
    ) -> None:
        self._reference, self._matches = reference, matches
        self._hypothesis = _Hypothesis(hypothesis, mirror)
        # Only the rows from which a later word can be reached.
        self._rows = {0: Row(0, self._hypothesis.onward + self._hypothesis.to_end[0])}
        self._next = 1

    def advance(self, stop: int, columns: range) -> tuple[Row, Row]:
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
            rows[word] = Row(columns.start, costs)
            for earlier in before:
                if reference.after[earlier][-1] == word:
                    rows.pop(earlier, None)
        self._next = stop
        leaving = _least(list(rows.values()), columns)
        return Row(columns.start, leaving), Row(columns.start, band.entering(leaving))


def _least(rows: list[Row], columns: range) -> Costs:
    costs = rows[0].over(columns)
    for row in rows[1:]:
        costs = np.minimum(costs, row.over(columns))
    return costs
