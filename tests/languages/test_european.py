"""German, French and Spanish, and the number libraries' spellings for Portuguese and Italian too.

CLDR is the outside oracle: these profiles take their words from num2words.
"""

import random
import re

import pytest
from num2words import num2words
from unicode_rbnf import RbnfEngine

import normwer

LANGUAGES = ["de", "fr", "es"]
_random = random.Random(3)
NUMBERS = [*range(131), *(_random.randrange(10**size) for size in range(3, 13) for _ in range(25))]
# A one before a scale, and round numbers, are where spellings differ most.
CARDINALS = [
    *NUMBERS,
    *(n * 10**size + rest for n in (1, 21, 80, 101) for size in (3, 6, 9) for rest in (0, 1)),
]
ORDINALS = [n for n in CARDINALS if 0 < n <= 10**6]
ORDINAL_MARKS = {"de": "te", "fr": "e", "es": "º", "it": "º", "pt": "º"}


def cldr(language, ruleset, numbers, joint=""):
    engine = RbnfEngine.for_language(language)
    return ["".join(engine.iter_format_number(n, ruleset)).replace("\xad", joint) for n in numbers]


def mismatches(references, hypotheses, language):
    pairs = normwer.score(references, hypotheses, profile=language).pairs
    return [(p.reference.text, p.hypothesis.text) for p in pairs if p.reference_words != p.hypothesis_words]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_number_is_printed_as_cldr_spells_it(language):
    profile = normwer.load_profile(language)
    numbers = [n for n in NUMBERS if not (language == "de" and 1100 <= n < 2000)]
    expected = profile.normalize_all(cldr(language, "spellout-numbering", numbers))
    assert profile.normalize_all(map(str, numbers)) == expected


@pytest.mark.parametrize(
    ("language", "suffix", "ruleset"),
    [
        ("de", "te", "spellout-ordinal"),
        ("fr", "e", "spellout-ordinal-masculine"),
        ("es", ".º", "spellout-ordinal-masculine"),
        ("es", ".ª", "spellout-ordinal-feminine"),
    ],
)
def test_an_ordinal_is_printed_as_cldr_spells_it(language, suffix, ruleset):
    profile = normwer.load_profile(language)
    numbers = [*range(1, 11), *range(30, 81)]
    expected = profile.normalize_all(cldr(language, ruleset, numbers))
    assert profile.normalize_all(f"{n}{suffix}" for n in numbers) == expected


@pytest.mark.parametrize(
    ("language", "dialect", "ruleset"),
    [
        ("de", "de", "spellout-cardinal-feminine"),
        ("de", "de", "spellout-cardinal-m"),
        ("de", "de", "spellout-numbering-year"),
        ("fr", "fr", "spellout-cardinal-feminine"),
        ("fr", "fr_CH", "spellout-cardinal-masculine"),
        ("es", "es", "spellout-cardinal-masculine"),
        ("es", "es", "spellout-cardinal-feminine"),
    ],
)
def test_gender_case_and_region_are_readings(language, dialect, ruleset):
    numbers = [n for n in NUMBERS if n < 10**6]
    written, spoken = list(map(str, numbers)), cldr(dialect, ruleset, numbers)
    assert mismatches(written, spoken, language) == []
    assert mismatches(spoken, written, language) == []


def assert_spellings_match(language, numbers, suffix, spoken):
    written = [f"{n}{suffix}" for n in numbers]
    assert mismatches(written, spoken, language) == []
    assert mismatches(spoken, written, language) == []
    assert len(mismatches([f"{n + 1}{suffix}" for n in numbers], spoken, language)) == len(numbers)


@pytest.mark.parametrize("dialect", ["de", "es", "fr", "fr_BE", "fr_CH", "it", "pt", "pt_BR"])
def test_digits_match_what_num2words_spells(dialect):
    language = dialect[:2]
    assert_spellings_match(language, CARDINALS, "", [num2words(n, lang=dialect) for n in CARDINALS])
    ordinals = [num2words(n, lang=dialect, to="ordinal") for n in ORDINALS]
    assert_spellings_match(language, ORDINALS, ORDINAL_MARKS[language], ordinals)


@pytest.mark.parametrize("dialect", ["de", "de_CH", "es", "fr", "fr_BE", "fr_CH", "it", "pt", "pt_PT"])
def test_digits_match_every_cardinal_that_cldr_spells(dialect):
    names = RbnfEngine.for_language(dialect).rulesets
    # Those "with e" are parts of other rule sets.
    rulesets = [name for name in names if re.fullmatch(r"spellout-(numbering|cardinal)(-\w+)?", name)]
    assert rulesets
    for ruleset in rulesets:
        assert_spellings_match(dialect[:2], CARDINALS, "", cldr(dialect, ruleset, CARDINALS))


