"""Removes bracketed notes, such as [noise] and <unk>, that stand for no speech."""

import re
from collections.abc import Iterable

from normwer.normalizers.patterns import Pattern
from normwer.normalizers.step import Edit, Reach, Step
from normwer.normalizers.words import fold
from normwer.yamlfiles.convert import Options
from normwer.yamlfiles.document import error_at

_LONGEST_SPEECH = 1000


class BracketOptions(Options):
    # Whatever these enclose is a note.
    pairs: list[str] = []
    # Except where the whole of it matches this pattern.
    speech: str | None = None
    # These are signs too, as in "x < 3", so they must hug a word.
    tight_pairs: list[str] = []
    # These hold speech, unless they hold exactly one of `notes`.
    spoken_pairs: list[str] = []
    notes: list[str] = []
    # In a reference, each of the `unclear` notes may stand for up to `absorb` hypothesis words.
    unclear: list[str] = []
    absorb: int = 0


class Brackets(Step):
    options_type = BracketOptions
    local = True

    def __init__(self, options: BracketOptions) -> None:
        super().__init__(options)
        pairs = [*options.spoken_pairs, *options.tight_pairs, *options.pairs]
        for pair in pairs:
            if len(pair) != 2 or pair[0] == pair[1]:
                raise error_at(pair, f"a pair is an opening and a closing character, not {pair!r}")
        self._pairs = {pair[1]: str(pair) for pair in pairs}
        self._brackets = re.compile(f"[{re.escape(''.join(pairs))}\0]")
        self._speech = Pattern(options.speech) if options.speech else None
        self._notes = {fold(note) for note in options.notes}
        self._longest_note = max(map(len, self._notes), default=0) + 2
        self._note_openings = tuple(note.split()[0] for note in self._notes if " " in note)
        self._unclear = tuple(map(fold, options.unclear)) if options.absorb else ()

    def _scan(self, text: str) -> tuple[list[tuple[int, int, str]], list[int]]:
        """The outermost notes, and the opening brackets that nothing closes."""
        notes: list[tuple[int, int, str]] = []
        unclosed: list[int] = []
        waiting: dict[str, list[int]] = {}
        done = 0
        for match in self._brackets.finditer(text):
            position = match.start()
            if waiting and text.find("\n", done, position) >= 0:
                unclosed += [start for starts in waiting.values() for start in starts]
                waiting = {}
            done = position
            if (pair := self._pairs.get(match[0])) is None:
                waiting.setdefault(match[0], []).append(position)
            elif waiting.get(pair[0]) and self._is_note(
                text, start := waiting[pair[0]].pop(), position, pair
            ):
                while notes and notes[-1][0] > start:
                    notes.pop()
                if not notes or notes[-1][1] <= start:
                    notes.append((start, position + 1, pair))
        return notes, unclosed + [start for starts in waiting.values() for start in starts]

    def _is_note(self, text: str, start: int, end: int, pair: str) -> bool:
        if pair in self.options.pairs:
            return not (
                self._speech
                and end - start < _LONGEST_SPEECH
                and self._speech.match_whole(text[start + 1 : end])
            )
        if pair in self.options.spoken_pairs:
            return end - start <= self._longest_note and fold(text[start + 1 : end]) in self._notes
        if text.find(" ", start, end) < 0:
            return True
        return text[start + 1].isalpha() and text[end - 1] != " " and not text[start - 1 : start].isalnum()

    def edits(self, text: str) -> Iterable[Edit]:
        edits = []
        for start, end, pair in self._scan(text)[0]:
            if fold(text[start + 1 : end - 1]).strip().startswith(self._unclear):
                edits.append(Edit(start, end, "", pair, (), absorbs=self.options.absorb))
            else:
                edits.append(Edit(start, end, " ", pair))
        return edits

    def validate(self) -> None:
        if self._speech:
            self._speech.match_whole("")

    def reach(self, text: str) -> Iterable[tuple[int, Reach]]:
        spoken = [pair[0] for pair in self.options.spoken_pairs]
        return [
            (start, Reach.LINE)
            for start in self._scan(text)[1]
            if text[start] not in spoken
            or fold(text[start + 1 : start + self._longest_note]).startswith(self._note_openings)
        ]


STEP = Brackets
