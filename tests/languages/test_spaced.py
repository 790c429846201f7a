"""What holds for all the full profiles that extend shared/numbers.yaml."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from unicode_rbnf import RbnfEngine

import normwer

FAMILY = ["de", "fr", "es", "pt", "it", "ru", "hi", "ar", "vi"]
_random = random.Random(5)
NUMBERS = [*range(121), *(_random.randrange(10**size) for size in range(3, 7) for _ in range(20))]
RUSSIAN_CASES = ["", "-genitive", "-dative", "-accusative", "-ablative", "-locative"]


def mismatches(references, hypotheses, language):
    pairs = normwer.score(references, hypotheses, profile=language).pairs
    return [(p.reference.text, p.hypothesis.text) for p in pairs if p.reference_words != p.hypothesis_words]


@pytest.mark.parametrize(
    ("language", "ruleset", "below"),
    [
        ("pt", "spellout-cardinal-masculine", 1000),
        ("pt", "spellout-cardinal-feminine", 1000),
        ("it", "spellout-numbering", 10**6),
        ("hi", "spellout-cardinal", 10**6),
        ("ar", "spellout-numbering", 300),
        ("ru", "spellout-ordinal-feminine-dative", 121),
        *(("ru", f"spellout-cardinal-masculine{case}", 10**6) for case in RUSSIAN_CASES),
    ],
)
def test_digits_match_what_cldr_spells(language, ruleset, below):
    engine = RbnfEngine.for_language(language)
    numbers = [n for n in NUMBERS if 0 < n < below]
    spoken = ["".join(engine.iter_format_number(n, ruleset)) for n in numbers]
    assert mismatches(map(str, numbers), spoken, language) == []
    assert len(mismatches((str(n + 1) for n in numbers), spoken, language)) == len(numbers)


@pytest.mark.parametrize(
    ("language", "written", "spoken"),
    [
        ("pt", "1 de maio", "primeiro de maio"),
        ("pt", "R$ 2 mil", "dois mil reais"),
        ("pt", "século XX", "século 20"),
        ("it", "10 mila", "10.000"),
        ("it", "alle 8:15", "alle otto e un quarto"),
        ("ru", "в 400 г. н. э.", "в четырехсотом году нашей эры"),
        ("ru", "в XX веке", "в 20 веке"),
        ("ru", "1 500,50 руб.", "тысяча пятьсот рублей пятьдесят копеек"),
        ("ru", "о 253 книгах", "о двухстах пятидесяти трёх книгах"),
        ("ru", "60 км/ч", "шестьдесят километров в час"),
        ("ru", "1,5 кг", "полтора килограмма"),
        ("hi", "₹250.50", "दो सौ पचास रुपये पचास पैसे"),
        ("hi", "10वीं", "दसवीं"),
        ("ar", "بـ5 دولارات", "بخمسة دولارات"),
        ("ar", "في ٢٠٢٤", "في ألفين وأربعة وعشرين"),
    ],
)
def test_the_same_speech_has_no_errors(language, written, spoken):
    assert mismatches([written, spoken], [spoken, written], language) == []


@pytest.mark.parametrize(
    ("language", "written", "printed"),
    [
        ("es", "1 £, 1,50 £, 1 €", "una libra una libra cincuenta un euro"),
        ("es", "200 £, 200,50 £, 200 €", "doscientas libras doscientas libras cincuenta doscientos euros"),
        ("es", "0,50 €, 1 millón €", "cincuenta céntimos un millón de euros"),
        ("fr", "1 t, 21 t, 21 km", "une tonne vingt et une tonnes vingt et un kilomètres"),
        ("de", "der 2., dem 2., Platz 2.", "der zweite dem zweiten platz zwei"),
        ("ru", "21 ₽, 3 ₽, 11 ₽", "двадцать один рубль три рубля одиннадцать рублей"),
        ("ru", "21 г, 3 г, 3 млн т", "двадцать один грамм три грамма три миллиона тонн"),
    ],
)
def test_number_and_noun_agree(language, written, printed):
    assert normwer.load_profile(language)(written) == printed


@pytest.mark.parametrize("language", FAMILY)
def test_lines_are_cut_into_phrases(language):
    assert normwer.load_profile(language).normalizer.chain.cuts_lines


def jumbles(profile, count):
    """Lines that mix numbers and marks with the words that the profile's rules look for."""
    options = profile.steps["numbers"].options
    words = [key for table in (*options.tables.values(), *options.nouns.values()) for key in table]
    words += [word for rule in options.rules for word in rule.example.partition(" -> ")[0].split()]
    numbers = ["0", "1", "2", "3", "00", "07", "12", "21", "45", "100", "000", "1993", "1000000", "9" * 40]
    spoken = [*" ".join(profile.normalize_all(numbers)).split(), "½", "º", "e", "er", "xix", "und", "و", "й"]
    marks = ["", "", " ", " ", " ", ".", ",", ":", "/", "-", ". ", "'"]
    pick = random.Random(7).choice
    pools = [words, numbers, numbers, spoken]
    return ["".join(pick(pick(pools)) + pick(marks) for _ in range(1 + n % 6)) for n in range(count)]


@pytest.mark.parametrize("language", FAMILY)
def test_every_number_is_said_and_stays_said(language):
    profile = normwer.load_profile(language)
    lines = jumbles(profile, 1500)
    once = profile.normalize_all(lines)
    assert [line for line in once if re.search(r"\d", line)] == []
    assert [raw for raw, line in zip(lines, once, strict=True) if re.search(r"\d", raw) and not line] == []
    assert profile.normalize_all(once) == once


@pytest.mark.parametrize("language", FAMILY)
@settings(max_examples=40)
@given(text=st.text())
def test_any_text_is_accepted_and_normalized_once(language, text):
    profile = normwer.load_profile(language)
    assert profile(profile(text)) == profile(text)


@pytest.mark.parametrize("language", FAMILY)
@pytest.mark.parametrize("piece", ["1", "1.", "1 ", "111 ", "1,1", "1-", "1/", "1:", "a-"])
def test_long_runs_stay_within_the_time_limit_of_patterns(language, piece):
    assert not re.search(r"\d", normwer.load_profile(language)(piece * 2000))
