"""Looks for one test set in normalized training lines."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, islice, pairwise, repeat
from typing import Any, Literal, NamedTuple

from normwer.analysis.leakage.passages import Passage, PassageIndex, choose_anchors, most_edits
from normwer.analysis.leakage.templates import TemplateIndex, split_templated
from normwer.base.records import Record
from normwer.normalizers.profile import Profile
from normwer.scoring.coding import codes_for
from normwer.scoring.results import FORMAT
from normwer.signature import sign
from normwer.utterance import Utterance

SHORTEST = {"words": 5, "characters": 8}
"""A shorter text is inside some longer one by chance, so it counts only where it is a whole line."""
LONGEST = 80
"""A longer utterance is looked for in passages of at most this many units."""

_UNKNOWN = "\0"


class Leak(Record):
    """`file`, `place` (a line or an id) and `found` tell of the closest match."""

    id: str
    kind: Literal["exact", "near", "partial"]
    # The share of the utterance that was found, less its edits.
    similarity: float
    text: str
    file: str
    place: str
    found: str


class SetLeaks(Record):
    name: str
    signature: str
    utterances: int
    leaks: list[Leak]


@dataclass
class Leakage:
    sets: list[SetLeaks]
    training_lines: int
    similarity: float

    @property
    def leaks(self) -> list[Leak]:
        return [leak for each in self.sets for leak in each.leaks]

    def to_dict(self) -> dict[str, Any]:
        counts = {"training_lines": self.training_lines, "similarity": self.similarity}
        return {"format": FORMAT, **counts, "sets": [each.to_dict() for each in self.sets]}


class _Match(NamedTuple):
    edits: int
    file: str
    place: str
    text: str


class LeakSearch:
    """One test set. Each of its distinct units has a character, and all other units share one."""

    def __init__(
        self, utterances: list[Utterance], profile: Profile, similarity: float, shortest: int | None
    ) -> None:
        self.profile, self._ids = profile, [utterance.id for utterance in utterances]
        self._by_words = profile.conventions.unit == "words"
        self._texts = profile.normalize_all([utterance.text for utterance in utterances])
        units = list(map(self._units, self._texts))
        self._codes = codes_for(chain.from_iterable(units))
        self._parts = [_cut(self._coded(each)) for each in units]
        passages = dict.fromkeys(part for parts in self._parts for part in parts)
        shortest = shortest or SHORTEST[profile.conventions.unit]
        wanted = [
            Passage(part, most_edits(len(part), similarity) if len(part) >= shortest else -1)
            for part in passages
        ]
        self._short = {part for part in passages if len(part) < shortest}
        choose_anchors(wanted)
        templated, others = split_templated(wanted)
        self._indexes = TemplateIndex(templated), PassageIndex(others)
        self._matches: dict[str, _Match] = {}
        self._tail: list[tuple[Sequence[str], str]] = []

    def _units(self, text: str) -> Sequence[str]:
        return text.split() if self._by_words else text.replace(" ", "")

    def _coded(self, units: Iterable[str]) -> str:
        return "".join(map(self._codes.get, units, repeat(_UNKNOWN)))

    def _text(self, units: Iterable[str]) -> str:
        return (" " if self._by_words else "").join(units)

    def scan(self, file: str, texts: list[str], places: list[str], continues: bool) -> None:
        """A match may run over line ends, as a sentence does in a book, and so into the next batch."""
        tail = self._tail if continues else []
        lines = tail + list(zip(map(self._units, texts), places, strict=True))
        coded = [self._coded(units) for units, _ in lines]
        for (units, place), line in islice(zip(lines, coded, strict=True), len(tail), None):
            if line in self._short:
                self._short.remove(line)
                self._matches[line] = _Match(0, file, place, self._text(units))
        starts = list(accumulate(map(len, coded), initial=0))
        whole = "".join(coded)
        for passage, edits, start, end in chain.from_iterable(index.search(whole) for index in self._indexes):
            first, last = bisect_right(starts, start) - 1, bisect_right(starts, end - 1)
            found = (
                unit
                for (units, _), begins in zip(lines[first:last], starts[first:last], strict=True)
                for unit in units[max(start - begins, 0) : end - begins]
            )
            self._matches[passage.coded] = _Match(edits, file, lines[first][1], self._text(found))
        kept_from = max(starts[-1] - 2 * LONGEST, 0)
        self._tail = [
            (units[max(kept_from - begins, 0) :], place)
            for (units, place), begins in zip(lines, starts, strict=False)
            if units and begins + len(units) > kept_from
        ]

    def findings(self, name: str) -> SetLeaks:
        leaks = []
        for id, text, parts in zip(self._ids, self._texts, self._parts, strict=True):
            if found := [(part, self._matches[part]) for part in parts if part in self._matches]:
                share = sum(len(part) - match.edits for part, match in found) / sum(map(len, parts))
                kind: Any = "partial" if len(found) < len(parts) else "near" if share < 1 else "exact"
                _, best = min(found, key=lambda each: each[1].edits)
                leaks.append(
                    Leak(id, kind, share, self._text(self._units(text)), best.file, best.place, best.text)
                )
        return SetLeaks(name, str(sign(self.profile)), len(self._ids), leaks)


def _cut(coded: str) -> list[str]:
    count = -(-len(coded) // LONGEST)
    ends = [len(coded) * part // count for part in range(1, count + 1)]
    return [coded[start:end] for start, end in pairwise([0, *ends])]
