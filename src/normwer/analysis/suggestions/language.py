"""What is known of the transcripts' language: its built-in profile, and its file in rules/suggestions."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import chain

import regex

from normwer.analysis.rescoring import count_rows
from normwer.base.document import read_text
from normwer.normalizers.engine.patterns import RULES
from normwer.normalizers.loading.names import language_names
from normwer.normalizers.profile import Profile, load_profile
from normwer.utterance import Utterance

Phrase = tuple[str, ...]

_FOLDER = RULES / "suggestions"
# Running text has far more common words than this. Lists of terms have few, and are mostly English.
_LEAST_COMMON_SHARE = 0.1
_LANGUAGE_OF_ASCII = "en"
_NOTHING = "(?!)"


class Language:
    """An unknown language has no `name`, and knows nothing. en.tsv says what each attribute is."""

    def __init__(self, name: str) -> None:
        self.name = name
        rows = _rows(name)
        self.common, self.minor, self._words = (
            frozenset(" ".join(rows[key]).split()) for key in ("common", "minor", "word")
        )
        self.vowels = frozenset("".join(rows["vowels"]))
        self.plural, self.rest = "".join(rows["plural"]), "".join(rows["rest"])
        self._word_shape, self._ending, self._unit, self._two_senses = (
            regex.compile("|".join(rows[key]) or _NOTHING)
            for key in ("word shape", "ending", "unit", "two senses")
        )
        self._spellings, self._slips = (
            [(regex.compile(pattern), new) for pattern, _, new in (row.partition("\t") for row in rows[key])]
            for key in ("spelling", "slip")
        )
        self.knows_words = bool(self._words)

    @cached_property
    def profile(self) -> Profile | None:
        return load_profile(self.name) if self.name else None

    def is_word(self, text: str) -> bool:
        return text in self.common or text in self._words or text.removesuffix(self.plural) in self._words

    def cannot_be_word(self, text: str) -> bool:
        if self.knows_words:
            return not (self.is_word(text) or self._word_shape.fullmatch(text))
        return bool(self.vowels) and self.vowels.isdisjoint(text) and text not in self.common

    def is_ending(self, text: str) -> bool:
        return bool(self._ending.fullmatch(text))

    def is_unit(self, text: str) -> bool:
        return bool(self._unit.fullmatch(text))

    def has_two_senses(self, text: str) -> bool:
        return bool(self._two_senses.fullmatch(text))

    def respelled(self, word: str, slips: bool = False) -> str:
        for pattern, new in chain(self._spellings, self._slips if slips else ()):
            word = pattern.sub(new, word)
        return word

    def equated(self, pairs: Iterable[tuple[Phrase, Phrase]]) -> set[tuple[Phrase, Phrase]]:
        """The pairs that the language's profile scores as the same speech, with no word of them removed."""
        if self.profile is None:
            return set()
        texts = {pair: self._as_said(*pair) for pair in pairs}
        rows = [(Utterance("", said), Utterance("", heard)) for said, heard in texts.values()]
        errors = chain.from_iterable(each.errors for each in count_rows(rows, self.profile))
        equal = [pair for pair, count in zip(texts, errors, strict=True) if not count]
        return {pair for pair in equal if not self._loses_words(self.profile, pair, texts[pair])}

    def _as_said(self, said: Phrase, heard: Phrase) -> tuple[str, str]:
        """A profile reads a unit's symbol only after a number."""
        number = ["2"] * (len(said) == len(heard) == 1 and any(map(self.is_unit, said + heard)))
        return " ".join([*number, *said]), " ".join([*number, *heard])

    def _loses_words(self, profile: Profile, pair: tuple[Phrase, Phrase], texts: tuple[str, str]) -> bool:
        words = [word for phrase in pair if len(phrase) > 1 for word in phrase]
        return not all(profile.normalize_all([*texts, *words]))


def language_of(profile: Profile, words: Counter[str]) -> Language:
    """That of the profile, or else the one whose common words are most frequent among the `words`."""
    for file in profile.files:
        if file.parent == RULES and file.stem in language_names():
            return _language(file.stem)
    names = sorted(path.stem for path in _FOLDER.glob("*.tsv"))
    counts = {name: sum(words[word] for word in _language(name).common) for name in names}
    likeliest = max(names, key=counts.__getitem__)
    if counts[likeliest] > _LEAST_COMMON_SHARE * words.total():
        return _language(likeliest)
    return _language(_LANGUAGE_OF_ASCII if all(map(str.isascii, words)) else "")


_language = cache(Language)


def _rows(name: str) -> defaultdict[str, list[str]]:
    rows = defaultdict[str, list[str]](list)
    path = _FOLDER / f"{name}.tsv"
    for line in read_text(path).splitlines() if path.is_file() else ():
        if line and not line.startswith("#"):
            key, _, value = line.partition("\t")
            rows[key].append(value)
    return rows
