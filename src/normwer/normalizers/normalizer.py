"""Cuts lines into the smallest units that normalize alone, and normalizes each distinct unit once."""

import re
from collections.abc import Hashable, Iterable
from itertools import filterfalse
from threading import RLock

from normwer.errors import LimitError
from normwer.normalizers.chain import Chain
from normwer.normalizers.marks import Mark
from normwer.normalizers.spans import Pieces, Span, plain_text
from normwer.normalizers.step import Reach

MAX_CHARACTERS = 2_000_000
END = "\n"
"""The unit that closes each line. No word can equal it."""

_MEMO_UNITS = 150_000
_MEMO_CHARACTERS = 4_000_000
# These read a line's reaches, a byte for each word.
_ISLAND = re.compile(rb"(?<![ct])(?:c++t|t[ct])[ct]*")
_WHOLE_LINE = re.compile(rb"(?m)^[act]*+x.*")
_NEIGHBOURS = re.compile(b"v")


def _with_neighbours(reaches: bytes) -> bytes:
    """Make a companion of the nearest ordinary word on each side of those that ask for their neighbours."""
    widened = bytearray(reaches.replace(b"v", b"t"))
    for match in _NEIGHBOURS.finditer(reaches):
        for direction in (-1, 1):
            position = match.start() + direction
            # Every line is closed by END, which also stops a walk off the front.
            while reaches[position] in b"ct":
                position += direction
            if reaches[position] == Reach.ALONE:
                widened[position] = Reach.COMPANION
    return bytes(widened)


class Normalizer:
    def __init__(self, chain: Chain) -> None:
        self.chain = chain
        # Held from `cut` until its units have been looked up, since the next `cut` may forget them.
        self.lock = RLock()
        self._rests: dict[int, Normalizer] = {}
        self._forget()

    def _forget(self) -> None:
        self._reaches: dict[str, int] = {END: ord(END)}
        self.texts: dict[str, str] = {END: END}
        self.pieces: dict[str, Pieces] = {}
        self._spans: dict[Hashable, Span] = {}
        self._characters = 0

    def normalize(self, lines: Iterable[str]) -> list[str]:
        with self.lock:
            units = self.cut(lines)
            words = map(self.texts.__getitem__, units) if self.chain.steps else units
            return [line.strip(" ") for line in " ".join(filter(None, words)).split(END)[:-1]]

    def cut(self, lines: Iterable[str]) -> list[str]:
        """The units of all lines, each line closed by END. `texts` and `pieces` then hold what they become."""
        if len(self.texts) > _MEMO_UNITS or self._characters > _MEMO_CHARACTERS:
            self._forget()
        units: list[str] = []
        for line in lines:
            if len(line) > MAX_CHARACTERS:
                raise LimitError(f"an utterance may hold {MAX_CHARACTERS:,} characters, not {len(line):,}")
            units += line.split() if self.chain.local else [" ".join(line.split())]
            units.append(END)
        if not self.chain.steps:
            return units
        if self.chain.local:
            return self._join_neighbours(units)
        self._learn(units)
        return units

    def _join_neighbours(self, words: list[str]) -> list[str]:
        if new := list(dict.fromkeys(filterfalse(self._reaches.__contains__, words))):
            self._learn_words(new)
        reaches = bytes(map(self._reaches.__getitem__, words))
        if b"v" in reaches:
            reaches = _with_neighbours(reaches)
        found = [match.span() for match in _ISLAND.finditer(reaches)] if b"t" in reaches else []
        if b"x" in reaches:
            found += [match.span() for match in _WHOLE_LINE.finditer(reaches)]
            found.sort(key=lambda span: (span[0], -span[1]))
        if not found:
            return words
        units, phrases, done = [], [], 0
        for start, end in found:
            if start >= done:
                phrases.append(phrase := " ".join(words[start:end]))
                units += words[done:start]
                units.append(phrase)
                done = end
        self._learn(phrases)
        return units + words[done:]

    def _learn_words(self, words: list[str]) -> None:
        reaches: list[int] = [Reach.ALONE] * len(words)
        texts = self._run(words, reaches)
        self._reaches.update(zip(words, reaches, strict=True))
        if "" in texts:
            # A word that vanishes brings its neighbours together.
            for word, text, reach in zip(words, texts, reaches, strict=True):
                if not text and reach == Reach.ALONE:
                    self._reaches[word] = Reach.COMPANION

    def _learn(self, units: list[str]) -> None:
        if new := list(dict.fromkeys(filterfalse(self.texts.__contains__, units))):
            self._run(new, None)

    def _run(self, units: list[str], reaches: list[int] | None) -> list[str]:
        text, marks = self.chain.run(units, reaches)
        texts = list(map(str.strip, text.split("\n")))
        for line, pieces in self.pieces_by_line(text, marks).items() if marks else ():
            self.pieces[units[line]] = pieces
            texts[line] = plain_text(pieces)
        self.texts.update(zip(units, texts, strict=True))
        self._characters += len(text) + sum(map(len, units))
        return texts

    def pieces_by_line(self, text: str, marks: list[Mark]) -> dict[int, Pieces]:
        found: dict[int, Pieces] = {}
        pieces: list[str | Span] = []
        line = done = 0
        for mark, following in zip(marks, [*marks[1:], None], strict=True):
            line += text.count("\n", done, mark.start)
            done = max(done, text.rfind("\n", done, mark.start) + 1)
            pieces += text[done : mark.start].strip(), self.span(text, mark)
            done = mark.end
            line_end = text.find("\n", done, following.start if following else len(text))
            if line_end >= 0 or not following:
                pieces.append(text[done : line_end if line_end >= 0 else None].strip())
                found[line], pieces = tuple(filter(None, pieces)), []
        return found

    def span(self, text: str, mark: Mark) -> Span:
        """Equal spans are one object, so that their readings are worked out once."""
        words = text[mark.start : mark.end].strip()
        key: list[object] = [words]
        for origin in mark.origins:
            edit = origin.edit
            readings = tuple(edit.readings) if isinstance(edit.readings, list) else edit.readings
            key += origin.step, edit.rule, readings, origin.before, origin.after
        if (span := self._spans.get(identity := tuple(key))) is None:
            span = self._spans[identity] = Span(words, mark.origins, self._finish)
        return span

    def _finish(self, step: int, texts: list[str]) -> list[str]:
        if step not in self._rests:
            self._rests[step] = Normalizer(Chain(self.chain.steps[step + 1 :]))
        return self._rests[step].normalize(texts)
