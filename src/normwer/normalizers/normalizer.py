"""Cuts lines into the smallest units that normalize alone, and normalizes each distinct unit once."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import filterfalse, repeat
from operator import itemgetter
from threading import RLock

from normwer.errors import LimitError
from normwer.normalizers.chain import Chain
from normwer.normalizers.islands import END, Needs, Roles
from normwer.normalizers.marks import Mark
from normwer.normalizers.spans import Pieces, Span, plain_text

MAX_CHARACTERS = 2_000_000

_MEMO_UNITS = 150_000
_MEMO_CHARACTERS = 4_000_000
_UNSEEN = "?"


def looked_up(keys: Sequence[str], table: Mapping[str, str]) -> Sequence[str]:
    return itemgetter(*keys)(table) if len(keys) > 1 else [table[key] for key in keys]


class Normalizer:
    def __init__(self, chain: Chain) -> None:
        self.chain = chain
        # Held from `cut` until its units have been looked up, since the next `cut` may forget them.
        self.lock = RLock()
        self._rests: dict[int, Normalizer] = {}
        self._forget()

    def _forget(self) -> None:
        self._roles = Roles()
        self.texts: dict[str, str] = {END: END}
        self.pieces: dict[str, Pieces] = {}
        self._spans: dict[object, Span] = {}
        self._characters = 0

    def normalize(self, lines: Iterable[str]) -> list[str]:
        with self.lock:
            units = self.cut(lines)
            words = looked_up(units, self.texts) if self.chain.steps else units
            return [line.strip(" ") for line in " ".join(filter(None, words)).split(END)[:-1]]

    def cut(self, lines: Iterable[str]) -> list[str]:
        """The units of all lines, each line closed by END. `texts` and `pieces` then hold what they become."""
        if len(self.texts) > _MEMO_UNITS or self._characters > _MEMO_CHARACTERS:
            self._forget()
        units: list[str] = []
        local = self.chain.local
        for line in lines:
            if len(line) > MAX_CHARACTERS:
                raise LimitError(f"an utterance may hold {MAX_CHARACTERS:,} characters, not {len(line):,}")
            units += line.split() if local else [" ".join(line.split())]
            units.append(END)
        if not self.chain.steps:
            return units
        if local:
            return self._join_neighbours(units)
        self._learn(units)
        return units

    def _join_neighbours(self, words: list[str]) -> list[str]:
        islands = self._roles.islands(self._roles_of(words))
        if not islands:
            return words
        units, phrases, done = [], [], 0
        for start, end in islands:
            phrases.append(phrase := " ".join(words[start:end]))
            units += words[done:start]
            units.append(phrase)
            done = end
        self._learn(phrases)
        units += words[done:]
        return units

    def _roles_of(self, words: list[str]) -> str:
        known = self._roles.of_word
        roles = "".join(map(known.get, words, repeat(_UNSEEN)))
        if _UNSEEN not in roles:
            return roles
        parts, position = roles.split(_UNSEEN), -1
        unseen = [words[position := position + len(part) + 1] for part in parts[:-1]]
        new = list(dict.fromkeys(unseen))
        needs: dict[int, Needs] = {}
        self._roles.learn(new, needs, self._run(new, needs))
        filled = [""] * (2 * len(parts) - 1)
        filled[::2], filled[1::2] = parts, looked_up(unseen, known)
        return "".join(filled)

    def _learn(self, units: list[str]) -> None:
        if new := list(dict.fromkeys(filterfalse(self.texts.__contains__, units))):
            self._run(new, None)

    def _run(self, units: list[str], needs: dict[int, Needs] | None) -> list[str]:
        text, marks = self.chain.run(units, needs)
        texts = list(map(str.strip, text.split("\n")))
        for line, pieces in self._pieces_by_line(text, marks).items() if marks else ():
            self.pieces[units[line]] = pieces
            texts[line] = plain_text(pieces)
        self.texts.update(zip(units, texts, strict=True))
        self._characters += len(text) + sum(map(len, units))
        return texts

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
        if (span := self._spans.get(key)) is None:
            span = self._spans[key] = Span(words, mark.origins)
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
