"""Cuts lines into the shortest phrases that can stand alone, and normalizes each distinct one once."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import compress, islice, product, repeat
from operator import itemgetter, ne
from threading import RLock
from typing import TypeVar

from normwer.base.errors import LimitError
from normwer.normalizers.engine.chain import Chain
from normwer.normalizers.engine.index import held_once
from normwer.normalizers.engine.islands import NO_EDGES, Edges, find_islands, find_seeds
from normwer.normalizers.engine.marks import Mark, Pieces, Span, mention_among, plain_text
from normwer.normalizers.engine.mentions import Mention

Entry = TypeVar("Entry")

END = "\n"
"""The phrase that closes each line. No word can equal it."""
END_NUMBER = 0

MAX_CHARACTERS = 2_000_000
MEMO_PHRASES = 150_000
MEMO_CHARACTERS = 4_000_000
READING_WEIGHT = 16
"""What one reading of a span counts towards a memo's limit in characters."""

# In characters. A step may make an edit for each one, so far fewer are learned at once than are numbered.
_NUMBERED_AT_ONCE, _LEARNED_AT_ONCE = 400_000, 50_000
# How many phrases an island may take on each side at first, and how much that grows with each round.
_FIRST_GROWTH, _GROWTH_FACTOR = 6, 4
# How many ways to read a finished reading are searched for its given words.
_MOST_WAYS = 32
_MOST_EDGES = 5_000


def entries(table: Sequence[Entry], numbers: Sequence[int]) -> Sequence[Entry]:
    """The table's entry for each number. `itemgetter` is fastest, but gives no tuple for fewer than two."""
    return itemgetter(*numbers)(table) if len(numbers) > 1 else [table[number] for number in numbers]


class Phrases(dict[str, int]):
    """The memo. It gives each raw word or island a number, by which its lists are indexed."""

    def __init__(self) -> None:
        self.raw = [END]
        # Each with a space after it, unless it is empty.
        self.normalized = [END]
        # Many of those are equal, and are held once.
        self.held: dict[str, str] = {}
        # Of the phrases that hold a span.
        self.pieces: dict[int, Pieces] = {}
        # Of the phrases with a span that has a class: one for each such span. Equal spans differ in these.
        self.mentions: dict[int, list[Mention]] = {}
        self.edges = [NO_EDGES]
        self.is_open = bytearray([False])
        self.spans: dict[object, Span] = {}
        self.characters = 0
        # The steps that edited each, as in `Drafts`. Below a number, also those that edit its readings.
        self.edited_by = [0]
        self.with_steps_of_readings = 0
        # How many entries were taken over from another memo. They count towards its limit, not this one's.
        self.inherited = 0

    def __missing__(self, phrase: str) -> int:
        number = self[phrase] = len(self.raw)
        self.raw.append(phrase)
        return number

    @property
    def is_usable(self) -> bool:
        # The lists differ in length where an error cut the last call short.
        is_whole = len(self.raw) == len(self.normalized)
        has_room = len(self.raw) - self.inherited <= MEMO_PHRASES and self.characters <= MEMO_CHARACTERS
        return is_whole and has_room


class Normalizer:
    def __init__(self, chain: Chain) -> None:
        self.chain = chain
        # Held from `number` until its numbers have been looked up, since the next call may forget them.
        self.lock = RLock()
        self.phrases = Phrases()
        self._edges = lru_cache(_MOST_EDGES)(partial(_edges_from, chain))
        # It is told of all lines that are numbered, and of their numbers.
        self.listener: Callable[[Iterable[str], list[int]], None] | None = None
        # The normalizer of the steps after the one at a position.
        self.after = cache(lambda position: Normalizer(chain.after(position)))

    def normalize(self, lines: Iterable[str]) -> list[str]:
        normalized: list[str] = []
        for batch in _batches(lines, _NUMBERED_AT_ONCE):
            with self.lock:
                numbers = self.number(batch)
                text = "".join(entries(self.phrases.normalized, numbers))
            normalized += text.replace(f" {END}", END).split(END)[:-1]
        return normalized

    def cut(self, lines: Iterable[str]) -> list[str]:
        """The phrases of all lines, each line closed by END."""
        with self.lock:
            return [self.phrases.raw[number] for number in self.number(lines)]

    def pieces(self, line: str) -> list[str | Span]:
        """The words and spans of the normalized line, the spans with their readings."""
        return self.pieces_of_all([line])[0]

    def pieces_of_all(self, lines: Iterable[str]) -> list[list[str | Span]]:
        found: list[list[str | Span]] = [[]]
        with self.lock:
            for number in self.number(lines):
                if number == END_NUMBER:
                    found.append([])
                else:
                    found[-1] += self.phrases.pieces.get(number) or self.phrases.normalized[number].split()
        self.add_readings(piece for pieces in found for piece in pieces if isinstance(piece, Span))
        return found[:-1]

    def mentions(self, line: str) -> list[Mention]:
        """One for each span of the line that has a class."""
        with self.lock:
            numbers = self.number([line])
            return [mention for number in numbers for mention in self.phrases.mentions.get(number, ())]

    def all_readings(self, line: str, limit: int) -> list[str]:
        """The normalized line, then the same in its other readings. For short texts, as they multiply."""
        return list(_ways_to_read(self.pieces(line), limit))

    def make_room(self) -> None:
        """A memo that is full gives way to a new one."""
        if not self.phrases.is_usable:
            self.phrases = Phrases()

    def learn(self, phrases: Iterable[str]) -> list[int]:
        """The numbers of words or islands, each as it stands alone."""
        numbers = list(map(self.phrases.__getitem__, phrases))
        self._learn_new_phrases()
        return numbers

    def number(self, lines: Iterable[str]) -> list[int]:
        """The numbers of all lines' phrases, each line closed by END. `phrases` says what they become."""
        self.make_room()
        lines = list(lines)
        number_of, cuts_lines = self.phrases.__getitem__, self.chain.cuts_lines
        numbers: list[int] = []
        for line in lines:
            if len(line) > MAX_CHARACTERS:
                raise too_long(line)
            numbers += map(number_of, line.split() if cuts_lines else [" ".join(line.split())])
            numbers.append(END_NUMBER)
        self._learn_new_phrases()
        if True in self.phrases.is_open:
            numbers = self._with_islands_joined(numbers)
        if self.listener is not None:
            self.listener(lines, numbers)
        return numbers

    def _with_islands_joined(self, numbers: list[int]) -> list[int]:
        phrases, most = self.phrases, _FIRST_GROWTH
        seeds = find_seeds(numbers, phrases.edges, bytes(entries(phrases.is_open, numbers)))
        while seeds and (islands := find_islands(numbers, phrases.edges, seeds, most)):
            joined: list[int] = []
            seeds, done = [], 0
            for start, end in islands:
                joined += numbers[done:start]
                seeds.append(len(joined))
                joined.append(phrases[" ".join(entries(phrases.raw, numbers[start:end]))])
                done = end
            joined += numbers[done:]
            numbers, most = joined, most * _GROWTH_FACTOR
            self._learn_new_phrases()
        return numbers

    def _learn_new_phrases(self) -> None:
        for batch in _batches(self.phrases.raw[len(self.phrases.normalized) :], _LEARNED_AT_ONCE):
            self._learn(batch)

    def _learn(self, new: list[str]) -> None:
        phrases, first = self.phrases, len(self.phrases.normalized)
        drafts = self.chain.run(new)
        texts = list(map(str.strip, drafts.texts))
        for number in sorted(drafts.marks):
            marks = drafts.marks[number]
            pieces = phrases.pieces[first + number] = self._pieces(drafts.texts[number], marks)
            texts[number] = plain_text(pieces)
            if mentions := [mention for mark in marks if (mention := mention_among(mark.origins))]:
                phrases.mentions[first + number] = mentions
        if self.chain.has_islands:
            edges = list(map(self._edges, map(self.chain.index.bridge_bits.__and__, drafts.clues)))
            phrases.edges += edges
            phrases.is_open.extend([bool(each.open_start or each.open_end) for each in edges])
        phrases.edited_by += map(held_once, drafts.edited_by)
        phrases.characters += sum(map(len, texts)) + sum(map(len, new))
        spaced = [text and text + " " for text in texts]
        phrases.normalized += map(phrases.held.setdefault, spaced, spaced)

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
            key += origin.step, edit.rule, edit.entity, readings, origin.before, origin.after
        if (span := self.phrases.spans.get(key)) is None:
            span = self.phrases.spans[key] = Span(words, mark.origins)
        return span

    def add_readings(self, spans: Iterable[Span]) -> None:
        """Give the spans their other readings, normalized by the steps after the one that made them."""
        by_step: dict[int, list[tuple[Span, bool, str]]] = {}
        # Whether each reading is foreign.
        found: dict[Span, dict[str, bool]] = {}
        for span in spans:
            if span.readings is None and span not in found:
                found[span] = {span.text: False}
                for origin in span.origins:
                    given = zip(repeat(span), repeat(origin.edit.foreign), origin.other_readings())
                    by_step.setdefault(origin.step, []).extend(given)
        for step, others in sorted(by_step.items()):
            finished = self.after(step)._finish([text for _, _, text in others])
            for (span, is_foreign, _), forms in zip(others, finished, strict=True):
                found[span] |= dict.fromkeys(forms, is_foreign)
        for span, readings in found.items():
            span.readings, span.foreign = list(readings)[1:], list(compress(readings, readings.values()))
            self.phrases.characters += READING_WEIGHT * len(readings)

    def _finish(self, readings: list[str]) -> Iterator[list[str]]:
        """For each reading, the forms to keep: the normalized one, and perhaps the given one.

        Take "two thousand nineteen", which becomes "twenty nineteen". Only its given form shows that
        "two thousand routine" is one error. That form is kept if it is a reading of the normalized one.
        """
        given = [" ".join(reading.split()) for reading in readings]
        normalized = self.normalize(given)
        changed = list(compress(given, map(ne, given, normalized)))
        pieces = dict(zip(changed, self.pieces_of_all(changed), strict=True))
        for words, default in zip(given, normalized, strict=True):
            if words and not default:
                yield []  # "mm" is a filler to later steps, but that must not make the millimeters optional.
            elif words in pieces and words in _ways_to_read(pieces[words], _MOST_WAYS):
                yield [default, words]
            else:
                yield [default]


def _edges_from(chain: Chain, clues: int) -> Edges:
    woken, start, end = chain.index.fields(clues)
    return Edges.of(woken & chain.bits, start, end)


def _ways_to_read(pieces: list[str | Span], limit: int) -> Iterator[str]:
    choices = [[p] if isinstance(p, str) else [p.text, *(p.readings or ())] for p in pieces]
    return map(plain_text, islice(product(*choices), limit))


def too_long(line: str) -> LimitError:
    return LimitError(f"an utterance may hold {MAX_CHARACTERS:,} characters, not {len(line):,}")


def _batches(lines: Iterable[str], characters: int) -> Iterator[list[str]]:
    batch, size = [], 0
    for line in lines:
        batch.append(line)
        if (size := size + len(line) + 1) >= characters:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
