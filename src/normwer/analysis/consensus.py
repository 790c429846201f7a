"""The places where all systems agree against the reference, which is then probably wrong.

Systems agree on an edit of the reference if it brings the reference closer to each of them by its whole
cost. That holds wherever an alignment happened to put the edit, and whatever errors stand beside it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import log
from typing import NamedTuple

from rapidfuzz.distance.Levenshtein import distance

from normwer.analysis.errors import select
from normwer.analysis.stretches import Stretch, error_stretches
from normwer.base.collector import collector_paused
from normwer.base.errors import InputError
from normwer.base.records import PlainData
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.alignment.distance import matching_blocks
from normwer.scoring.results import Scores

Tokens = tuple[str, ...]

# How far apart two alignments may put the same edit, as they do among repeated words.
_REACH = 4
# A window is searched in pieces of this size, so that time grows no faster than the text.
_PIECE = 128
_CONTEXT = {"words": 4, "mixed": 6, "characters": 10}
# Words that all systems heard say most. Recognizers drop words, and above all repeated ones, by design.
_RANKS = {"substituted": 0, "inserted": 0, "deleted": 1, "repeated": 2}


class Agreement(PlainData):
    """`kind` is substituted, inserted, deleted, or repeated where only a repetition is in dispute."""

    id: str
    kind: str
    # Where it starts among the reference's units.
    position: int
    reference: str
    agreed: str
    # The reference on each side of it.
    before: str
    after: str
    # How many systems had a hypothesis for this utterance.
    votes: int


class _Place(NamedTuple):
    start: int
    end: int
    agreed: Tokens
    # Whether each neighbour was heard by some system. If not, it may be a piece of a larger error.
    stands_alone: bool


def find_consensus(result: Scores, top: int | None, ids: str | Sequence[str]) -> list[Agreement]:
    """The most telling first: by kind, and then by how rare the words are."""
    result.require_pairs()
    if len(result.systems) < 2:
        raise InputError("a consensus needs two or more systems, and here is only one")
    if top is not None and top < 0:
        raise InputError(f"top is a number of places, not {top}")
    found: list[tuple[Agreement, _Place, Tokens]] = []
    frequencies = Counter[str]()
    with collector_paused():
        for pairs in _voters(result, ids):
            said, heard = map(tuple, pairs[0].units)
            frequencies.update(said + heard)
            if len(pairs) > 1 and all(pair.counts.errors for pair in pairs):
                for place in _places(said, pairs):
                    words = place.agreed or said[place.start : place.end]
                    found.append((_described(place, said, pairs), place, words))
    total = frequencies.total()

    def order(entry: tuple[Agreement, _Place, Tokens]) -> tuple[int, bool, float]:
        agreement, place, words = entry
        surprise = sum(log(total / max(frequencies[word], 1)) for word in set(words))
        return _RANKS[agreement.kind], not place.stands_alone, -surprise * agreement.votes

    return [agreement for agreement, _, _ in sorted(found, key=order)[:top]]


def _voters(result: Scores, ids: str | Sequence[str]) -> Iterable[list[Pair]]:
    """Each utterance's pairs, less those whose hypothesis is missing."""
    rows = defaultdict[tuple[str, int], list[Pair]](list)
    for system in result.systems:
        missing, seen = set(system.missing), Counter[str]()
        for pair in select(system.pairs, False, None, ids):
            # A stream's id ends in the system's own name for the speaker, or in "=-" if it has none.
            name = pair.id.rpartition("=")[0] or pair.id
            is_missing = pair.id in missing or (pair.id.endswith("=-") and not pair.hypothesis.text)
            # Shards may repeat an id.
            seen[name] += 1
            if not is_missing:
                rows[name, seen[name]].append(pair)
    return rows.values()


class _Vote:
    """One system's hypothesis, laid along a reference."""

    def __init__(self, said: Tokens, pair: Pair) -> None:
        own, self.heard = map(tuple, pair.units)
        # Where it was scored against another reference, or another choice of { a / b }.
        self.other_wording = [] if own == said else list(_differences(said, own))
        self.errors = list(
            error_stretches(pair.operations) if own == said else _differences(said, self.heard)
        )
        steps = [1] * len(said) + [0]
        for i, i_end, j, j_end in self.errors:
            if (surplus := (j_end - j) - (i_end - i)) > 0:
                steps[max(i_end - 1, i)] += surplus
            else:
                steps[i_end + surplus : i_end] = [0] * -surplus
        self._starts = list(accumulate(steps, initial=0))

    def facing(self, start: int, end: int) -> Tokens:
        """What it has for a part of the reference. The place after the last token counts as one more."""
        return self.heard[self._starts[max(start, 0)] : self._starts[min(end, len(self._starts) - 1)]]

    def near_errors(self) -> int:
        """A bit for each place in the reference."""
        bits = bytearray(b"0" * (len(self._starts) - 1))
        for i, i_end, _, _ in self.errors:
            start, end = max(i - _REACH, 0), min(i_end + _REACH + 1, len(bits))
            bits[start:end] = b"1" * (end - start)
        return int(bits, 2)


def _places(said: Tokens, pairs: list[Pair]) -> Iterator[_Place]:
    votes = [_Vote(said, pair) for pair in pairs]
    disputed = {at for vote in votes for each in vote.other_wording for at in range(each.i, each.i_end + 1)}
    near = -1
    for vote in votes:
        near &= vote.near_errors()
    for window in re.finditer("1+", f"{near:0{len(said) + 1}b}"):
        first, last = window.span()
        agreed: list[str] = []
        for start, end in pairwise([*range(first, last, _PIECE), last]):
            agreed += _agreed_text(said[start:end], {vote.facing(start, end) for vote in votes})
        for i, i_end, j, j_end in _differences(said[first:last], agreed):
            start, end = first + i, first + i_end
            stands_alone = _neighbours_were_heard(said, start, end, votes)
            # Two words misheard as one lack a word, but nobody left it out.
            is_sound = stands_alone or (i < i_end and j < j_end)
            if is_sound and disputed.isdisjoint(range(start, max(end, start + 1))):
                yield _Place(start, end, tuple(agreed[j:j_end]), stands_alone)


def _agreed_text(text: Tokens, heard: set[Tokens]) -> Tokens:
    """The reference `text` with every edit that all the hypotheses support."""
    if len(heard) == 1:
        return heard.pop()
    ranked = sorted((distance(text, each), each) for each in heard)
    # How much closer the text has come to each of them.
    gained = 0
    for _, guide in ranked:
        if gained == ranked[0][0]:
            break
        # From the right, so that an edit does not move those that are still to be tried.
        edits = list(_differences(text, guide))
        while edits:
            i, i_end, j, j_end = edit = edits.pop()
            cost, edited = max(i_end - i, j_end - j), text[:i] + guide[j:j_end] + text[i_end:]
            if all(distance(edited, each) == errors - gained - cost for errors, each in ranked):
                text, gained = edited, gained + cost
            elif cost > 1:
                edits += _halves(edit, cost // 2)
    return text


def _halves(edit: Stretch, size: int) -> tuple[Stretch, Stretch]:
    i, j = min(edit.i + size, edit.i_end), min(edit.j + size, edit.j_end)
    return Stretch(edit.i, i, edit.j, j), Stretch(i, edit.i_end, j, edit.j_end)


def _differences(ours: Sequence[str], theirs: Sequence[str]) -> Iterator[Stretch]:
    i = j = 0
    for block in matching_blocks(ours, theirs):
        if block.a > i or block.b > j:
            yield Stretch(i, block.a, j, block.b)
        i, j = block.a + block.size, block.b + block.size


def _neighbours_were_heard(said: Tokens, start: int, end: int, votes: list[_Vote]) -> bool:
    neighbours = said[max(start - 1, 0) : start] + said[end : end + 1]
    return all(
        any(word in vote.facing(start - _REACH, end + _REACH) for vote in votes) for word in neighbours
    )


def _described(place: _Place, said: Tokens, pairs: list[Pair]) -> Agreement:
    start, end, agreed, _ = place
    unit = pairs[0].batch.unit
    join, context = ("" if unit == "characters" else " ").join, _CONTEXT[unit]
    texts = said[start:end], agreed, said[max(start - context, 0) : start], said[end : end + context]
    reference, other, before, after = map(join, texts)
    return Agreement(pairs[0].id, _kind(place, said), start, reference, other, before, after, len(pairs))


def _kind(place: _Place, said: Tokens) -> str:
    start, end, agreed, _ = place
    if agreed and start < end:
        return "substituted"
    words = agreed or said[start:end]
    # Every word of a stutter or a new start comes again right beside it.
    beside = said[max(start - len(words), 0) : start], said[end : end + len(words)]
    if any(set(words) <= set(side) for side in beside):
        return "repeated"
    return "inserted" if agreed else "deleted"
