"""Removes bracketed notes, such as [noise] and <unk>, that stand for no speech."""

import re
from collections.abc import Iterable, Sequence

from normwer.base.convert import Options
from normwer.base.document import error_at
from normwer.normalizers.engine.clues import Footprint, whole_word_clues
from normwer.normalizers.engine.patterns import Pattern
from normwer.normalizers.engine.step import Edit, Reach, Step
from normwer.normalizers.engine.words import bare_words, fold

MAX_NOTE_WORDS = 6
MAX_NOTE_CHARACTERS = 200
_SHORT_PHRASE = re.compile(
    rf"(?: *(?:[^\W\d]|[-',.!&]){{1,30}}(?![^ \n])){{0,{MAX_NOTE_WORDS}}}"
    r"(?: +\d\d?(?::\d\d){1,2})? *$",  # The time in the recording.
    re.MULTILINE,
)

# In a script without spaces, a word is taken to be two syllables, or four letters.
_WORD = Pattern(r"{syllable}{1,2}|{unspaced_letter}{1,4}|[\p{L}\p{N}](?:(?!{counted_alone})\S)*")
_SENTENCE_MARK = Pattern(
    r"""(?x) (?<=[\p{L}\p{M}\p{N}]["'」』)]?[ ]?)
    (?: (?!\.) \p{Sentence_Terminal}
      | (?<=\p{Ll}{3}) \.[ ]  # Not that of Dr. or Mrs.
      | [.,、،…—-]+ ["'」』) ]* $ )"""
)

Note = tuple[int, int, str]
"""Its start and end, brackets included, and its pair."""


class BracketOptions(Options):
    # What these enclose is a note, unless it is long or punctuated as a sentence.
    pairs: list[str] = []
    # Nor is it a note where the whole of it matches this pattern.
    speech: str | None = None
    # These are signs too, as in "x < 3", so they must hug a word.
    tight_pairs: list[str] = []
    # These hold speech, unless they hold exactly one of `notes`.
    spoken_pairs: list[str] = []
    # Or unless they hold a few words that match this pattern as a whole, and do not match `speech`.
    events: str | None = None
    # In the other pairs, these make a note of a short text, however it is punctuated: [Laughter.]
    notes: list[str] = []
    # In a reference, each of the `unclear` notes may stand for up to `absorb` hypothesis words.
    unclear: list[str] = []
    absorb: int = 0


class Brackets(Step):
    version = 2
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
        self._events = Pattern(options.events) if options.events else None
        self._notes = {fold(note) for note in options.notes}
        self._longest_note = max(map(len, self._notes), default=0) + 2
        self._note_openings = tuple(note.split()[0] for note in self._notes if " " in note.strip())
        self._note_words = set(bare_words(" ".join([*options.notes, *options.unclear])).split())
        self._unclear = tuple(map(fold, options.unclear)) if options.absorb else ()

    def _scan(self, text: str) -> tuple[list[Note], list[int]]:
        """The outermost notes, and the opening brackets that nothing closes."""
        notes: list[Note] = []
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
                text, start := waiting[pair[0]].pop(), position, pair, notes
            ):
                while notes and notes[-1][0] > start:
                    notes.pop()
                if not notes or notes[-1][1] <= start:
                    notes.append((start, position + 1, pair))
        return notes, unclosed + [start for starts in waiting.values() for start in starts]

    def _is_note(self, text: str, start: int, end: int, pair: str, earlier: Sequence[Note]) -> bool:
        is_loose = pair in self.options.pairs
        if not is_loose and pair in self.options.spoken_pairs:
            is_listed = end - start <= self._longest_note and fold(text[start + 1 : end]) in self._notes
            return is_listed or (end - start <= MAX_NOTE_CHARACTERS and self._is_event(text[start + 1 : end]))
        if end - start - 1 > MAX_NOTE_CHARACTERS:
            return False
        written, follows_word = text[start + 1 : end], text[start - 1 : start].isalnum()
        is_spaced = " " in written
        if not is_loose and is_spaced and (follows_word or not written[0].isalpha() or written[-1] == " "):
            return False
        if '="' in written:  # A tag with attributes, which may be many.
            return True
        # Neither the tag <i> nor the unsaid end of a broken word, as in th[at]-, is the word that it spells.
        is_unsaid = follows_word and text[end + 1 : end + 2] == "-"
        ignore_wording = not is_spaced and (not is_loose or is_unsaid)
        return not self._is_speech(_without_notes(text, start + 1, end, earlier), ignore_wording)

    def _is_event(self, content: str) -> bool:
        if not (self._events and _SHORT_PHRASE.match(content) and self._events.match_whole(content.strip())):
            return False
        return not (self._speech and self._speech.match_whole(content))

    def _is_speech(self, content: str, ignore_wording: bool) -> bool:
        if len(_WORD.find_all(content)) > MAX_NOTE_WORDS:
            return True
        words = [word for word in bare_words(content).split() if not word.isdecimal()]
        if words and 2 * sum(word in self._note_words for word in words) >= len(words):
            return False
        if _SENTENCE_MARK.find(content):
            return True
        return bool(self._speech and not ignore_wording and self._speech.match_whole(content))

    def footprints(self) -> Sequence[Footprint]:
        return [Footprint(whole_word_clues(pair[0] for pair in self._pairs.values()))]

    def edits(self, text: str) -> Iterable[Edit]:
        edits = []
        for start, end, pair in self._scan(text)[0]:
            if fold(text[start + 1 : end - 1]).strip().startswith(self._unclear):
                edits.append(Edit(start, end, "", pair, (), absorbs=self.options.absorb))
            else:
                edits.append(Edit(start, end, " ", pair))
        return edits

    def libraries(self) -> Iterable[str]:
        return ("regex",)

    def validate(self) -> None:
        for pattern in filter(None, [self._speech, self._events]):
            pattern.match_whole("")

    def reach_of_phrases(self, text: str) -> Iterable[tuple[int, Reach]]:
        spoken = [pair[0] for pair in self.options.spoken_pairs if pair not in self.options.pairs]
        found = []
        for start in self._scan(text)[1]:
            opening = fold(text[start + 1 : start + self._longest_note])
            if text[start] not in spoken or opening.startswith(self._note_openings):
                found.append((start, Reach.LINE))
            elif self._events and (so_far := _SHORT_PHRASE.match(text, start + 1)):
                # One more word at a time, since most such pairs hold speech.
                found.append((start + len(so_far[0].rstrip()), Reach.NEIGHBOURS))
        return found


def _without_notes(text: str, start: int, end: int, notes: Sequence[Note]) -> str:
    """`text[start:end]` less the notes in it, which are the last of `notes`."""
    parts = []
    for note_start, note_end, _ in reversed(notes):
        if note_start < start:
            break
        parts.append(text[note_end:end])
        end = note_start
    return " ".join(" ".join([text[start:end], *reversed(parts)]).split())


STEP = Brackets
