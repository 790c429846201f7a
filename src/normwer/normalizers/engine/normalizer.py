"""Cuts lines into the shortest phrases that can stand alone, and normalizes each distinct one once."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, product, repeat
from threading import RLock
from typing import NewType

from normwer.base.errors import LimitError
from normwer.normalizers.engine.chain import Chain
from normwer.normalizers.engine.islands import NO_EDGES, Edges, find_islands, in_need
from normwer.normalizers.engine.marks import Mark, Pieces, Span, plain_text

PhraseCodes = NewType("PhraseCodes", str)
"""Raw text with one character for each phrase, so that `str.translate` does the work for each word."""

END = "\n"
"""The phrase that closes each line. No word can equal it."""
END_CODE = "\0"

MAX_CHARACTERS = 2_000_000
MEMO_PHRASES = 150_000
MEMO_CHARACTERS = 4_000_000
READING_WEIGHT = 16
"""What one reading of a span counts towards a memo's limit in characters."""

_BATCH_CHARACTERS = 400_000
# How many phrases an island may take on each side at first, and how much that grows with each round.
_FIRST_GROWTH, _GROWTH_FACTOR = 6, 4
_SEED, _NO_SEED = "s", "-"
_SEEDS = re.compile(_SEED).finditer


class Phrases(dict[str, str]):
    """The memo. It maps each raw word or island to its code, and its lists are indexed by code."""

    def __init__(self) -> None:
        self.raw = [END]
        # Each with a space after it, unless it is empty.
        self.normalized = [END]
        # Of the phrases that hold a span.
        self.pieces: dict[int, Pieces] = {}
        self.edges = [NO_EDGES]
        # Whether an island may start from it: a table for `str.translate`.
        self.seeds = [_NO_SEED]
        # An island's code, by the codes of its phrases.
        self.islands: dict[str, str] = {}
        self.spans: dict[object, Span] = {}
        self.characters = 0

    def __missing__(self, phrase: str) -> str:
        if len(self.raw) > sys.maxunicode:
            raise LimitError(f"one utterance and its hypotheses may hold {MEMO_PHRASES * 2:,} distinct words")
        code = self[phrase] = chr(len(self.raw))
        self.raw.append(phrase)
        return code

    @property
    def is_usable(self) -> bool:
        # The lists differ in length where an error cut the last call short.
        is_whole = len(self.raw) == len(self.normalized)
        return is_whole and len(self.raw) <= MEMO_PHRASES and self.characters <= MEMO_CHARACTERS


