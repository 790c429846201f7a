"""Every language with numbers, against the libraries as their own users call them."""

import random
from contextlib import suppress
from functools import cache

import num2words
import pytest
from unicode_rbnf import FormatPurpose, RbnfEngine
from unicode_rbnf.engine import RbnfError

import normwer
from normwer.normalizers.loading.names import language_names
from normwer.normalizers.loading.resolve import locate

CLDR_CODES, NUM2WORDS_CODES = {"tl": "fil"}, {"kk": "kz"}
KNOWN = {*RbnfEngine.get_supported_languages(), *num2words.CONVERTER_CLASSES, *CLDR_CODES}
# CLDR's Zulu gives other numbers' words, and its Irish and Fula lack the forms that count things.
LANGUAGES = sorted(language_names() & KNOWN - {"zu", "ga", "ff"})
_random = random.Random(13)
NUMBERS = [*range(32), 100, 1000, 1984, 2021, 10**6]
NUMBERS += [_random.randrange(10 ** (size - 1), 10**size) for size in range(2, 8) for _ in range(5)]
LARGE = [10**9, 10**12 - 1, *(_random.randrange(10 ** (size - 1), 10**size) for size in [*range(8, 13)] * 2)]
RANKS = [*range(1, 32), 40, 58, 80, 99, 100]
LIGHTER = [language for language in LANGUAGES if "depth: numbers" in locate(language).read_text("utf-8")]

# How an ordinal is written. `last` is the last letter of its words, and `last_two` the last two.
WRITTEN_ORDINALS = {
    "{n}.": "da fi hr hu lb no pl sl sr tr",
    "{n}ام": "fa",
    "{n}-ші": "kk",
    "{n}-{last_two}": "bg ky",
    "{n}-ум": "tg",
    "{n}e": "nl",
    "{n}ste": "af",
    "{n}:e": "sv",
    "{n}è": "ca",
    "{n}fed": "cy",
    "{n}-ci": "az",
    "{n}-{last}": "be uk",
    "{n}º": "el he km lo my ro sw",
    "ke-{n}": "id ms",
    "ka-{n}": "su",
    "ika-{n}": "tl",
    "{n}ኛ": "am",
    "{n}औँ": "ne",
    "{n}வது": "ta",
    "{n}వ": "te",
    "{n}ನೇ": "kn",
}
ORDINALS = {language: form for form, languages in WRITTEN_ORDINALS.items() for language in languages.split()}
# CLDR's Croatian hundredth is no word, and num2words' Belarusian eightieth is seventieth.
WRONG_ORDINALS = {("hr", 100), ("be", 80)}
cldr_engine = cache(RbnfEngine.for_language)


def is_wrong_in_num2words(language, number):
    """Where it gives the words of another number, or none."""
    if language == "am":  # It never returns from some larger numbers.
        return number > 1000
    if language in ("az", "tr"):  # It drops the one of 21000 or 101001.
        return any(number // 1000**group % 1000 > 1 == number // 1000**group % 10 for group in (1, 2, 3))
    return False


def by_cldr(language, number, purpose=FormatPurpose.CARDINAL):
    if (code := CLDR_CODES.get(language, language)) in RbnfEngine.get_supported_languages():
        with suppress(RbnfError, ValueError):
            by_rule_set = cldr_engine(code).format_number(number, purpose).text_by_ruleset
            # Chinese 初一 is no number, but the first day of a month or the first year of a school.
            return {words for name, words in by_rule_set.items() if not name.endswith("-days")}
    return set()


def by_num2words(language, number, to="cardinal"):
    code = NUM2WORDS_CODES.get(language, language)
    if code in num2words.CONVERTER_CLASSES and not is_wrong_in_num2words(language, number):
        with suppress(KeyError, NotImplementedError, OverflowError, TypeError):
            return {num2words.num2words(number, lang=code, to=to)}
    return set()


def in_words(numbers, spell):
    """Each number with each of its spellings. Where a library has no words, it gives digits."""
    return [(n, words) for n in numbers for words in sorted(spell(n)) if not any(map(str.isdigit, words))]


def cardinals(language, numbers):
    return in_words(numbers, lambda n: by_cldr(language, n) | by_num2words(language, n))


def matches(references, hypotheses, language):
    pairs = normwer.score(references, hypotheses, language, metrics="ser").pairs
    return [not pair.counts.errors for pair in pairs]


# In Turkish num2words says 2.5 as 2.50, and all as one word.
DECIMAL_LANGUAGES = [language for language in LIGHTER if language != "tr" and by_num2words(language, 1)]


def check(language, cases, write=lambda number, words: str(number)):
    """Each spelling matches its own number, on either side, and not the next number."""
    assert cases
    spelled = [words for _, words in cases]
    own, following = ([write(number + step, words) for number, words in cases] for step in (0, 1))
    for sides in ((own, spelled), (spelled, own)):
        assert [case for case, same in zip(cases, matches(*sides, language), strict=True) if not same] == []
    for sides in ((following, spelled), (spelled, following)):
        assert [case for case, same in zip(cases, matches(*sides, language), strict=True) if same] == []


def test_the_libraries_know_68_of_whispers_languages_and_kyrgyz():
    assert len(LANGUAGES) == 68 + 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_spelling_matches_its_digits_and_not_the_next_number(language):
    check(language, cardinals(language, NUMBERS))


@pytest.mark.parametrize("language", LIGHTER)
def test_large_numbers(language):
    check(language, cardinals(language, LARGE))


def test_amharic_hundreds():
    check("am", in_words([*range(32, 130), 200, 345, 999], lambda n: by_num2words("am", n)))


@pytest.mark.parametrize("language", sorted(ORDINALS))
def test_ordinals_match_the_written_ordinal(language):
    def spell(number):
        return by_cldr(language, number, FormatPurpose.ORDINAL) | by_num2words(language, number, "ordinal")

    def write(number, words):
        return ORDINALS[language].format(n=number, last=words[-1], last_two=words[-2:])

    ranks = [rank for rank in RANKS if (language, rank) not in WRONG_ORDINALS]
    check(language, in_words(ranks, spell), write)


@pytest.mark.parametrize("language", DECIMAL_LANGUAGES)
def test_decimals_and_negative_numbers(language):
    numbers = [2.5, 3.14, 12.75]
    # In the others num2words fails on a negative number, or leaves its sign unsaid.
    if language not in ("am", "bn", "cs", "kn", "pl", "sk", "te"):
        numbers += [-7, -21]
    check(language, in_words(numbers, lambda n: by_num2words(language, n)), lambda n, _: f"{n:g}")
