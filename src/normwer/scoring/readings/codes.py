"""The rewrites that compare codes digit by digit, however either side groups them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from rapidfuzz.distance.Levenshtein import distance

from normwer.normalizers.engine.marks import Span
from normwer.normalizers.engine.normalizer import Normalizer
from normwer.scoring.coding import Coded, Vocabulary
from normwer.scoring.readings.windows import Rewrite, Side

_DIGITS = "0123456789"
# The groups in which people say codes: single digits, pairs, and three alike ("triple five").
_GROUPS = [*_DIGITS, *map("".join, product(_DIGITS, repeat=2)), *(digit * 3 for digit in _DIGITS)]
# Two numbers that are spelled out are far more often an estimate: "two three days".
_SHORTEST_SPELLED = 3


@dataclass
class _Code:
    """One group of digits or several in a row, each written as a code may be, or spelled out."""

    start: int
    end: int
    digits: str
    is_written: bool


class Codes:
    """The words for digits are whatever the profile makes of them, so the scorer knows no language."""

    def __init__(self, normalizer: Normalizer, vocabulary: Vocabulary) -> None:
        self._normalizer, self._code_texts = normalizer, vocabulary.code_texts

    @cached_property
    def _names(self) -> dict[int, Coded]:
        """A table for `str.translate`, from each digit to its default words."""
        names = self._code_texts(self._normalizer.normalize(_DIGITS))
        return dict(zip(map(ord, _DIGITS), names, strict=True))

    @cached_property
    def _groups(self) -> dict[str, str]:
        """The digits that words stand for. The shortest group wins: "five" is 5, and not 05."""
        found: dict[str, str] = {}
        for group, pieces in zip(_GROUPS, self._normalizer.pieces_of_all(_GROUPS), strict=True):
            if len(pieces) == 1 and isinstance(span := pieces[0], Span):
                for words in self._code_texts([span.text, *(span.readings or ())]):
                    found.setdefault(words, group)
        return found

    @cached_property
    def _longest(self) -> dict[str, int]:
        """How many words a group may have, by its first."""
        return {words[:1]: len(words) for words in sorted(self._groups, key=len)}

    def reads_like(self, other: "Codes") -> bool:
        """For two whose vocabularies agree."""
        return self._names == other._names and self._groups == other._groups

    def rewrites(self, said: Side, heard: Side, shortest: int = 1) -> list[Rewrite]:
        """Those of `shortest` digits or more that gain, and in which at least half of them are right."""
        found: list[Rewrite] = []
        if not (self._may_face_digits(said, heard) or self._may_face_digits(heard, said)):
            return found
        in_heard = self._codes_in(heard, shortest)
        for ours, theirs in product(in_heard and self._codes_in(said, shortest), in_heard):
            if ours.is_written or theirs.is_written:
                meant, taken = ours.digits.translate(self._names), theirs.digits.translate(self._names)
                errors, places = distance(meant, taken), (ours.start, ours.end, theirs.start, theirs.end)
                if 2 * errors <= max(len(meant), len(taken)) and errors < distance(
                    said.words_at(*places[:2]), heard.words_at(*places[2:])
                ):
                    found.append(Rewrite(*places, meant, taken, errors))
        return found

    def _may_face_digits(self, own: Side, other: Side) -> bool:
        for each in own.spans:
            if each.span.digits:
                return not self._longest.keys().isdisjoint(other.words)
        return False

    def _codes_in(self, side: Side, shortest: int) -> list[_Code]:
        codes: list[_Code] = []
        for group in self._groups_in(side):
            if codes and codes[-1].end == group.start:
                codes[-1].end = group.end
                codes[-1].digits += group.digits
                codes[-1].is_written |= group.is_written
            else:
                codes.append(group)
        spelled = max(shortest, _SHORTEST_SPELLED)
        return [code for code in codes if len(code.digits) >= (shortest if code.is_written else spelled)]

    def _groups_in(self, side: Side) -> Iterator[_Code]:
        done = 0
        for each in side.spans:
            if each.span.written:
                yield from self._spelled_groups(side.places, done, each.start)
                if each.span.digits is not None:
                    yield _Code(each.start, each.end, each.span.digits, is_written=True)
                done = each.end
        yield from self._spelled_groups(side.places, done, len(side.places))

    def _spelled_groups(self, places: str, start: int, stop: int) -> Iterator[_Code]:
        """At each place, the longest."""
        while start < stop:
            end = start + self._longest.get(places[start], 0)
            while end > start and (end > stop or places[start:end] not in self._groups):
                end -= 1
            if end > start:
                yield _Code(start, end, self._groups[places[start:end]], is_written=False)
            start = end if end > start else start + 1
