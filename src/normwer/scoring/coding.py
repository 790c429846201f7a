"""Writes each word as one character, so that an utterance is a short string that rapidfuzz aligns fast."""

import re
from collections.abc import Iterable, Sequence
from itertools import repeat, takewhile
from typing import NamedTuple

from normwer.base.errors import LimitError
from normwer.normalizers.engine.islands import END
from normwer.normalizers.engine.normalizer import (
    LINE_END,
    MEMO_CHARACTERS,
    MEMO_UNITS,
    READING_WEIGHT,
    Normalizer,
    Units,
)
from normwer.normalizers.engine.spans import Span

EDGE = LINE_END
"""Stands for the start or end of an utterance. No word has this code."""

# Characters from here up are not words: each announces a span, whose words follow it.
_FIRST_MARKER = 0xC0000
_MARKER_OR_EDGE = re.compile(f"([{EDGE}{chr(_FIRST_MARKER)}-\U0010ffff])")
_KEEP_EDGE = {EDGE: EDGE}.get
_CHOICE_READINGS = 32


class _WordCodes(dict[str, str]):
    def __init__(self) -> None:
        self[END] = EDGE
        # Indexed by code. With a space after each word, this is a table for `str.translate`.
        self.words = [""]
        # Of the words, and of the readings that were coded with them.
        self.characters = 0

    def __missing__(self, word: str) -> str:
        if (number := len(self.words)) == _FIRST_MARKER:
            raise LimitError(f"one utterance and its hypotheses may hold {number // 2:,} distinct words")
        self.words.append(word + " ")
        self.characters += len(word)
        code = self[word] = chr(number)
        return code


class CodedSpan:
    __slots__ = ("absorbs", "default", "is_read", "kind", "readings", "size", "source", "written")

    def __init__(self, span: Span, default: str) -> None:
        self.source, self.default, self.size = span, default, len(default)
        self.kind, self.written, self.absorbs = span.kind, span.written, span.absorbs
        self.readings: list[str] = []
        self.is_read = False


Spans = list[tuple[int, CodedSpan]]
"""Spans, each with the position of its first word."""


class Coded(NamedTuple):
    """For each text: its words, the same with its spans' markers among them, and those markers alone."""

    words: list[str]
    marked: list[str]
    markers: list[str]


def _taken_apart(marked: str) -> Coded:
    parts = _MARKER_OR_EDGE.split(marked)
    markers = "".join(parts[1::2])
    parts[1::2] = map(_KEEP_EDGE, markers, repeat(""))
    return Coded(*[each.split(EDGE)[:-1] for each in ("".join(parts), marked, markers)])


class Codec:
    def __init__(self, normalizer: Normalizer, readings: bool = True) -> None:
        self._normalizer, self._readings = normalizer, readings
        self._word_codes = _WordCodes()
        self.words = self._word_codes.words
        self._spans: dict[str, CodedSpan] = {}
        self._span_codes: dict[Span, str] = {}
        self._units: Units | None = None
        # Indexed by the normalizer's number for a unit.
        self._unit_codes: list[str] = []

    @property
    def is_full(self) -> bool:
        held = max(len(self.words), len(self._spans))
        return held > MEMO_UNITS or self._word_codes.characters > MEMO_CHARACTERS

    def encode(self, texts: Sequence[str]) -> Coded:
        """Call with the normalizer's lock."""
        if not self._normalizer.chain.steps:
            lines = list(map(self.code, texts))
            return Coded(lines, lines.copy(), [""] * len(lines))
        numbers = self._normalizer.number(texts)
        self._code_new_units(self._normalizer.units)
        return _taken_apart(numbers.translate(self._unit_codes))

    def encode_alternations(self, text: str) -> Coded:
        """As `encode`, for a text whose `{ a / b }` are readings, the first being the default."""
        from normwer.normalizers.alternations import find_alternations

        marked: list[str] = []
        done = 0
        for start, end, choices in find_alternations(text):
            limit = _CHOICE_READINGS if self._readings else 1
            default, *others = dict.fromkeys(
                r for c in choices for r in self._normalizer.all_readings(c, limit)
            )
            marked += self.encode([text[done:start]]).marked[0], self._code_span(Span(default, [], others))
            done = end
        return _taken_apart("".join([*marked, *self.encode([text[done:]]).marked, EDGE]))

    def spans(self, marked: str, markers: str) -> Spans:
        found, position = [], -1
        for number, marker in enumerate(markers):
            position = marked.index(marker, position + 1)
            found.append((position - number, self._spans[marker]))
        return found

    def read(self, spans: Iterable[CodedSpan]) -> None:
        """Give the spans their other readings. Many at once cost far less than one at a time."""
        if unread := dict.fromkeys([span for span in spans if not span.is_read]):
            self._normalizer.read([span.source for span in unread])
            for span in unread:
                span.readings, span.is_read = list(map(self.code, span.source.readings or ())), True
                self._word_codes.characters += READING_WEIGHT * len(span.readings)

    def code(self, text: str) -> str:
        return "".join(map(self._word_codes.__getitem__, text.split()))

    def _code_span(self, span: Span) -> str:
        if span in self._span_codes:
            return self._span_codes[span]
        if _FIRST_MARKER + len(self._spans) > 0x10FFFF:
            raise LimitError(f"one utterance and its hypotheses may hold {MEMO_UNITS:,} distinct numbers")
        marker = chr(_FIRST_MARKER + len(self._spans))
        coded = self._spans[marker] = CodedSpan(span, self.code(span.text))
        code = self._span_codes[span] = marker + coded.default
        return code

    def _code_new_units(self, units: Units) -> None:
        if units is not self._units:
            self._units, self._unit_codes = units, [EDGE]
        first = len(self._unit_codes)
        if not (new := units.normalized[first:]):
            return
        words = f"{END} ".join(new).split(" ")[:-1]
        codes = "".join(map(self._word_codes.__getitem__, words)).split(EDGE)
        for number in takewhile(first.__le__, reversed(units.pieces)) if self._readings else ():
            pieces = units.pieces[number]
            codes[number - first] = "".join(
                [self.code(p) if isinstance(p, str) else self._code_span(p) for p in pieces]
            )
        self._unit_codes += codes
