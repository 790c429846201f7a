"""A quick bound on what readings can gain in a window: the errors of each combination, none ruled out."""

from collections.abc import Sequence
from itertools import chain, compress, product, starmap

from rapidfuzz.distance.Levenshtein import distance

from normwer.scoring.readings.windows import GAP, Placed, Side

_MOST_COMBINATIONS = 300


class Combinations:
    """Nothing is known where they are too many to try, or where joins or codes can lower the count too.

    The least is then 0, and every reading may take part.
    """

    def __init__(self, said: Side, heard: Side, only_readings: bool) -> None:
        self._spans: list[Placed] = []
        self._readings: list[Sequence[str]] = []
        self._number = 1
        self._errors: list[int] = []
        if only_readings:
            ours, theirs = self._ways_to_read(said), self._ways_to_read(heard)
            if self._number <= _MOST_COMBINATIONS:
                self._errors = list(starmap(distance, product(ours, theirs)))
        self.least = min(self._errors) if self._errors else 0

    def _ways_to_read(self, side: Side) -> list[str]:
        """In the order of `product`, each span's default first."""
        ways, done, places = [""], 0, side.places
        for each in side.spans:
            if each.readings and self._number <= _MOST_COMBINATIONS:
                self._spans.append(each)
                self._readings.append(each.readings)
                self._number *= len(each.readings) + 1
                before, choices = places[done : each.start], (each.span.default, *each.readings)
                ways, done = [way + before + choice for way in ways for choice in choices], each.end
        if not done:
            return [side.words]
        return [(way + places[done:]).replace(GAP, "") for way in ways]

    def keep_readings(self, most: int) -> None:
        """Leave the spans only the readings that take part in a combination with at most so many errors."""
        if self._errors:
            # In the order of `_errors`, with None for a span's default.
            every = product(*[(None, *readings) for readings in self._readings])
            useful = set(chain.from_iterable(compress(every, map(most.__ge__, self._errors))))
            for each, readings in zip(self._spans, self._readings, strict=True):
                each.readings = list(filter(useful.__contains__, readings))
