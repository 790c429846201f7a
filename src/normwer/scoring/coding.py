"""Writes each word as one character, so that an utterance is a short string that rapidfuzz aligns fast.

A text passes through two alphabets. Take "he's tall", where "he's" is a span with several readings:

1. `Marked` has a marker for each span, and a code for each other word: <marker><tall>.
2. `Coded` has each span's default words in its place: <he><is><tall>. This is what is counted.

Codes mean something only beside the `Vocabulary` that gave them.
"""

import re
import sys
from collections.abc import Iterable, Sequence
from itertools import count, takewhile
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

FIRST_MARKER = "\U000c0000"
"""Words have the characters below this one, and markers the rest."""
_MARKER = re.compile(f"([{FIRST_MARKER}-\U0010ffff])")
has_span, split_at_markers = _MARKER.search, _MARKER.split
_CHOICE_READINGS = 32
_CODED_AT_ONCE = 10_000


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
        if (number := len(self.words)) == ord(FIRST_MARKER):
            raise LimitError(f"one utterance and its hypotheses may hold {number // 2:,} distinct words")
        self.words.append(word + " ")
        self.characters += len(word)
        code = self[word] = chr(number)
        return code

    def copy(self) -> "Vocabulary":
        """It gives the same codes to the words known so far."""
        copied = Vocabulary()
        copied.update(self)
        copied.words, copied.characters = self.words.copy(), self.characters
        return copied

    @property
    def is_full(self) -> bool:
        return len(self.words) > MEMO_PHRASES or self.characters > MEMO_CHARACTERS

    def word(self, code: str) -> str:
        return self.words[ord(code)][:-1]

    def code(self, words: Iterable[str]) -> Coded:
        return Coded("".join(map(self.__getitem__, words)))

    def code_texts(self, texts: Iterable[str]) -> list[Coded]:
        code_of = self.__getitem__
        return cast("list[Coded]", ["".join(map(code_of, text.split())) for text in texts])


class CodedSpan:
    """A normalizer's `Span` in codes. Equal spans are one object."""

    def __init__(self, span: Span, default: Coded) -> None:
        self.source, self.default, self.size = span, default, len(default)
        self.kind, self.written, self.absorbs = span.kind, span.written, span.absorbs
        self.kind_name, self.digits, self.unlike = span.kind and span.kind[1], span.digits, span.unlike
        self.letters = span.letters
        # The other readings, once `Codec.add_readings` has worked them out.
        self.readings: list[Coded] = []
        self.foreign: Sequence[Coded] = ()
        self.readings_known = False
        # Of those, the ones that may gain by their length alone, and the words of them all.
        self.short_readings: list[Coded] = []
        self.other_words = ""

    def set_readings(self, readings: list[Coded], foreign: list[Coded]) -> None:
        self.readings, self.foreign, self.readings_known = readings, foreign, True
        own = [each for each in readings if each not in foreign] if foreign else readings
        self.short_readings = [each for each in own if len(each) < 2 and len(each) != self.size]
        self.short_readings += sorted([each for each in own if 1 < len(each) < self.size], key=len)[:1]
        self.other_words = "".join(dict.fromkeys("".join(readings)))


class Encoded(NamedTuple):
    """An entry in each list for each text."""

    words: list[Coded]
    marked: list[Marked]


