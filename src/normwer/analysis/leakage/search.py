"""Looks for one test set in normalized training lines."""

from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import Any, Literal

from normwer.analysis.leakage.passages import Passage, PassageIndex, most_edits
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


class Leakage(Record):
    training_lines: int
    similarity: float
    sets: list[SetLeaks]

    @property
    def leaks(self) -> list[Leak]:
        return [leak for each in self.sets for leak in each.leaks]

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, **super().to_dict()}


class LeakSearch:
    """One test set. Each of its distinct units has a character, and all other units share one."""

    def __init__(
        self, utterances: list[Utterance], profile: Profile, similarity: float, shortest: int | None
    ) -> None:
        self.profile, self._ids = profile, [utterance.id for utterance in utterances]
        self._space = " " if profile.conventions.unit == "words" else ""
        self._said = list(map(self._units, profile.normalize_all([each.text for each in utterances])))
        self._codes = codes_for(chain.from_iterable(self._said))
        self._parts = [_cut(self._coded(units)) for units in self._said]
        parts = dict.fromkeys(chain.from_iterable(self._parts))
        shortest = shortest or SHORTEST[profile.conventions.unit]
        self._short = {part for part in parts if len(part) < shortest}
        wanted = [Passage(p, -1 if p in self._short else most_edits(len(p), similarity)) for p in parts]
        self._index = PassageIndex(wanted)
        # Each part's closest match: its edits, and then its file, place and text.
        self._matches: dict[str, tuple[int, str, str, str]] = {}
        # The last units that were scanned, and the place of each.
        self._tail: tuple[list[str], list[str]] = [], []

    def _units(self, text: str) -> Sequence[str]:
        return text.split() if self._space else text.replace(" ", "")

    def _coded(self, units: Iterable[str]) -> str:
        return "".join(map(self._codes.get, units, repeat(_UNKNOWN)))

    def scan(self, file: str, texts: list[str], places: list[str], continues: bool) -> None:
        """A match may run over line ends, as a sentence does in a book, and so into the next batch."""
        units, where = self._tail if continues else ([], [])
        lines = [self._coded(units)]
        for own, place in zip(map(self._units, texts), places, strict=True):
            units += own
            where += [place] * len(own)
            lines.append(line := self._coded(own))
            if line in self._short:
                self._short.remove(line)
                self._matches[line] = 0, file, place, self._space.join(own)
        for passage, edits, start, end in self._index.search("".join(lines)):
            self._matches[passage.coded] = edits, file, where[start], self._space.join(units[start:end])
        self._tail = units[-2 * LONGEST :], where[-2 * LONGEST :]

    def findings(self, name: str) -> SetLeaks:
        leaks = []
        for id, units, parts in zip(self._ids, self._said, self._parts, strict=True):
            if found := [part for part in parts if part in self._matches]:
                matches = [self._matches[part] for part in found]
                share = (sum(map(len, found)) - sum(edits for edits, *_ in matches)) / len(units)
                kind: Any = "partial" if len(found) < len(parts) else "near" if share < 1 else "exact"
                closest = min(matches, key=lambda match: match[0])[1:]
                leaks.append(Leak(id, kind, share, self._space.join(units), *closest))
        return SetLeaks(name, str(sign(self.profile)), len(self._ids), leaks)


def _cut(coded: str) -> list[str]:
    count = -(-len(coded) // LONGEST)
    return [coded[len(coded) * part // count : len(coded) * (part + 1) // count] for part in range(count)]
