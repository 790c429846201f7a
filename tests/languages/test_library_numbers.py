"""Every language with numbers, against the libraries as their own users call them."""

import random

import num2words
import pytest
from unicode_rbnf import RbnfEngine

import normwer
from normwer.normalizers.loading.names import language_names

CLDR_CODES, NUM2WORDS_CODES = {"tl": "fil"}, {"kk": "kz"}
KNOWN = {*RbnfEngine.get_supported_languages(), *num2words.CONVERTER_CLASSES, *CLDR_CODES}
LANGUAGES = sorted(language_names() & KNOWN)
_random = random.Random(13)
NUMBERS = [*range(32), 100, 1000, 1984, 2021, 10**6]
NUMBERS += [_random.randrange(10 ** (size - 1), 10**size) for size in range(2, 8) for _ in range(5)]


def spellings(language):
    """Each number with each of its cardinal spellings."""
    found = {number: set() for number in NUMBERS}
    if (code := CLDR_CODES.get(language, language)) in RbnfEngine.get_supported_languages():
        engine = RbnfEngine.for_language(code)
        for number in NUMBERS:
            found[number].update(engine.format_number(number).text_by_ruleset.values())
    if (code := NUM2WORDS_CODES.get(language, language)) in num2words.CONVERTER_CLASSES:
        # In Amharic it fails on most larger numbers, and never returns from some.
        for number in range(32) if language == "am" else NUMBERS:
            found[number].add(num2words.num2words(number, lang=code))
    return [(n, words) for n in NUMBERS for words in sorted(found[n]) if not any(map(str.isdigit, words))]


def matches(references, hypotheses, language):
    pairs = normwer.score(references, hypotheses, language, metrics="ser").pairs
    return [not pair.counts.errors for pair in pairs]


def test_the_libraries_know_68_languages():
    assert len(LANGUAGES) == 68


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_spelling_matches_its_digits_and_not_the_next_number(language):
    cases = spellings(language)
    words = [spelled for _, spelled in cases]
    own, following = ([str(number + step) for number, _ in cases] for step in (0, 1))
    for sides in ((own, words), (words, own)):
        assert [case for case, same in zip(cases, matches(*sides, language), strict=True) if not same] == []
    for sides in ((following, words), (words, following)):
        assert [case for case, same in zip(cases, matches(*sides, language), strict=True) if same] == []