class Normalizer:
    def __init__(self, chain: Chain) -> None:
        self.chain = chain
        # Held from `encode` until its codes have been looked up, since the next call may forget them.
        self.lock = RLock()
        self.phrases = Phrases()
        self._edges = cache(self._edges_from)
        self._rests: dict[int, Normalizer] = {}

    def normalize(self, lines: Iterable[str]) -> list[str]:
        normalized: list[str] = []
        for batch in _batches(lines):
            with self.lock:
                text = self.encode(batch).translate(self.phrases.normalized)
            normalized += text.replace(f" {END}", END).split(END)[:-1]
        return normalized

    def cut(self, lines: Iterable[str]) -> list[str]:
        """The phrases of all lines, each line closed by END."""
        with self.lock:
            return [self.phrases.raw[ord(code)] for code in self.encode(lines)]

    def pieces(self, line: str) -> list[str | Span]:
        """The words and spans of the normalized line, the spans with their readings."""
        with self.lock:
            codes, phrases = map(ord, self.encode([line])[:-1]), self.phrases
            pieces = [
                piece for n in codes for piece in phrases.pieces.get(n) or phrases.normalized[n].split()
            ]
        self.add_readings(piece for piece in pieces if isinstance(piece, Span))
        return pieces

    def all_readings(self, line: str, limit: int) -> list[str]:
        """The normalized line, then the same in its other readings. For short texts, as they multiply."""
        choices = [[p] if isinstance(p, str) else [p.text, *(p.readings or ())] for p in self.pieces(line)]
        return [plain_text(words) for words in islice(product(*choices), limit)]

    def encode(self, lines: Iterable[str]) -> PhraseCodes:
        """The codes of all lines' phrases, each line closed by END_CODE. `phrases` says what they become."""
        if not self.phrases.is_usable:
            self.phrases = Phrases()
        code_of, cuts_lines, coded = self.phrases.__getitem__, self.chain.cuts_lines, []
        for line in lines:
            if len(line) > MAX_CHARACTERS:
                raise too_long(line)
            words = line.split()
            coded.append("".join(map(code_of, words)) if cuts_lines else code_of(" ".join(words)))
        codes = END_CODE.join([*coded, ""])
        self._learn_new_phrases()
        return PhraseCodes(self._with_islands_joined(codes) if self.chain.has_islands else codes)

    def _with_islands_joined(self, codes: str) -> str:
        phrases, most = self.phrases, _FIRST_GROWTH
        found = _SEEDS(codes.translate(phrases.seeds))
        seeds = in_need(_as_numbers(codes), phrases.edges, map(re.Match.start, found))
        while seeds and (islands := find_islands(_as_numbers(codes), phrases.edges, seeds, most)):
            parts: list[str] = []
            seeds, done, shortened = [], 0, 0
            for start, end in islands:
                members = codes[start:end]
                if (code := phrases.islands.get(members)) is None:
                    raw = " ".join([phrases.raw[ord(member)] for member in members])
                    code = phrases.islands[members] = phrases[raw]
                parts += codes[done:start], code
                seeds.append(start - shortened)
                done, shortened = end, shortened + len(members) - 1
            codes, most = "".join(parts) + codes[done:], most * _GROWTH_FACTOR
            self._learn_new_phrases()
        return codes

    def _learn_new_phrases(self) -> None:
        phrases = self.phrases
        first = len(phrases.normalized)
        if not (new := phrases.raw[first:]):
            return
        drafts = self.chain.run(new)
        texts = list(map(str.strip, drafts.texts))
        for number in sorted(drafts.marks):
            pieces = phrases.pieces[first + number] = self._pieces(drafts.texts[number], drafts.marks[number])
            texts[number] = plain_text(pieces)
        if self.chain.has_islands:
            edges, seeds = zip(
                *map(self._edges, map(self.chain.index.bridge_bits.__and__, drafts.clues)), strict=True
            )
            phrases.edges += edges
            phrases.seeds += seeds
        phrases.characters += sum(map(len, texts)) + sum(map(len, new))
        phrases.normalized += [text and text + " " for text in texts]

    def _edges_from(self, clues: int) -> tuple[Edges, str]:
        woken, start, end = self.chain.index.fields(clues)
        woken &= self.chain.bits
        edges = Edges(woken, start, end, woken & start, woken & end & ~self.chain.index.woken_from_the_right)
        return edges, _SEED if edges.open_start or edges.open_end else _NO_SEED

    def _pieces(self, text: str, marks: list[Mark]) -> Pieces:
        pieces: list[str | Span] = []
        done = 0
        for mark in marks:
            pieces += text[done : mark.start].strip(), self.span(text, mark)
            done = mark.end
        return tuple(filter(None, [*pieces, text[done:].strip()]))

    def span(self, text: str, mark: Mark) -> Span:
        """Equal spans are one object, so that their readings are worked out once."""
        words = text[mark.start : mark.end].strip()
        key: tuple[object, ...] = (words,)
        for origin in mark.origins:
            edit = origin.edit
            readings = tuple(edit.readings) if isinstance(edit.readings, list) else edit.readings
            key += origin.step, edit.rule, readings, origin.before, origin.after
        if (span := self.phrases.spans.get(key)) is None:
            span = self.phrases.spans[key] = Span(words, mark.origins)
        return span

    def add_readings(self, spans: Iterable[Span]) -> None:
        """Give the spans their other readings, normalized by the steps after the one that made them."""
        by_step: dict[int, list[tuple[Span, str]]] = {}
        found: dict[Span, dict[str, None]] = {}
        for span in spans:
            if span.readings is None and span not in found:
                found[span] = {span.text: None}
                for origin in span.origins:
                    by_step.setdefault(origin.step, []).extend(zip(repeat(span), origin.other_readings()))
        for step, entries in sorted(by_step.items()):
            finished = self.after(step).normalize([text for _, text in entries])
            for (span, text), reading in zip(entries, finished, strict=True):
                # "mm" is a filler to later steps, but that must not make the millimeters optional.
                if reading or text.isspace():
                    found[span][reading] = None
        for span, readings in found.items():
            span.readings = list(readings)[1:]
            self.phrases.characters += READING_WEIGHT * len(readings)

    def after(self, step: int) -> "Normalizer":
        """The normalizer of the steps after the one at this position."""
        if step not in self._rests:
            self._rests[step] = Normalizer(self.chain.after(step))
        return self._rests[step]


def _as_numbers(codes: str) -> Sequence[int]:
    return memoryview(codes.encode("utf-32", "surrogatepass")).cast("I")[1:]  # After the byte order mark.


def too_long(line: str) -> LimitError:
    return LimitError(f"an utterance may hold {MAX_CHARACTERS:,} characters, not {len(line):,}")


def _batches(lines: Iterable[str]) -> Iterator[list[str]]:
    batch, size = [], 0
    for line in lines:
        batch.append(line)
        if (size := size + len(line) + 1) >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch
