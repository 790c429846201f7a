"""The languages of depth `numbers` and `script`. The pairs in many.tsv are model-labelled."""

import csv
import random
import re
from pathlib import Path

import pytest

import normwer
from normwer.normalizers.loading.names import language_names
from normwer.normalizers.loading.resolve import locate

with Path(__file__).with_name("many.tsv").open(encoding="utf-8") as _file:
    PAIRS = list(csv.DictReader(_file, delimiter="\t", quoting=csv.QUOTE_NONE))
TEXTS = {language: locate(language).read_text("utf-8") for language in sorted(language_names())}
WITH_NUMBERS = [language for language, text in TEXTS.items() if "depth: numbers" in text]
WITH_SCRIPT = [language for language, text in TEXTS.items() if "depth: script" in text]


@pytest.mark.parametrize("language", sorted({pair["language"] for pair in PAIRS}))
def test_pairs_either_way_round(language):
    pairs = [pair for pair in PAIRS if pair["language"] == language]
    written, spoken = ([pair[side] for pair in pairs] for side in ("written", "spoken"))
    for sides in ((written, spoken), (spoken, written)):
        scored = normwer.score(*sides, language, metrics="ser").pairs
        found = ["different" if pair.counts.errors else "same" for pair in scored]
        assert [pair for pair, verdict in zip(pairs, found, strict=True) if verdict != pair["expect"]] == []


@pytest.mark.parametrize(
    ("language", "written", "printed"),
    [
        ("am", "25 ሰዎች, 3ኛ", "ሀያ አምስት ሰዎች ሶስተኛ"),
        ("az", "21081", "iyirmi bir min səksən bir"),
        ("bg", "12, 250, 2-ра", "дванадесет двеста и петдесет втора"),
        ("bs", "2200", "dvije hiljade dvjesto"),
        ("cs", "21. den", "dvacátý první den"),
        ("cy", "2300", "dwy fil tri chant"),
        ("el", "21ου, 3η", "εικοστού πρώτου τρίτη"),
        ("fi", "5:n, 20 %", "viiden kaksikymmentä prosenttia"),
        ("hu", "2020. május 15-én", "kétezer húsz május tizenötödikén"),
        ("ka", "23-ე", "ოცდამესამე"),
        ("kn", "221", "ಇನ್ನೂರ ಇಪ್ಪತ್ತೊಂದು"),
        ("mk", "2500", "две илјади петстотини"),
        (
            "nl",
            "1984, 2023, 3,14",
            "negentienhonderdvierentachtig tweeduizend drieëntwintig drie komma veertien",
        ),
        ("ta", "2025", "இரண்டாயிரத்து இருபத்தைந்து"),
        ("te", "2,15,000", "రెండు లక్షల పదిహేను వేలు"),
        ("tl", "0, 40", "sero apatnapu"),
        ("tr", "%4'ü", "yüzde dördü"),
        ("uk", "1000, 3-го", "тисяча третього"),
    ],
)
def test_the_default_is_what_people_say(language, written, printed):
    assert normwer.load_profile(language)(written) == printed


def jumbles(language, count):
    """Lines that mix numbers and marks with pieces of the profile's own words."""
    words = re.findall(r"[^\s\x00-@\[-`{-~]{1,6}", TEXTS[language])
    numbers = [
        "0",
        "1",
        "2",
        "3",
        "00",
        "07",
        "12",
        "21",
        "100",
        "000",
        "1993",
        "1000000",
        "9" * 17,
        "9" * 40,
    ]
    marks = ["", "", " ", " ", " ", ".", ",", ":", "/", "-", ". ", "'", "%", "º", "½"]
    pick = random.Random(7).choice
    pools = [words, words, numbers, numbers, ["XIX", "I", "e"]]
    return ["".join(pick(pick(pools)) + pick(marks) for _ in range(1 + n % 5)) for n in range(count)]


@pytest.mark.parametrize("language", WITH_NUMBERS + WITH_SCRIPT)
def test_normalizing_twice_equals_normalizing_once(language):
    profile = normwer.load_profile(language)
    once = profile.normalize_all(jumbles(language, 300))
    assert [(a, b) for a, b in zip(once, profile.normalize_all(once), strict=True) if a != b] == []


@pytest.mark.parametrize("language", WITH_NUMBERS)
def test_every_number_is_said(language):
    profile = normwer.load_profile(language)
    assert [line for line in profile.normalize_all(jumbles(language, 300)) if re.search(r"\d", line)] == []


@pytest.mark.parametrize("language", WITH_NUMBERS)
def test_no_digit_of_a_long_number_is_dropped(language):
    numbers = [first * 10**size + last for size in range(1, 32) for first in (1, 2, 21) for last in (0, 1)]
    said = normwer.load_profile(language).normalize_all(map(str, set(numbers)))
    assert len(set(said)) == len(said)


@pytest.mark.parametrize("language", ["am", "ca", "el", "he", "hu", "my", "ro", "ta", "tr", "uk"])
@pytest.mark.parametrize("piece", ["1", "1.", "111 ", "1,1", "1-", "1%", "1'a", "1-a"])
def test_long_runs_stay_within_the_time_limit_of_patterns(language, piece):
    assert not re.search(r"\d", normwer.load_profile(language)(piece * 2000))


@pytest.mark.parametrize("language", WITH_NUMBERS + WITH_SCRIPT)
def test_lines_are_cut_into_phrases(language):
    assert normwer.load_profile(language).normalizer.chain.cuts_lines
