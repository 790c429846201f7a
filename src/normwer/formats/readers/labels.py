"""Tells a speaker's name before a colon from words that were said. Subtitles and turns share this."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

_LONGEST = 60
# In Swedish and Finnish, a colon joins an ending to its word: EU:s.
_COLON = re.compile(r"[*_]{0,2}([^:：\t]{1,60}?)[*_]{0,2}\s?(?::(?![\d/:\\a-zà-ÿ])|：)[*_]{0,2}\s*")
_BRACKETS = re.compile(r"[\[(（【]([^\[\]()（）【】]{1,60})[\])）】]([:：]?)\s*")
_TAB_OR_DASH = re.compile(r"([^\t]{1,60}?)(?:\t| [-–—] )\s*")
# The question and answer of court transcripts.
_Q_OR_A = re.compile(r"([QA])\.\s+")
_NUMBERED = re.compile(r"(.+?)(?:[ _#-]*\d+|[ _-][a-z?]{1,2})")
_ASIDE = re.compile(r"\s*[(\[（].*[)\]）]$")
_SENTENCE_MARK = re.compile(r'[?!;"“”„«»「」。，、？！…]')
_QUOTES = ('"', "“", "„", "«", "「", "『")
_MOST_WORDS, _MOST_LOOSE_WORDS, _MOST_UNSPACED = 8, 5, 10
# Above this many labels, speakers would have come round again.
_FEW = 8


class Kind(Enum):
    """How much a label shows by itself."""

    SURE = auto()  # Speaker 2:
    NAME = auto()  # Ana Lee:
    MARKED = auto()  # [Ana], which may as well be a sound
    LOOSE = auto()  # ana's phone:


class Label(NamedTuple):
    name: str
    # Where the speech starts in its line.
    size: int
    kind: Kind


@cache
def word_list(name: str) -> frozenset[str]:
    lines = (Path(__file__).parents[2] / "rules/labels" / f"{name}.txt").read_text("utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def _stem(name: str) -> str:
    """In lower case, and without the number of "Speaker 2"."""
    name = _ASIDE.sub("", name).lower()
    return numbered[1] if (numbered := _NUMBERED.fullmatch(name)) else name


def _is_in(name: str, words: str) -> bool:
    stem, known = _stem(name), word_list(words)
    if _is_caseless(stem) and " " not in stem:
        return any(stem[place:] in known for place in range(len(stem)))
    return stem.rpartition(" ")[2] in known


def _is_caseless(text: str) -> bool:
    return text.lower() == text.upper()


def is_heading(name: str) -> bool:
    return _is_in(name, "headings")


def is_numbered_speaker(name: str) -> bool:
    return len(name) <= _LONGEST and _stem(name) != name.lower() and _stem(name) in word_list("speakers")


def is_name(text: str) -> bool:
    """A few words that start with capitals, or in a script without them, a few characters."""
    words = _ASIDE.sub("", text[: _LONGEST + 1]).replace(",", " ").split()
    if not 0 < len(words) <= _MOST_WORDS or len(text) > _LONGEST or not words[0][0].isalpha():
        return False
    if _SENTENCE_MARK.search(text) or ":" in text or (text.endswith(".") and len(words[-1]) > 3):
        return False
    if _is_caseless(words[0]):
        return len(words) <= 3 and all(len(word) <= _MOST_UNSPACED for word in words)
    # Short words between may be particles, as in Ana de la Cruz.
    capitals = [not word.islower() for word in words]
    return (
        capitals[0] and capitals[-1] and all(c or len(w) <= 3 for c, w in zip(capitals, words, strict=True))
    )


def label_in(line: str) -> Label | None:
    """What may be a speaker's name at the start of the line."""
    if found := _BRACKETS.match(line):
        is_marked = not found[2]
    elif found := _Q_OR_A.match(line) or _COLON.match(line):
        is_marked = False
    elif found := _TAB_OR_DASH.match(line):
        is_marked = True
    else:
        return None
    name, size = found[1].strip(), found.end()
    if is_numbered_speaker(name) or (_stem(name) in word_list("speakers") and name[0].isupper()):
        return Label(name, size, Kind.SURE)
    if _is_in(name, "speech") or is_heading(name):
        return None
    if is_marked:
        return Label(name, size, Kind.MARKED) if is_name(name) and size < len(line) else None
    if is_name(name) and not (_is_caseless(name) and line.startswith(_QUOTES, size)):
        return Label(name, size, Kind.NAME)
    is_short = 0 < len(name.split()) <= _MOST_LOOSE_WORDS and not _SENTENCE_MARK.search(name)
    return Label(name, size, Kind.LOOSE) if is_short else None


def speakers_in(labels: Sequence[Label | None], least_share: float = 0) -> set[str]:
    """The names that the whole file shows to be speakers. `labels` has an entry for each cue or paragraph.

    Two names that are each seen once count only where `least_share` of the entries have a label.
    """
    found = [label for label in labels if label]
    times = Counter(label.name for label in found)
    kinds = {label.name: label.kind for label in found}
    sure = {label.name for label in found if label.kind is Kind.SURE}
    if len(found) > _FEW and len(times) == len(found):
        return sure

    def is_likely(name: str) -> bool:
        is_account = kinds[name] is Kind.LOOSE and name.islower() and " " in name
        return name in sure or kinds[name] is Kind.NAME or times[name] > 1 or is_account

    # Meeting tools put a name before everything, and it is whatever a guest typed.
    likely = {name for name in times if is_likely(name)}
    is_one_sound = len(times) == 1 and Kind.MARKED in kinds.values()
    if len(labels) > 1 and sum(times[name] for name in likely) > 0.8 * len(labels) and not is_one_sound:
        return set(times)
    names = sure | {name for name in likely if kinds[name] in (Kind.NAME, Kind.MARKED)}
    recurring = {name for name in names if times[name] > 1}
    share = sum(times[name] for name in names) / max(len(labels), 1)
    first = labels[0].name if labels and labels[0] else None
    if first in names:
        take_turns = len(names) > 1 and (bool(recurring) or share >= least_share)
    else:
        take_turns = len(recurring) > 1 and share >= 0.1
    if not take_turns:
        return sure
    plain = names - sure
    # A word that is seen once, among names of another style, is more likely speech.
    once = plain - recurring - {first}
    return names - {name for name in once if len(plain) == 1 or _is_odd_case(name, names)}


def _is_odd_case(name: str, names: set[str]) -> bool:
    return len(names) > 2 and not name.isupper() and all(other.isupper() for other in names if other != name)