class Codec:
    """Normalizes and codes raw texts. Without `readings`, it marks no spans."""

    def __init__(self, normalizer: Normalizer, readings: bool = True) -> None:
        self._normalizer, self._readings = normalizer, readings
        # Without steps, the words of a text are coded as they are.
        self._is_plain = not normalizer.chain.steps
        self.vocabulary = Vocabulary()
        # By their markers.
        self.spans: dict[str, CodedSpan] = {}
        self._markers: dict[Span, Marked] = {}
        self._phrases: Phrases | None = None
        # The `Marked` text of each of the normalizer's phrases, by number.
        self._marked_phrases: list[str] = []
        # Many are equal, as those of "The" and "the," are, and are held once.
        self._held: dict[str, str] = {}

    @property
    def is_full(self) -> bool:
        return self.vocabulary.is_full or len(self.spans) > MEMO_PHRASES

    def encode(self, texts: Sequence[str]) -> Encoded:
        """Call with the normalizer's lock."""
        if self._is_plain:
            words = self.vocabulary.code_texts(texts)
            return Encoded._make([words, words.copy()])
        # Systems often agree on a whole text.
        distinct = list(dict.fromkeys(texts))
        marked = self._mark(distinct)
        places = list(map(dict(zip(distinct, count())).__getitem__, texts))
        alphabets = self.words(marked) if self.spans else marked, marked
        held = dict[str, str]().setdefault  # Texts that are written otherwise may still be equal here.
        split = (joined.split(EDGE) for joined in alphabets)
        return Encoded._make([list(entries(list(map(held, each, each)), places)) for each in split])

    def _mark(self, texts: Sequence[str]) -> str:
        """The `Marked` texts, each closed by EDGE."""
        numbers = self._normalizer.number(texts)
        self._code_new_phrases(self._normalizer.phrases)
        return "".join(entries(self._marked_phrases, numbers))

    def encode_alternations(self, text: str) -> Marked:
        """A text whose `{ a / b }` are readings, the first being the default."""
        from normwer.normalizers.alternations import find_alternations

        marked: list[Marked] = []
        done, limit = 0, _CHOICE_READINGS if self._readings else 1
        for start, end, choices in find_alternations(text):
            default, *others = dict.fromkeys(
                r for c in choices for r in self._normalizer.all_readings(c, limit)
            )
            marked += self.encode([text[done:start]]).marked[0], self.marker(Span(default, [], others))
            done = end
        return Marked("".join([*marked, *self.encode([text[done:]]).marked]))

    def words(self, marked: str) -> Coded:
        parts = split_at_markers(marked)
        parts[1::2] = [self.spans[marker].default for marker in parts[1::2]]
        return Coded("".join(parts))

    def add_readings(self, spans: Iterable[CodedSpan]) -> None:
        """Give the spans their other readings. Many at once cost far less than one at a time."""
        if new := dict.fromkeys([span for span in spans if not span.readings_known]):
            self._normalizer.add_readings([span.source for span in new])
            for span in new:
                # To say nothing belongs to no language.
                given = span.source.readings or (), filter(None, span.source.foreign)
                span.set_readings(*map(self.vocabulary.code_texts, given))
                self.vocabulary.characters += READING_WEIGHT * len(span.readings)

    def marker(self, span: Span) -> Marked:
        if span not in self._markers:
            if (number := ord(FIRST_MARKER) + len(self.spans)) > sys.maxunicode:
                raise LimitError(
                    f"one utterance and its hypotheses may hold {MEMO_PHRASES:,} distinct numbers"
                )
            marker = self._markers[span] = Marked(chr(number))
            self.spans[marker] = CodedSpan(span, self.vocabulary.code(span.text.split()))
        return self._markers[span]

    def _code_new_phrases(self, phrases: Phrases) -> None:
        if phrases is not self._phrases:
            self._phrases, self._marked_phrases = phrases, [EDGE]
            self._held = {}
        first, code = len(self._marked_phrases), self.vocabulary.code
        marked: list[str] = []
        for start in range(first, len(phrases.normalized), _CODED_AT_ONCE):
            new = phrases.normalized[start : start + _CODED_AT_ONCE]
            coded = code(f"{END} ".join(new).split(" ")[:-1]).split(EDGE)
            marked += map(self._held.setdefault, coded, coded)
        for number in takewhile(first.__le__, reversed(phrases.pieces)) if self._readings else ():
            own = [code(p.split()) if isinstance(p, str) else self.marker(p) for p in phrases.pieces[number]]
            marked[number - first] = "".join(own)
        self._marked_phrases += marked
