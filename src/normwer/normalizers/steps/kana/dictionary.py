"""Cuts a text into words, and says how a word or a letter can be read."""

from functools import lru_cache

import msgspec
import regex

from normwer.normalizers import mecab
from normwer.normalizers.steps.kana.options import KanaOptions

_MOST_REMEMBERED = 50_000
_HIRAGANA = {code: code - ord("ァ") + ord("ぁ") for code in range(ord("ァ"), ord("ヶ") + 1)}
# A line for each word: its text, kana, lemma and tags. The dots keep empty fields from being stripped.
_FORMAT = r"""-O "" -E "" -F '%m\t%f[17]\t%f[7]\t%f[0] %f[1] %f[12] %f[14] %f[16] .\n' -U '%m\t\t\t.\n'"""

has_kana = regex.compile(r"[\p{Hiragana}\p{Katakana}ー]").search
is_katakana = regex.compile(r"\p{Katakana}").match
_find_kanji = regex.compile(r"\p{Ideographic}").findall


class Word(msgspec.Struct, frozen=True, gc=False):
    """An entry of the dictionary. One that it does not know has only its text."""

    text: str
    sound: str
    lemma: str
    tags: frozenset[str]


class Reading(msgspec.Struct, frozen=True, gc=False):
    """One way to say so many characters."""

    size: int
    sound: str
    # Those among the characters.
    kanji: str = ""
    # Whether the dictionary chose it in this context.
    is_likeliest: bool = True

    def __add__(self, other: "Reading") -> "Reading":
        is_likeliest = self.is_likeliest and other.is_likeliest
        return Reading(
            self.size + other.size, self.sound + other.sound, self.kanji + other.kanji, is_likeliest
        )


def kanji_in(text: str) -> str:
    return "".join(_find_kanji(text))


class Dictionary:
    def __init__(self, options: KanaOptions) -> None:
        self._options = options
        # With -a, MeCab gives every entry that fits somewhere in the text.
        self._likeliest, self._all = mecab.Tagger(_FORMAT), mecab.Tagger(f"{_FORMAT} -a")
        self._letters = {ord(letter): like for letter, like in options.letters.items() if len(letter) == 1}
        # The profile's own words, by their first character.
        self._listed: dict[str, list[tuple[str, Reading]]] = {}
        for text, given in options.words.items():
            for sound in filter(None, map(self._sound, [given] if isinstance(given, str) else given)):
                self._listed.setdefault(text[:1], []).append(
                    (text, Reading(len(text), sound, kanji_in(text)))
                )
        remembered = lru_cache(_MOST_REMEMBERED)
        self._word, self.entries = remembered(self._parse_word), remembered(self._find_entries)
        self._of_word, self._of_letter = remembered(self._read_word), remembered(self._read_letter)

    def words(self, text: str) -> dict[int, Word]:
        """By where they start."""
        found, end = {}, 0
        for word in self._tagged(self._likeliest, text):
            found[end], end = word, end + len(word.text)
        return found

    def readings(self, text: str, place: int, word: Word | None) -> tuple[Reading, ...]:
        """Those that start at a place, where `word` does. Kanji are read by word, and kana by letter."""
        before = text[place - 1 : place]
        found = self._of_letter(text[place : place + 1], before)
        if word:
            end = place + len(word.text)
            found += self._of_word(word, bool(_find_kanji(before + text[end : end + 1])))
            for listed, reading in self._listed.get(text[place], ()):
                if text.startswith(listed, place):
                    found += (reading,)
        return found

    def _tagged(self, tagger: mecab.Tagger, text: str) -> list[Word]:
        return [self._word(line) for lines in tagger.parse(text) for line in lines.split("\n") if line]

    def _parse_word(self, line: str) -> Word:
        text, kana, lemma, tags = line.split("\t")
        return Word(text, self._sound(kana), lemma, frozenset(tags.split()[:-1]))

    def _find_entries(self, text: str) -> list[Word]:
        return [entry for entry in self._tagged(self._all, text) if entry.text == text and entry.sound]

    def _sound(self, kana: str) -> str:
        return kana.translate(_HIRAGANA).translate(self._letters)

    def _read_letter(self, letter: str, before: str) -> tuple[Reading, ...]:
        if not (has_kana(letter) and (sound := self._sound(letter))):
            return ()
        sounds, before = [sound], self._sound(before)
        for each in self._options.drawn_out:
            if before and before in each.after and sound in each.marks:
                sounds += each.vowels
        return tuple([Reading(1, sound) for sound in sounds])

    def _read_word(self, word: Word, is_in_compound: bool) -> tuple[Reading, ...]:
        if not (word.sound and (kanji := kanji_in(word.text))):
            return ()
        rare, in_compounds = set(self._options.rare) - word.tags, self._options.in_compounds
        sounds = {word.sound: True}
        for entry in self.entries(word.text):
            stands_alone = len(entry.sound) > 1 and entry.tags.isdisjoint(in_compounds)
            if entry.tags.isdisjoint(rare) and (stands_alone or is_in_compound):
                sounds.setdefault(entry.sound, False)
        return tuple([Reading(len(word.text), sound, kanji, chosen) for sound, chosen in sounds.items()])
