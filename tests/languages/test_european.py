"""German, French and Spanish. CLDR is the outside oracle: these profiles take their words from num2words."""

import random

import pytest
from unicode_rbnf import RbnfEngine

import normwer

LANGUAGES = ["de", "fr", "es"]
_random = random.Random(3)
NUMBERS = [*range(131), *(_random.randrange(10**size) for size in range(3, 13) for _ in range(25))]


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
