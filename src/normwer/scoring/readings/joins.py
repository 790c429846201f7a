"""The rewrites by which words in a row match the one word that they spell, as "pain killers" does."""

from collections.abc import Iterator
from operator import add

from normwer.scoring.coding import Vocabulary
from normwer.scoring.readings.shown import look_alike
from normwer.scoring.readings.windows import GAP, Rewrite, Side

_JOINS_NOTHING = "\n"
# In letters. A shorter part of a near miss is mostly an ending.
_SHORTEST_PART = 3
_MANY_WORDS = 50


class Joins:
    """`apart` lists the words that join nothing, and the phrases that would join into another word."""

    def __init__(self, apart: list[str], vocabulary: Vocabulary) -> None:
        entries = [" ".join(entry.lower().replace("-", " ").split()) for entry in apart]
        self._phrases = tuple([entry for entry in entries if " " in entry])
        self._vocabulary = vocabulary
        self._apart = dict.fromkeys([*entries, vocabulary.word(GAP)], _JOINS_NOTHING)

    def may_be_in(self, said: str, heard: str) -> bool:
        """A quick test of two coded sides, which most windows fail."""
        if not (said and heard) or (size := len(said) + len(heard)) == 2:
            return False
        return self._has_neighbours_in_a_word(said + heard) or (
            size == 3 and bool(self._near_miss(said, heard))
        )

    def _has_neighbours_in_a_word(self, coded: str) -> bool:
        text = coded.translate(self._vocabulary.words)
        words = text.split()
        if len(words) > _MANY_WORDS:  # Each word once, or a long window would take quadratic time.
            text = " ".join(set(words))
        return any(map(text.__contains__, map(add, words, words[1:])))

    def _spellings(self, coded: str) -> list[str]:
        """A word for each code. What joins nothing is spelled as no word is."""
        words = list(map(self._vocabulary.word, coded))
        return list(map(self._apart.get, words, words))

    def rewrites(self, said: Side, heard: Side) -> list[Rewrite]:
        found: list[Rewrite] = []
        if self.may_be_in(said.words, heard.words):
            for i, j, j_end in self._spelled_in(said.places, heard):
                found.append(Rewrite(i, i + 1, j, j_end))
            for j, i, i_end in self._spelled_in(heard.places, said):
                found.append(Rewrite(i, i_end, j, j + 1))
            is_spelled_out = not any(each.span.written for each in said.spans + heard.spans)
            if is_spelled_out and (taken := self._near_miss(said.words, heard.words)):
                found.append(Rewrite(0, len(said.places), 0, len(heard.places), said.words, taken, errors=1))
        return found

    def _near_miss(self, said: str, heard: str) -> str:
        """Where one word faces two, one of them misheard: `heard` cut as `said` is. Otherwise nothing.

        Against "voicemail", "voice male" becomes "voicemale". The other way round, "voicemail" is cut.
        """
        if len(said) + len(heard) != 3 or not (said and heard):
            return ""
        whole, first, second = self._spellings(said + heard if len(said) == 1 else heard + said)
        if whole.startswith(first):
            cut = len(first)
        elif whole.endswith(second):
            cut = len(whole) - len(second)
        else:
            return ""
        for part, word in (whole[:cut], first), (whole[cut:], second):
            if min(len(part), len(word)) < _SHORTEST_PART or not look_alike(part, word):
                return ""
        if whole == first + second:
            return ""
        return self._vocabulary.code([first + second] if len(said) == 1 else [whole[:cut], whole[cut:]])

    def _spelled_in(self, own: str, other: Side) -> Iterator[tuple[int, int, int]]:
        """Each word's place, with those of two or more of the other side's words that spell it."""
        parts = self._spellings(other.places)
        for each in other.spans:
            if each.span.written:  # What a rule made is not spelled out: "B1" is no "bone".
                parts[each.start : each.end] = [_JOINS_NOTHING] * (each.end - each.start)
        letters = "".join(parts)
        for place, word in enumerate(self._spellings(own)):
            for start, spelled in enumerate(parts) if word in letters else ():
                end = start + 1
                while spelled != word and word.startswith(spelled) and end < len(parts):
                    spelled, end = spelled + parts[end], end + 1
                is_join = spelled == word and end > start + 1
                # A phrase stands for its longer forms too, as "re sign" does for "re signed".
                if is_join and not " ".join(parts[start:end]).startswith(self._phrases):
                    yield place, start, end
