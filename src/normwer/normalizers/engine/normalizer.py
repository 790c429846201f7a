"""Cuts lines into the smallest units that normalize alone, and normalizes each distinct unit once."""

import sys
from collections.abc import Iterable, Iterator
from itertools import islice, product, repeat
from threading import RLock

from normwer.base.errors import LimitError
from normwer.normalizers.engine.chain import Chain
from normwer.normalizers.engine.islands import END, Needs, Roles
from normwer.normalizers.engine.marks import Mark
from normwer.normalizers.engine.spans import Pieces, Span, plain_text

MAX_CHARACTERS = 2_000_000
LINE_END = "\0"
"""The number of the unit END."""
READING_WEIGHT = 16
"""What one reading of a span counts towards a memo's limit in characters."""

_BATCH_CHARACTERS = 400_000
MEMO_UNITS = 150_000
MEMO_CHARACTERS = 4_000_000


class Units(dict[str, str]):
    """Numbers each distinct unit with one character, so that text is a string for `str.translate`."""

    def __init__(self) -> None:
        # The lists are indexed by number.
        self.raw = [END]
        # Each with a space after it, unless it is empty.
        self.normalized = [END]
        self.pieces: dict[int, Pieces] = {}
        self.roles = Roles()
        # A phrase's number, by the numbers of its words.
        self.phrases: dict[str, str] = {}
        self.spans: dict[object, Span] = {}
        self.characters = 0

    def __missing__(self, unit: str) -> str:
        if len(self.raw) > sys.maxunicode:
            raise LimitError(f"one utterance and its hypotheses may hold {MEMO_UNITS * 2:,} distinct words")
        number = self[unit] = chr(len(self.raw))
        self.raw.append(unit)
        return number


class Normalizer:
    def __init__(self, chain: Chain) -> None:
        self.chain = chain
        # Held from `number` until its units have been looked up, since the next call may forget them.
        self.lock = RLock()
        self.units = Units()
        self._rests: dict[int, Normalizer] = {}

    def normalize(self, lines: Iterable[str]) -> list[str]:
        normalized: list[str] = []
        for batch in _batches(lines):
            with self.lock:
                text = self.number(batch).translate(self.units.normalized)
            normalized += text.replace(f" {END}", END).split(END)[:-1]
        return normalized

    def cut(self, lines: Iterable[str]) -> list[str]:
        """The units of all lines, each line closed by END."""
        with self.lock:
            return [self.units.raw[ord(number)] for number in self.number(lines)]

    def all_readings(self, line: str, limit: int) -> list[str]:
        """The normalized line, then the same in its other readings. For short texts, as they multiply."""
        with self.lock:
            numbers, units = map(ord, self.number([line])[:-1]), self.units
            pieces = [piece for n in numbers for piece in units.pieces.get(n) or units.normalized[n].split()]
        self.read(piece for piece in pieces if isinstance(piece, Span))
        choices = [[p] if isinstance(p, str) else [p.text, *(p.readings or ())] for p in pieces]
        return [plain_text(words) for words in islice(product(*choices), limit)]

    def number(self, lines: Iterable[str]) -> str:
        """The numbers of all lines' units, each line closed by LINE_END. `units` says what they become."""
        units = self.units
        # The lists differ in length where an error cut the last call short.
        is_whole = len(units.raw) == len(units.roles.table)
        if len(units.raw) > MEMO_UNITS or units.characters > MEMO_CHARACTERS or not is_whole:
            units = self.units = Units()
        number_of, local, numbered = units.__getitem__, self.chain.local, []
        for line in lines:
            if len(line) > MAX_CHARACTERS:
                raise LimitError(f"an utterance may hold {MAX_CHARACTERS:,} characters, not {len(line):,}")
            words = line.split()
            numbered.append("".join(map(number_of, words)) if local else number_of(" ".join(words)))
        numbers = LINE_END.join([*numbered, ""])
        self._learn({} if local else None)
        return self._join_neighbours(numbers)

    def _join_neighbours(self, numbers: str) -> str:
        units = self.units
        parts: list[str] = []
        done = 0
        for start, end in units.roles.islands(numbers):
            words = numbers[start:end]
            if (phrase := units.phrases.get(words)) is None:
                phrase = units.phrases[words] = units[" ".join([units.raw[ord(word)] for word in words])]
            parts += numbers[done:start], phrase
            done = end
        if not parts:
            return numbers
        self._learn(None)
        return "".join(parts) + numbers[done:]

    def _learn(self, needs: dict[int, Needs] | None) -> None:
        """Normalize the units that are new, noting what context they need where they are single words."""
        units = self.units
        first = len(units.normalized)
        if not (new := units.raw[first:]):
            return
        text, marks = self.chain.run(new, needs)
        texts = list(map(str.strip, text.split("\n")))
        for line, pieces in self._pieces_by_line(text, marks).items() if marks else ():
            units.pieces[first + line] = pieces
            texts[line] = plain_text(pieces)
        units.normalized += [each and each + " " for each in texts]
        units.characters += len(text) + sum(map(len, new))
        units.roles.learn(needs or {}, texts)

    def _pieces_by_line(self, text: str, marks: list[Mark]) -> dict[int, Pieces]:
        found: dict[int, Pieces] = {}
        pieces: list[str | Span] = []
        line = done = 0
        for mark, following in zip(marks, [*marks[1:], None], strict=True):
            if not pieces:
                line += text.count("\n", done, mark.start)
                done = text.rfind("\n", 0, mark.start) + 1
            pieces += text[done : mark.start].strip(), self.span(text, mark)
            done = mark.end
            line_end = text.find("\n", done, following.start if following else None)
            if line_end >= 0 or not following:
                pieces.append(text[done : line_end if line_end >= 0 else None].strip())
                found[line], pieces = tuple(filter(None, pieces)), []
        return found

    def span(self, text: str, mark: Mark) -> Span:
        """Equal spans are one object, so that their readings are worked out once."""
        words = text[mark.start : mark.end].strip()
        key: tuple[object, ...] = (words,)
        for origin in mark.origins:
            edit = origin.edit
            readings = tuple(edit.readings) if isinstance(edit.readings, list) else edit.readings
            key += origin.step, edit.rule, readings, origin.before, origin.after
        if (span := self.units.spans.get(key)) is None:
            span = self.units.spans[key] = Span(words, mark.origins)
        return span

    def read(self, spans: Iterable[Span]) -> None:
        """Give the spans their other readings, normalized as the text around them was."""
        by_step: dict[int, list[tuple[Span, str]]] = {}
        found: dict[Span, dict[str, None]] = {}
        for span in spans:
            if span.readings is None and span not in found:
                found[span] = {span.text: None}
                for origin in span.origins:
                    said = [f"{origin.before} {each} {origin.after}" for each in origin.edit.readings or ()]
                    by_step.setdefault(origin.step, []).extend(zip(repeat(span), said))
        for step, entries in sorted(by_step.items()):
            if step not in self._rests:
                self._rests[step] = Normalizer(Chain(self.chain.steps[step + 1 :]))
            finished = self._rests[step].normalize([text for _, text in entries])
            for (span, text), reading in zip(entries, finished, strict=True):
                # "mm" is a filler to later steps, but that must not make the unit optional.
                if reading or text.isspace():
                    found[span][reading] = None
        for span, readings in found.items():
            span.readings = list(readings)[1:]
            self.units.characters += READING_WEIGHT * len(readings)


def _batches(lines: Iterable[str]) -> Iterator[list[str]]:
    batch, size = [], 0
    for line in lines:
        batch.append(line)
        if (size := size + len(line) + 1) >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch
