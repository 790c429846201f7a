"""Writes each word as one character, so that an utterance is a short string that rapidfuzz aligns fast."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from normwer.errors import LimitError
from normwer.normalizers.islands import END
from normwer.normalizers.normalizer import Normalizer, looked_up
from normwer.normalizers.spans import Span

K = TypeVar("K")

EDGE = "\0"
"""Stands for the start or end of an utterance. No word has this code."""

# Characters from here up are not words: each announces a span, whose words follow it.
_FIRST_MARKER = 0xC0000
_MARKER = re.compile(f"[{chr(_FIRST_MARKER)}-\U0010ffff]")
_MEMO_UNITS = 150_000
_MEMO_CHARACTERS = 4_000_000


class _Memo(dict[K, str]):
    def __init__(self, compute: Callable[[K], str]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> str:
        value = self[key] = self._compute(key)
        return value


class CodedSpan:
    __slots__ = ("absorbs", "default", "is_read", "kind", "readings", "size", "source", "written")

    def __init__(self, span: Span, default: str) -> None:
        self.source, self.default, self.size = span, default, len(default)
        self.kind, self.written, self.absorbs = span.kind, span.written, span.absorbs
        self.readings: list[str] = []
        self.is_read = False


Spans = list[tuple[int, CodedSpan]]
"""Spans, each with the position of its first word."""


class Codec:
    def __init__(self, normalizer: Normalizer) -> None:
        self._normalizer = normalizer
        # Indexed by code. With a space after each word, this is a table for `str.translate`.
        self.words = [""]
        self._spans: dict[str, CodedSpan] = {}
        self._word_codes = _Memo(self._new_word)
        self._span_codes = _Memo(self._new_span)
        self._unit_codes = _Memo(self._new_unit) if normalizer.chain.steps else self._word_codes
        self._unit_codes[END] = EDGE
        self._characters = 0

    @property
    def is_full(self) -> bool:
        held = max(len(self._unit_codes), len(self.words), len(self._spans))
        return held > _MEMO_UNITS or self._characters > _MEMO_CHARACTERS

    def encode(self, texts: Sequence[str]) -> tuple[list[str], list[str]]:
        """Each text as coded words, and again with its spans marked. Call with the normalizer's lock."""
        marked = "".join(looked_up(self._normalizer.cut(texts), self._unit_codes))
        plain, markers = _MARKER.subn("", marked) if self._spans else (marked, 0)
        lines = plain.split(EDGE)[:-1]
        return lines, marked.split(EDGE)[:-1] if markers else lines

    def spans(self, marked: str) -> Spans:
        return [(m.start() - n, self._spans[m[0]]) for n, m in enumerate(_MARKER.finditer(marked))]

    def read(self, spans: Iterable[CodedSpan]) -> None:
        """Give the spans their other readings. Many at once cost far less than one at a time."""
        if unread := dict.fromkeys([span for span in spans if not span.is_read]):
            self._normalizer.read([span.source for span in unread])
            for span in unread:
                span.readings, span.is_read = list(map(self.code, span.source.readings or ())), True

    def code(self, text: str) -> str:
        return "".join(map(self._word_codes.__getitem__, text.split()))

    def _new_word(self, word: str) -> str:
        if len(self.words) == _FIRST_MARKER:
            raise LimitError(
                f"one utterance and its hypotheses may hold {_FIRST_MARKER // 2:,} distinct words"
            )
        self.words.append(word + " ")
        self._characters += len(word)
        return chr(len(self.words) - 1)

    def _new_span(self, span: Span) -> str:
        if _FIRST_MARKER + len(self._spans) > 0x10FFFF:
            raise LimitError(f"one utterance and its hypotheses may hold {_MEMO_UNITS:,} distinct numbers")
        marker = chr(_FIRST_MARKER + len(self._spans))
        coded = self._spans[marker] = CodedSpan(span, self.code(span.text))
        return marker + coded.default

    def _new_unit(self, unit: str) -> str:
        self._characters += len(unit)
        if (pieces := self._normalizer.pieces.get(unit)) is None:
            text = self._normalizer.texts[unit]
            return self._word_codes[text] if text and " " not in text else self.code(text)
        return "".join([self.code(p) if isinstance(p, str) else self._span_codes[p] for p in pieces])
