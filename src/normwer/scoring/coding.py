"""Writes each word as one character, so that an utterance is a short string that rapidfuzz aligns fast.

A text passes through two alphabets. Take "he's tall", where "he's" is a span with several readings:

1. `Marked` has a code for each normalized word, and a marker before each span: <marker><he><is><tall>.
2. `Coded` has the codes alone: <he><is><tall>. This is what is reconciled and aligned.

Codes mean something only beside the `Vocabulary` that gave them.
"""

import re
import sys
from collections.abc import Iterable, Sequence
from itertools import repeat, takewhile
from typing import NamedTuple, NewType, cast

from normwer.base.errors import LimitError
from normwer.normalizers.engine.marks import Span
from normwer.normalizers.engine.normalizer import (
    END,
    MEMO_CHARACTERS,
    MEMO_PHRASES,
    READING_WEIGHT,
    Normalizer,
    Phrases,
    entries,
)

Coded = NewType("Coded", str)
Marked = NewType("Marked", str)

EDGE = "\0"
"""Stands for the start or end of an utterance. No word has this code."""

# Words have the characters below this one, and markers the rest.
_FIRST_MARKER = 0xC0000
_MARKER_OR_EDGE = re.compile(f"([{EDGE}{chr(_FIRST_MARKER)}-\U0010ffff])")
_KEEP_EDGE = {EDGE: EDGE}.get
_CHOICE_READINGS = 32


def codes_for(words: Iterable[str]) -> dict[str, str]:
    """A code for each distinct word, where all are known at once and none is decoded."""
    if len(distinct := dict.fromkeys(words)) > sys.maxunicode:
        raise LimitError(f"at most {sys.maxunicode:,} different words can be compared")
    return {word: chr(number) for number, word in enumerate(distinct, 1)}


class Vocabulary(dict[str, str]):
    """Gives a word its code when it is first met. It only grows, so earlier codes stay true."""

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

    @property
    def is_full(self) -> bool:
        return len(self.words) > MEMO_PHRASES or self.characters > MEMO_CHARACTERS

    def code(self, words: Iterable[str]) -> Coded:
        return Coded("".join(map(self.__getitem__, words)))

    def code_texts(self, texts: Iterable[str]) -> list[Coded]:
        code_of = self.__getitem__
        return cast("list[Coded]", ["".join(map(code_of, text.split())) for text in texts])


class CodedSpan:
    """A normalizer's `Span` in codes. Equal spans are one object."""

    __slots__ = ("absorbs", "default", "kind", "readings", "readings_known", "size", "source", "written")

    def __init__(self, span: Span, default: Coded) -> None:
        self.source, self.default, self.size = span, default, len(default)
        self.kind, self.written, self.absorbs = span.kind, span.written, span.absorbs
        # The other readings, once `Codec.add_readings` has worked them out.
        self.readings: list[Coded] = []
        self.readings_known = False


Spans = list[tuple[int, CodedSpan]]
"""The spans of one text, each with the position of its first word."""


class Encoded(NamedTuple):
    """An entry in each list for each text."""

    words: list[Coded]
    marked: list[Marked]
    # The markers alone. They are equal where two texts have the same spans.
    markers: list[Marked]


def _taken_apart(marked: str) -> Encoded:
    """Each text ends in EDGE."""
    parts = _MARKER_OR_EDGE.split(marked)
    markers = "".join(parts[1::2])
    parts[1::2] = map(_KEEP_EDGE, markers, repeat(""))
    return Encoded._make([each.split(EDGE)[:-1] for each in ("".join(parts), marked, markers)])


class Codec:
    """Normalizes and codes raw texts. Without `readings`, it marks no spans."""

    def __init__(self, normalizer: Normalizer, readings: bool = True) -> None:
        self._normalizer, self._readings = normalizer, readings
        self.vocabulary = Vocabulary()
        self._spans: dict[str, CodedSpan] = {}
        self._marked_spans: dict[Span, Marked] = {}
        self._phrases: Phrases | None = None
        # The `Marked` text of each of the normalizer's phrases, by number.
        self._marked_phrases: list[str] = []

    @property
    def is_full(self) -> bool:
        return self.vocabulary.is_full or len(self._spans) > MEMO_PHRASES

    def encode(self, texts: Sequence[str]) -> Encoded:
        """Call with the normalizer's lock."""
        if self._normalizer.chain.steps:
            numbers = self._normalizer.number(texts)
            self._code_new_phrases(self._normalizer.phrases)
            marked = "".join(entries(self._marked_phrases, numbers))
            if self._spans:
                return _taken_apart(marked)
            lines = marked.split(EDGE)[:-1]
        else:
            lines = [*self.vocabulary.code_texts(texts)]
        return Encoded._make([lines, lines.copy(), [""] * len(lines)])

    def encode_alternations(self, text: str) -> Encoded:
        """As `encode`, for a text whose `{ a / b }` are readings, the first being the default."""
        from normwer.normalizers.alternations import find_alternations

        marked: list[Marked] = []
        done, limit = 0, _CHOICE_READINGS if self._readings else 1
        for start, end, choices in find_alternations(text):
            default, *others = dict.fromkeys(
                r for c in choices for r in self._normalizer.all_readings(c, limit)
            )
            marked += self.encode([text[done:start]]).marked[0], self._mark(Span(default, [], others))
            done = end
        return _taken_apart("".join([*marked, *self.encode([text[done:]]).marked, EDGE]))

    def spans(self, marked: Marked, markers: Marked) -> Spans:
        found, position = [], -1
        for number, marker in enumerate(markers):
            position = marked.index(marker, position + 1)
            found.append((position - number, self._spans[marker]))
        return found

    def add_readings(self, spans: Iterable[CodedSpan]) -> None:
        """Give the spans their other readings. Many at once cost far less than one at a time."""
        if new := dict.fromkeys([span for span in spans if not span.readings_known]):
            self._normalizer.add_readings([span.source for span in new])
            for span in new:
                span.readings = self.vocabulary.code_texts(span.source.readings or ())
                span.readings_known = True
                self.vocabulary.characters += READING_WEIGHT * len(span.readings)

    def _mark(self, span: Span) -> Marked:
        if span in self._marked_spans:
            return self._marked_spans[span]
        if _FIRST_MARKER + len(self._spans) > sys.maxunicode:
            raise LimitError(f"one utterance and its hypotheses may hold {MEMO_PHRASES:,} distinct numbers")
        marker = chr(_FIRST_MARKER + len(self._spans))
        coded = self._spans[marker] = CodedSpan(span, self.vocabulary.code(span.text.split()))
        marked = self._marked_spans[span] = Marked(marker + coded.default)
        return marked

    def _code_new_phrases(self, phrases: Phrases) -> None:
        if phrases is not self._phrases:
            self._phrases, self._marked_phrases = phrases, [EDGE]
        first = len(self._marked_phrases)
        if not (new := phrases.normalized[first:]):
            return
        code = self.vocabulary.code
        codes = code(f"{END} ".join(new).split(" ")[:-1]).split(EDGE)
        for number in takewhile(first.__le__, reversed(phrases.pieces)) if self._readings else ():
            marked = [
                code(p.split()) if isinstance(p, str) else self._mark(p) for p in phrases.pieces[number]
            ]
            codes[number - first] = "".join(marked)
        self._marked_phrases += codes
