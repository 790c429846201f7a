"""Finds the stretches of two texts that sound the same, and in which no kanji faces another."""

from collections.abc import Iterator

from rapidfuzz.distance import LCSseq, Postfix, Prefix

from normwer.normalizers.engine.speller import Match
from normwer.normalizers.steps.kana.dictionary import (
    Dictionary,
    Reading,
    Word,
    has_kana,
    is_katakana,
    kanji_in,
)
from normwer.normalizers.steps.kana.options import KanaOptions

# In kana. Two stretches grow only while their words end at different sounds, so this is seldom reached.
_LONGEST_SOUND = 24

_Places = tuple[int, int]


class _Text(dict[int, tuple[Reading, ...]]):
    """The readings that start at each place."""

    def __init__(self, text: str, dictionary: Dictionary) -> None:
        self.text, self._dictionary = text, dictionary
        self.words = dictionary.words(text)
        self.edges = {0, *self.words, len(text)}

    def __missing__(self, place: int) -> tuple[Reading, ...]:
        readings = self[place] = self._dictionary.readings(self.text, place, self.words.get(place))
        return readings

    def start_of_word_before(self, place: int) -> int:
        return max([edge for edge in self.edges if edge < place], default=0)


class KanaMatcher:
    def __init__(self, options: KanaOptions) -> None:
        self._options, self._dictionary = options, Dictionary(options)

    def __call__(self, reference: str, hypothesis: str) -> list[Match]:
        start = Prefix.similarity(reference, hypothesis)
        tail = Postfix.similarity(reference[start:], hypothesis[start:])
        i_end, j_end = len(reference) - tail, len(hypothesis) - tail
        if not has_kana(reference[start:i_end] + hypothesis[start:j_end]):
            return []
        said, heard = _Text(reference, self._dictionary), _Text(hypothesis, self._dictionary)
        # The first difference may lie inside a word.
        start = min(said.start_of_word_before(start), heard.start_of_word_before(start))
        # Whether each match has kanji.
        found: dict[Match, bool] = {}
        for i, j, ours, theirs in _sounding_alike(
            said, heard, range(start, i_end + 1), range(start, j_end + 1)
        ):
            if self._may_be_one_word(said, i, ours, hypothesis[j : j + theirs.size], theirs):
                found[i, i + ours.size, j, j + theirs.size] = bool(ours.kanji or theirs.kanji)
        if not any(found.values()):
            return list(found)
        words = _WholeWords(said, heard, list(found))
        return [match for match, has_kanji in found.items() if not has_kanji or words.agree_around(match)]

    def _may_be_one_word(self, said: _Text, i: int, ours: Reading, heard: str, theirs: Reading) -> bool:
        """`heard` is the text that `theirs` reads."""
        if not theirs.kanji:
            return True
        if ours.kanji:
            shared = LCSseq.similarity(ours.kanji, theirs.kanji)
            # 細い can be read as 細かい is, but whoever meant that would have written it.
            is_likeliest = ours.is_likeliest and theirs.is_likeliest
            return is_likeliest and shared == min(len(ours.kanji), len(theirs.kanji))
        # The dictionary often cuts hiragana at the wrong place, but seldom katakana: ヒバリ is not 日張り.
        if is_katakana(said.text[i]) and not {i, i + ours.size} <= said.edges:
            return False
        word = said.words.get(i)
        if word and len(word.text) == ours.size and self._is_unambiguous(said, i, word):
            return heard in self._options.words or self._is_own_spelling(word, heard)
        return True

    def _is_own_spelling(self, word: Word, text: str) -> bool:
        lemmas = [entry.lemma for entry in self._dictionary.entries(text)]
        return word.lemma in lemmas or not set(kanji_in(word.lemma)).isdisjoint(text)

    def _is_unambiguous(self, said: _Text, place: int, word: Word) -> bool:
        following = said.words.get(place + len(word.text))
        may_be_noun = following and not following.tags.isdisjoint(self._options.after_nouns)
        return not (may_be_noun or word.tags.isdisjoint(self._options.unambiguous))


def _sounding_alike(
    said: _Text, heard: _Text, said_starts: range, heard_starts: range
) -> Iterator[tuple[int, int, Reading, Reading]]:
    """The starts and readings of the shortest stretches that sound the same and are written otherwise."""
    by_first_sound: dict[str, list[tuple[int, Reading]]] = {}
    for j in heard_starts:
        for theirs in heard[j]:
            by_first_sound.setdefault(theirs.sound[0], []).append((j, theirs))
    waiting = {
        (i, j, ours, theirs): None
        for i in said_starts
        for ours in said[i]
        for j, theirs in by_first_sound.get(ours.sound[0], ())
    }
    while waiting:
        (i, j, ours, theirs), _ = waiting.popitem()
        if ours.sound == theirs.sound:
            if said.text[i : i + ours.size] != heard.text[j : j + theirs.size]:
                yield i, j, ours, theirs
        elif theirs.sound.startswith(ours.sound) and len(ours.sound) < _LONGEST_SOUND:
            for following in said[i + ours.size]:
                waiting[i, j, ours + following, theirs] = None
        elif ours.sound.startswith(theirs.sound) and len(theirs.sound) < _LONGEST_SOUND:
            for following in heard[j + theirs.size]:
                waiting[i, j, ours, theirs + following] = None


class _WholeWords:
    """Keeps a kanji from matching a piece of some other word, as 木 would the start of きのう."""

    def __init__(self, said: _Text, heard: _Text, matches: list[Match]) -> None:
        self._said, self._heard = said, heard
        # For each direction: the places to which a match leads from those at its other end.
        self._leads: dict[int, dict[_Places, _Places]] = {
            -1: {(i_end, j_end): (i, j) for i, i_end, j, j_end in matches},
            1: {(i, j): (i_end, j_end) for i, i_end, j, j_end in matches},
        }

    def agree_around(self, match: Match) -> bool:
        i, i_end, j, j_end = match
        return self._agree_to_edges(i, j, -1) and self._agree_to_edges(i_end, j_end, 1)

    def _agree_to_edges(self, i: int, j: int, step: int) -> bool:
        """Whether the texts agree, from these places on, until a word has ended on each side."""
        said, heard, ahead = self._said, self._heard, min(step, 0)
        has_ended, has_heard_ended = i in said.edges, j in heard.edges
        while not (has_ended and has_heard_ended):
            if (i, j) in self._leads[step]:
                i, j = self._leads[step][i, j]
            elif said.text[i + ahead : i + ahead + 1] == heard.text[j + ahead : j + ahead + 1]:
                i, j = i + step, j + step
            else:
                return False
            has_ended, has_heard_ended = has_ended or i in said.edges, has_heard_ended or j in heard.edges
        return True
