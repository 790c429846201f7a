"""Whether two phrases look like one thing written in two ways, and how much more proof that takes."""

from enum import Enum, auto
from typing import NamedTuple

import regex

from normwer.analysis.suggestions.language import Language, Phrase

# In letters.
_LONGEST_SHORT_FORM, _LONGEST_CUT_OFF, _SHORTEST_SLIP, _SHORTEST_PART = 6, 4, 7, 3
# The share of a word's letters that its short form may keep.
_MOST_KEPT = 0.6
# Unspaced scripts have no such shapes, and their look-alikes are homophones. So letters must have case.
_WORD = regex.compile(r"[\p{Sc}\d.+-]*[\p{Cased}\d%&°][\p{Cased}\p{M}\d%&°/:'-]*(?:[.,][\p{Cased}\d]+)*\.?")
_LONGEST_WORD = 40
_STOPS_AND_HYPHENS = regex.compile(r"\.(?!\d)|-(?<=\p{L}-)")
_DIGITS = regex.compile(r"[+-]?\.?\d+(?:[.,:/]\d+)*")

KNOWN_KINDS = ("number", "variant")
"""These have no shape of their own, and rest on the language's profile alone."""


class Proof(Enum):
    """What the corpus must show. `Habits` has a test for each."""

    NONE = auto()
    # A regular alternation, or a slip that sounds the same.
    SPELLING = auto()
    SLIP = auto()
    # A phrase's first letters, or its words run together.
    PHRASE = auto()
    # First letters that spell a common word, as "WHO" does.
    CAPITALS = auto()
    # A join that may be another word, as "everyday" is.
    HYPHEN = auto()
    # A short form that cannot be a word, one that could be, and one that is.
    NO_WORD = auto()
    MAYBE_WORD = auto()
    WORD = auto()


class Likeness(NamedTuple):
    kind: str
    proof: Proof


def is_wording(phrase: Phrase) -> bool:
    return all(len(word) <= _LONGEST_WORD and _WORD.fullmatch(word) for word in phrase)


def likeness(short: Phrase, long: Phrase, language: Language, is_equated: bool) -> Likeness | None:
    """`is_equated` tells whether the language's profile scores them as the same."""
    short, long = _plain(short), _plain(long)
    if short == long:
        return None
    figures = [_DIGITS.findall(" ".join(side)) for side in (short, long)]
    if all(figures) and figures[0] != figures[1]:  # "2 3" may have been 2-3.
        return None
    by_shape = _spacing(short, long, language) or _by_letters(short, long, language)
    if not is_equated or not (by_shape or 1 in (len(short), len(long))):
        return by_shape
    if "".join(short) == "".join(long):
        may_differ = long[0] in language.common and len(long[-1]) > 1 and not any(figures)
        return Likeness("spacing", Proof.HYPHEN if may_differ else Proof.NONE)
    if any(map(language.has_two_senses, short + long)):
        return None
    return Likeness("number" if any(figures) else by_shape.kind if by_shape else "variant", Proof.NONE)


def _plain(phrase: Phrase) -> Phrase:
    """For the profiles that keep case, full stops and hyphens."""
    return tuple(_STOPS_AND_HYPHENS.sub(" ", " ".join(phrase).lower()).split())


def _spacing(short: Phrase, long: Phrase, language: Language) -> Likeness | None:
    if "".join(short) != "".join(long) or len(short) > 1 or short[0] in language.common:
        return None
    if all(len(word) == 1 or word.isdigit() for word in long) and not language.common.issuperset(long):
        return Likeness("spacing", Proof.NONE)
    # A profile that joins words knows which of them make another word, as "a part" does.
    if not language.common or (language.profile and language.profile.conventions.joins):
        return None
    are_parts = all(len(word) >= _SHORTEST_PART and word not in language.common for word in long)
    return Likeness("spacing", Proof.PHRASE) if are_parts else None


def _by_letters(short: Phrase, long: Phrase, language: Language) -> Likeness | None:
    letters = _letters(short, long, language)
    if not (letters and (letters + "".join(long)).isalpha()):
        return None
    if len(long) > 1:
        return _initials(letters, long, language)
    if letters in language.common:
        return None
    return _spelling(letters, long[0], language) or _abbreviation(letters, long[0], language)


