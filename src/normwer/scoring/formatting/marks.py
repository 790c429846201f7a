"""Tells punctuation from the marks that are part of a word, a number or an abbreviation."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from itertools import chain
from typing import NamedTuple

import regex

from normwer.base.document import read_document
from normwer.normalizers.engine.patterns import RULES, Pattern
from normwer.normalizers.profile import Profile

OWN_DOT = "\u2024"
"""Written for a dot that the profile reads as part of its word."""
NOTE = "\0"

_LONG_NOTE = re.compile(r"[(\[][^()\[\] ]{0,200} [^()\[\]]{0,200}[)\]]")
_RANGE = re.compile(r" (?<=\d )[-–] (?=\d)")
# A dot that may make an ordinal, or shorten a word before a number. It comes first, since that is fastest.
_DOUBTFUL_DOT = re.compile(
    r"\. (?:(?<=\d\. )(?<!\d{3}\. )(?<![\d.,:][.,:\d]\d\. )|(?=\d)(?<!\w{5}\. )(?<=\D\. ))"
)
_CONTEXT = 30
_INITIAL, _DOTTED = regex.compile(r"\p{Lu}"), regex.compile(r"(?:\p{L}{1,2}\.)+\p{L}{1,2}")
_BEFORE_LETTERS = regex.compile(r"\P{L}*+")


class Mark(NamedTuple):
    name: str
    # True for an abbreviation's dot, which may end the sentence as well.
    is_optional: bool = False


class Marks:
    def __init__(self) -> None:
        known = read_document(RULES / "labels" / "marks.yaml")
        self.names: list[str] = list(map(str, known["marks"]))
        self._name_of = {each: str(name) for name, own in known["marks"].items() for each in own}
        self._abbreviations = frozenset(map(str, chain(*known["abbreviations"].values())))
        self._lone_capitals = frozenset(map(str, known["lone_capitals"]))
        self.removal = dict.fromkeys(map(ord, [*self._name_of, OWN_DOT]))
        any_mark = "".join(map(regex.escape, [*self._name_of, OWN_DOT]))
        self._split = Pattern(
            rf"""(?x) (?=[-{any_mark}]) (
                \.{{2,}} | -{{2,}} | \A-\Z | (?P<mark>[{any_mark}]) (?P=mark)*
                (?<! \d [.,:–．：] (?=\d) | [０-９] ， (?=[０-９]{{3}})          # 1,000 and 3:30
                   | (?<!\w) \. (?=\d)                                        # .5
                   | (?!{{unspaced}}) \w [.:"] (?!{{unspaced}}) (?=[\w/])     # U.S and example.com
                   | \d'\d{{1,2}} " )                                         # 5'6"
            )"""
        ).compiled.split

    def digest(self, names: Sequence[str]) -> str:
        """A short hash of all that decides how these marks are counted."""
        characters = sorted(item for item in self._name_of.items() if item[1] in names)
        facts = characters, sorted(self._abbreviations), sorted(self._lone_capitals)
        return sha256(repr(facts).encode()).hexdigest()[:8]

    def cut(self, word: str) -> Iterator[str | Mark]:
        """A written word's marks, and the text between them."""
        text, *rest = self._split(word)
        for mark, _, following in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            if text:
                yield text
            if mark == OWN_DOT or (mark == "." and self._is_shortened(text)):
                yield Mark("period", is_optional=True)
            else:
                yield Mark("ellipsis" if mark.startswith("..") else self._name_of.get(mark[0], "dash"))
            text = following
        if text:
            yield text

    def _is_shortened(self, text: str) -> bool:
        word = _BEFORE_LETTERS.sub("", text, count=1)
        if word.lower() in self._abbreviations or _DOTTED.fullmatch(word):
            return True
        is_alone = not any(map(str.isdecimal, text))
        return is_alone and word not in self._lone_capitals and bool(_INITIAL.fullmatch(word))


known_marks = cache(Marks)


def prepared(texts: list[str], profile: Profile) -> list[str]:
    """The texts with all that no written word shows alone made plain."""
    return _with_own_dots([_with_short_notes(_RANGE.sub("–", text), profile) for text in texts], profile)


def _with_short_notes(text: str, profile: Profile) -> str:
    """With NOTE for a note of several words that the profile removes."""
    if "[" not in text and "(" not in text:
        return text
    return _LONG_NOTE.sub(lambda note: note[0] if profile(note[0]) else f" {NOTE} ", text)


def _with_own_dots(texts: list[str], profile: Profile) -> list[str]:
    """With OWN_DOT where only the words around a dot show that it is no period: "3. Mai", "No. 5"."""
    places, phrases = [], list[str]()
    for index, text in enumerate(texts):
        for dot in _DOUBTFUL_DOT.finditer(text):
            before, word = ["", "", *text[max(dot.start() - _CONTEXT, 0) : dot.start()].split()][-2:]
            after = "".join(text[dot.end() : dot.end() + _CONTEXT].split()[:1])
            places.append((index, dot.start()))
            phrases += f"{word}.", f"{word}. {after}", f"{before} {word}. {after}", f"{before} {word} {after}"
    said, changed = iter(profile.normalize_all(phrases)), dict[int, list[str]]()
    for (index, at), alone, followed, dotted, undotted in zip(places, said, said, said, said, strict=True):
        # What goes before may change a word whatever follows it: "May 3. We" is "may third we".
        if not _has(followed, alone) or (dotted != undotted and not _has(dotted, alone)):
            if index not in changed:
                changed[index] = list(texts[index])
            changed[index][at] = OWN_DOT
    return ["".join(changed[index]) if index in changed else text for index, text in enumerate(texts)]


def _has(text: str, words: str) -> bool:
    return f" {words} " in f" {text} "
