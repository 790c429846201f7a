"""Joins spelled-out letters, so that "b b c" is the one word that "BBC" is."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, islice, pairwise

import msgspec

from normwer.base.convert import Options
from normwer.normalizers.engine.clues import Footprint, whole_word_clues
from normwer.normalizers.engine.step import Edit, Reach, Step
from normwer.normalizers.engine.words import as_written, find_words

_MAX_READINGS = 128


class LetterOptions(Options):
    alphabet: str = "abcdefghijklmnopqrstuvwxyz"
    # Letters that are words too. Beside one other letter they stay apart, and joined is a reading.
    words: list[str] = []
    # What joined letters must not spell, because an earlier step would have changed it.
    never: list[str] = []
    # The same, but these stay one word, written as listed: "e.r". Earlier steps must leave that alone.
    dotted: list[str] = []
    # Pairs that are joined although one letter is a word.
    pairs: list[str] = []
    # Endings that the last letter may carry.
    suffixes: list[str] = []


class _Groupings(msgspec.Struct, frozen=True):
    """Every way to group the letters into words, fewest cuts first."""

    letters: tuple[str, ...]
    write: Callable[[Sequence[str]], str]

    def __iter__(self) -> Iterator[str]:
        size = len(self.letters)
        yield " ".join(self.letters)
        cuts = (cut for number in range(size - 1) for cut in combinations(range(1, size), number))
        for cut in islice(cuts, _MAX_READINGS if size < _MAX_READINGS else 1):
            yield " ".join(self.write(self.letters[start:end]) for start, end in pairwise((0, *cut, size)))


class Letters(Step):
    options_type = LetterOptions
    local = True

    def __init__(self, options: LetterOptions) -> None:
        super().__init__(options)
        letter = f"[{re.escape(options.alphabet)}\0]"
        ending = f"(?:{'|'.join(map(re.escape, options.suffixes))}|)(?![^ \n])"
        # It starts at the run's first space, since a search for one character is fast.
        self._run = re.compile(f" (?<=(?<![^ \n]){letter} ){letter}(?: {letter})*{ending}")
        self._singles = {letter + suffix for letter in options.alphabet for suffix in ("", *options.suffixes)}
        self._words = frozenset(options.words)
        self._dotted = {
            word.replace(".", "") + suffix: word + suffix
            for word in options.dotted
            for suffix in ("", *options.suffixes)
        }

    def _as_word(self, letters: Sequence[str]) -> str:
        joined = "".join(letters)
        return self._dotted.get(joined, joined)

    def footprints(self) -> Sequence[Footprint]:
        return [Footprint(whole_word_clues(self._singles))]

    def reach_of_phrases(self, text: str) -> Iterable[tuple[int, Reach]]:
        return [(position, Reach.TRIGGER) for position, _ in find_words(text, self._singles, as_written)]

    def edits(self, text: str) -> Iterable[Edit]:
        edits = []
        for match in self._run.finditer(text):
            spaced = text[(start := match.start() - 1) : match.end()]
            letters = tuple(spaced.split())
            only_words = self._words.issuperset(letters)
            if only_words and len(set(letters)) == 1:  # A stammer: "I, I think".
                continue
            apart = only_words or (len(letters) == 2 and not self._words.isdisjoint(letters))
            apart = apart and "".join(letters) not in self.options.pairs
            joined = self._as_word(letters)
            default = spaced if apart or joined in self.options.never else joined
            readings = _Groupings(letters, self._as_word)
            edits.append(
                Edit(start, match.end(), default, "letters", readings, written=False, letters=joined)
            )
        return edits


STEP = Letters