def _letters(short: Phrase, long: Phrase, language: Language) -> str:
    """Those of one word or of single letters, less what joins initials: "r&d" and "r and d" give "rd"."""
    if len(short) == 1:
        return short[0] if language.minor.isdisjoint(long[1:-1]) else short[0].replace("&", "")
    joining = language.minor.intersection(short[1:-1], long)
    letters = [word for word in short if len(word) == 1 or word not in joining]
    return "".join(letters) if all(len(word) == 1 for word in letters) else ""


def _spelling(short: str, long: str, language: Language) -> Likeness | None:
    if len(long) - len(short) > _SHORTEST_PART or language.is_word(short):
        return None
    if language.respelled(short) == language.respelled(long):
        return Likeness("spelling", Proof.SPELLING)
    if len(short) >= _SHORTEST_SLIP and language.respelled(short, True) == language.respelled(long, True):
        return Likeness("spelling", Proof.SLIP)
    return None


def _initials(short: str, long: Phrase, language: Language) -> Likeness | None:
    if not 2 <= len(short) <= len("".join(long)) / 2 or language.common.issuperset(long):
        return None
    if short[0] != long[0][0] or long[-1] in language.minor or language.is_unit(long[0]):
        return None
    # Letters among the words are an acronym that was partly misheard: "q senior" for "qsr".
    if any(word not in language.minor and (len(word) == 1 or language.cannot_be_word(word)) for word in long):
        return None
    if _spells(short, long, language, inner_letters=False):
        return Likeness("initials", Proof.CAPITALS if short in language.common else Proof.PHRASE)
    if len(short) > _LONGEST_SHORT_FORM or not language.common.isdisjoint({short, *long} - language.minor):
        return None
    if short in language.minor or not _spells(short, long, language, inner_letters=True):
        return None
    return Likeness("initials", _proof_for(short, "".join(long), language, _LONGEST_SHORT_FORM))


def _spells(short: str, words: Phrase, language: Language, inner_letters: bool) -> bool:
    """Whether each word in turn gives its first letter, and perhaps more. Minor ones may give none."""
    if not words or not short:
        return not words and not short
    word, rest = words[0], words[1:]
    most = min(len(short), len(word)) if inner_letters else 1
    sizes = [size for size in range(1, most + 1) if short[0] == word[0] and _is_within(short[:size], word)]
    sizes += [0] * (word in language.minor)
    return any(_spells(short[size:], rest, language, inner_letters) for size in sizes)


def _abbreviation(short: str, long: str, language: Language) -> Likeness | None:
    if not 2 <= len(short) <= min(_LONGEST_SHORT_FORM, len(long) - 2) or short[0] != long[0]:
        return None
    if long in language.common or language.is_unit(long):
        return None
    if _is_cut_off_plural(short, long, language):
        return _abbreviation(
            short.removesuffix(language.plural), long.removesuffix(language.plural), language
        )
    if long.startswith(short):
        if language.is_ending(long[len(short) :]):
            return None
    elif not _is_within(short.removesuffix(language.rest) if len(short) <= _SHORTEST_PART else short, long):
        return None
    # Of a short word, only the frame is a short form: "hr" for "hour", but not "ct" for "city".
    if len(long) <= _LONGEST_CUT_OFF and short[-1] != long[-1]:
        return None
    return Likeness("abbreviation", _proof_for(short, long, language))


def _is_cut_off_plural(short: str, long: str, language: Language) -> bool:
    stem = short.removesuffix(language.plural)
    is_plural = stem != short and long.endswith(language.plural)
    return is_plural and len(stem) >= _SHORTEST_PART and long.startswith(stem)


def _proof_for(short: str, long: str, language: Language, longest: int = _LONGEST_CUT_OFF) -> Proof:
    """Nobody mishears a word as "hgb". A piece such as "st" or "temp" may be all that was said or heard."""
    is_cut_off = long.startswith(short)
    if language.cannot_be_word(short) and not is_cut_off and len(short) <= _MOST_KEPT * len(long):
        return Proof.NO_WORD
    is_far_shorter = len(short) <= min(longest, len(long) / (2 if is_cut_off else 3))
    if is_far_shorter and language.knows_words and not language.is_word(short):
        return Proof.MAYBE_WORD
    return Proof.WORD


def _is_within(letters: str, word: str) -> bool:
    rest = iter(word)
    return all(letter in rest for letter in letters)