@pytest.mark.parametrize(
    ("dialect", "suffix", "ending"),
    [
        ("de", "te", ""),
        *(("de", f"te{letter}", f"-{letter}") for letter in "nrsm"),
        *((dialect, "e", "-masculine") for dialect in ("fr", "fr_BE", "fr_CH")),
        *((dialect, "res", "-feminine-plural") for dialect in ("fr", "fr_BE", "fr_CH")),
        *((dialect, "º", "-masculine") for dialect in ("es", "it", "pt", "pt_PT")),
        *((dialect, "ª", "-feminine") for dialect in ("es", "it", "pt", "pt_PT")),
        ("es", "º", "-masculine-adjective"),
        ("es", "ºs", "-masculine-plural"),
        ("es", "ªs", "-feminine-plural"),
        ("it", "º", "-masculine-plural"),
        ("it", "ª", "-feminine-plural"),
    ],
)
def test_ordinals_match_what_cldr_spells(dialect, suffix, ending):
    spoken = cldr(dialect, f"spellout-ordinal{ending}", ORDINALS)
    assert_spellings_match(dialect[:2], ORDINALS, suffix, spoken)


def test_german_number_words_are_joined_wherever_they_were_split():
    german = normwer.load_profile("de")
    split, joined = (cldr("de", "spellout-numbering", NUMBERS, joint) for joint in (" ", ""))
    assert german.normalize_all(split) == german.normalize_all(joined)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("shape", ["{}", "{} km", "{} €", "1,{}", "{}/7"])
def test_no_two_numbers_are_confused(language, shape):
    values = [1, 2, 4, 12, 21, 24, 81, 84, 101, 102, 121, 124, 201, 205, 25, 421, 1001, 1101, 2101, 12101]
    texts = [shape.format(value) for value in values]
    said = dict(zip(texts, normwer.load_profile(language).normalize_all(texts), strict=True))
    references, others = zip(*((a, b) for a in texts for b in texts if a != b), strict=True)
    assert len(mismatches(references, others, language)) == len(others)
    assert len(mismatches(references, map(said.get, others), language)) == len(others)


@pytest.mark.parametrize(
    ("language", "written", "spoken"),
    [
        ("de", "1.234,56 €", "tausendzweihundertvierunddreißig Euro und sechsundfünfzig Cent"),
        ("de", "am 1.1.2000", "am ersten ersten zweitausend"),
        ("de", "vom 3. bis 5. Mrz.", "vom dritten bis fünften März"),
        ("de", "Er wurde 2.", "Er wurde Zweiter"),
        ("de", "1,5 Stunden", "anderthalb Stunden"),
        ("de", "1 1/2 kg", "eineinhalb Kilo"),
        ("de", "1,80 m", "ein Meter achtzig"),
        ("de", "10-15 %", "zehn bis fünfzehn Prozent"),
        ("de", "um 10:00", "um 10"),
        ("de", "11:38 Uhr", "zweiundzwanzig vor zwölf"),
        ("de", "Tsunami-Warnung", "Tsunamiwarnung"),
        ("de", "daß er veranlaßte, groß", "dass er veranlasste, gross"),
        ("de", "1. Wasser, 2) Brot", "erstens Wasser, zweitens Brot"),
        ("de", "www.muster-shop.de/hilfe", "w w w Punkt Muster minus Shop Punkt d e Slash Hilfe"),
        ("fr", "www.mon-site.com", "trois w point mon tiret site point com"),
        ("es", "ana_gil@ejemplo.es", "ana guion bajo gil arroba ejemplo punto es"),
        ("es", "600102030", "seiscientos diez veinte treinta"),
        ("es", "677 050 709", "seiscientos setenta y siete cero cinco cero siete cero nueve"),
        ("fr", "1 234,56 €", "mille deux cent trente-quatre euros et cinquante-six centimes"),
        ("fr", "06 12 34 56 78", "zéro six douze trente-quatre cinquante-six soixante-dix-huit"),
        ("fr", "20 h", "huit heures du soir"),
        ("fr", "20h30", "20 heures 30"),
        ("fr", "1,5 kg", "un kilo et demi"),
        ("fr", "2 millions de $", "deux millions de dollars"),
        ("fr", "le XIXe siècle", "le 19e siècle"),
        ("fr", "14/07/1789", "quatorze juillet dix-sept cent quatre-vingt-neuf"),
        ("fr", "M. Dupont, n° 5", "monsieur Dupont numéro cinq"),
        ("es", "$1,234.56", "mil doscientos treinta y cuatro pesos con cincuenta y seis centavos"),
        ("es", "21 mil", "21.000"),
        ("es", "1,5 millones", "un millón y medio"),
        ("es", "1 km", "1 kilómetro"),
        ("es", "a la 1:40", "a las dos menos veinte"),
        ("es", "el 1 de mayo", "el primero de mayo"),
        ("es", "Carlos V, siglo XVI", "Carlos quinto, siglo 16"),
        ("es", "EE. UU.", "Estados Unidos"),
    ],
)
def test_the_same_speech_has_no_errors(language, written, spoken):
    assert mismatches([written, spoken], [spoken, written], language) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_error_rates_on_public_pairs(language, shared):
    def rate(kind):
        folder = shared / "data" / "pairs" / language
        files = [folder / f"{kind}.{side}.txt" for side in ("written", "spoken")]
        sides = [[row.partition(" ")[2] for row in file.read_text("utf-8").splitlines()] for file in files]
        return normwer.ser(*sides, profile=language)

    assert rate("same") <= 0.05
    assert rate("different") >= 0.99
