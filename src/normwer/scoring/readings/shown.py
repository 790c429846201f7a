"""Which readings the other side of a window shows well enough for a near miss to count.

At most half of a reference's reading may be wrong, while a hypothesis may take any of its own. A reading of
one word, on either side, is shown by a word that has most of its letters, or by any word if the two are all
that the window holds. A reading in another language needs one of its words on the other side.
"""

from functools import cache

from rapidfuzz.distance.Indel import normalized_similarity

from normwer.scoring.coding import CodedSpan, Vocabulary
from normwer.scoring.readings.windows import Placed, Side

# For each reading of one word.
_MOST_REMEMBERED = 500


def errors_allowed(reading: str, most: int, is_reference: bool) -> int:
    allowed = 1 if len(reading) == 1 else len(reading) // 2 if is_reference else most
    return allowed if allowed < most else most


def look_alike(word: str, other: str) -> bool:
    """Whether they have most of their letters in common."""
    return normalized_similarity(word, other) > 0.5


def _without_unshown_foreign(own: Placed, other: Side) -> list[str]:
    words = set(other.words)
    return [each for each in own.readings if each not in own.span.foreign or not words.isdisjoint(each)]


class _LookAlikes(dict[str, bool]):
    """For each code, whether its word looks like one given word."""

    def __init__(self, vocabulary: Vocabulary, code: str) -> None:
        self._vocabulary, self._word = vocabulary, vocabulary.word(code)

    def __missing__(self, code: str) -> bool:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        is_alike = self[code] = look_alike(self._word, self._vocabulary.word(code))
        return is_alike


class Evidence:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._look_alikes = cache(lambda code: _LookAlikes(vocabulary, code))

    def shows(self, facing: str, reading: str, is_alone: bool) -> bool:
        """For a near miss with no more errors than are allowed."""
        return len(reading) != 1 or (len(facing) == 1 and (is_alone or self._look_alikes(reading)[facing]))

    def choose_readings(self, said: Side, heard: Side, most: int) -> bool:
        """Give each span the readings that could leave at most `most` errors. Say whether there are any."""
        found, is_alone = False, said.is_one_item and heard.is_one_item
        for own, other in (said, heard), (heard, said):
            if own.spans:
                words = set(other.words)
                for each in other.spans:
                    if each.is_disputed:
                        words.update(each.span.other_words)
                for each in own.spans:
                    if each.is_disputed:
                        each.readings = self._in_question(each.span, words, most, own is said, is_alone)
                        if each.span.foreign:
                            each.readings = _without_unshown_foreign(each, other)
                        found = found or bool(each.readings)
        return found

    def _in_question(
        self, span: CodedSpan, words: set[str], most: int, is_reference: bool, is_alone: bool
    ) -> list[str]:
        """`words` are all that the other side may be read as."""
        found: list[str] = []
        for reading in () if words.isdisjoint(span.other_words) else span.readings:
            if not words.isdisjoint(reading):
                missing = len(reading) - sum(map(words.__contains__, reading))
                if not missing or missing <= errors_allowed(reading, most, is_reference):
                    found.append(reading)
        # A reading that shares no word with the other side can gain only by being short.
        for reading in span.short_readings:
            if len(reading) == 1:
                is_possible = is_alone or any(map(self._look_alikes(reading).__getitem__, words))
            else:
                is_possible = not (reading and is_reference)
            if is_possible and len(reading) <= most and reading not in found:
                found.append(reading)
        return found
