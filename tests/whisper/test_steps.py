import random
import re

import pytest
from num2words import num2words

import normwer


@pytest.fixture
def profile(tmp_path):
    def load(step):
        path = tmp_path / "profile.yaml"
        path.write_text(f"steps:\n  - {step}\n", encoding="utf-8")
        return normwer.load_profile(path)

    return load


@pytest.fixture(scope="module")
def digits():
    """The digits step alone, with English words and none of Whisper's faults."""
    whisper = normwer.load_profile("whisper-en", {"numbers.whisper_faults": False})
    return whisper.without_steps(set(whisper.steps) - {"numbers"})


def test_digits_invert_num2words(digits):
    rng = random.Random(3)
    values = [rng.randrange(10 ** rng.randint(1, 30)) * rng.choice([1, -1]) for _ in range(2000)]
    said = [re.sub("[-,]", " ", num2words(value)) for value in values]
    assert digits.normalize_all(said) == list(map(str, values))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("nineteen eighty four", "1984"),
        ("twenty first of may", "21st of may"),
        ("two point five million dollars", "$2500000"),
        ("minus five dollars", "-$5"),
        ("minus $5", "-$5"),
        ("three per cent", "3%"),
        ("double oh seven", "007"),
        ("1500 million", "1500000000"),
        ("two thousand million", "2000000000"),
        ("$5 dollars", "$5"),
        ("0 point 5", "0.5"),
        ("agent 007 has 2.0", "agent 007 has 2.0"),
        ("the point and the line", "the point and the line"),
        ("plus and minus", "plus and minus"),
        ("a hundred and double that", "a 100 and double that"),
    ],
)
def test_digits_without_faults(digits, text, expected):
    assert digits(text) == expected


def test_digits_in_another_language(profile):
    spanish = profile("{type: digits, numbers: {dos: 2, veinte: 20, mil: 1000}, suffixes: {por ciento: '%'}}")
    assert spanish("dos mil veinte y dos por ciento por ahora") == "2020 y 2% por ahora"


def test_very_long_numbers(digits):
    assert digits("9" * 5000 + " thousand") == "9" * 5000 + " 1000"
    assert digits("nineteen " * 100_000) == "19" * 100_000


def test_rules_in_turn_equal_one_substitution_after_another(profile):
    rng = random.Random(4)
    for _ in range(150):
        rules = [
            (rng.choice(["a", "ab", "b+", "c.", "(?<=a)(?=c)", "bca"]), rng.choice(["", "a", "bc", "cab"]))
            for _ in range(4)
        ]
        listed = ", ".join(f"{{match: '{match}', to: '{to}'}}" for match, to in rules)
        turns = profile(f"{{type: pattern, in_turn: true, rules: [{listed}]}}")
        texts = expected = ["".join(rng.choices("abc", k=rng.randint(1, 6))) for _ in range(30)]
        for match, to in rules:
            expected = [re.sub(match, to, text) for text in expected]
        assert turns.normalize_all(texts) == expected, rules


def test_a_trace_names_each_rule_that_had_a_turn(profile):
    turns = profile("{type: pattern, in_turn: true, rules: [{match: b, to: c}, {match: ac, to: x}]}")
    changes = turns.explain("ab b").changes
    assert [(c.rule, c.before, c.after) for c in changes] == [
        ("b", "b", "c"),
        ("b", "b", "c"),
        ("ac", "ac", "x"),
    ]


def test_lookup_matches_exact_tokens(profile):
    text = "st St st. st_1 first"
    assert profile("{type: lookup, words: {st: saint}}")(text) == "saint St st. st_1 first"
    assert profile("{type: lookup, tokens: alphanumeric, words: {st: x}}")(text) == "x St x. st_1 first"


def test_a_category_wins_over_its_class(profile):
    step = profile("{type: categories, categories: {P: ' ', Pd: ''}, keep: '?'}")
    assert step("e-mail,[now]?") == "email now ?"


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{type: categories, categories: {Q: ''}}", "category"),
        ("{type: lookup, words: {new york: ny}}", "not one token"),
        ("{type: digits, numbers: {half: 0.5}}", "whole number"),
        ("{type: digits, numbers: {one: uno}}", "whole number"),
        ("{type: digits, numbers: {gross: 144}}", "power of ten"),
        ("{type: digits, numbers: {and: 1}, joiners: [and]}", "two meanings"),
        ("{type: digits, numbers: {twenty one: 21}}", "one word"),
        ("{type: digits, repeats: {many: 999999999999}}", "1 to 10 times"),
        ("{type: pattern, rules: [{match: '(?&missing)', to: b}]}", "bad pattern"),
    ],
)
def test_bad_options_name_their_line(profile, step, message):
    with pytest.raises(normwer.ProfileError, match=rf"profile\.yaml\D+2.*{message}"):
        profile(step)
