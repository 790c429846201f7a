"""The profiles against OpenAI's normalizers, run as black boxes.

NORMWER_WHISPER_SCALE=50 checks every line of the public data, every code point and 50 times the fuzz.
"""

import os
import random
import sys

import pytest
from num2words import num2words

import normwer

FULL_SCALE = 50
SCALE = int(os.environ.get("NORMWER_WHISPER_SCALE", 1))
STRIDE = max(1, FULL_SCALE // SCALE)
PROFILES = ["whisper-en", "whisper-basic"]


def words(text):
    return text.split()


NUMBERS = words("""
    o oh zero zeroth one ones first two second three third five fifth six sixes nine ninth nineth ten tenth
    eleven twelve twelfth fifteen nineteen nineteens twenty twenties twentieth forty ninety hundred hundreds
    hundredth thousand thousands thousandth million millions billion billionth trillion decillion
    0 1 2 5 00 007 10 20 100 1000 1,000 2020 0.5 1.0 1.50 .5 2.25 1.2345 $0 $1 $5 $0.05 $0.50
    £3 €0.1 ¢5 ¢50 5% 1s
""")
LINKS = [
    *words("and and point point minus negative plus positive double triple dollar dollars cent cents"),
    *words("euros pound percent per a half s st nd th the of"),
    *["per cent", "and a half", "and a", "and-a", "a-half", "and-a-half"],
]
SPEECH = words("""
    he's he'd it's 's 'd 't 're 'll 've 'm n't 'all 'am 'ma 'em been gone done got gotta won't won can't can
    let's let ain't ain y'all y wanna gonna i'ma imma i woulda coulda shoulda ma'am ma isn't we're
    uh um mm mmm hmm mhm
    Mr Mrs. dr St. gen capt hon rev esq colour Grey archaeology flyer the x n
""")
MONEY = [
    *words("$0 $5 x$0 x$5 ¢5 ¢5% 5% 05% oh five fifty hundred dollars euro cents and point double minus uh"),
    *words("per cent % $ on 't s th"),
    "and a half",
]
MARKS = [*"[]<>()[]()..,,''-%$¢€£_/:!?\"&+", "...", "…", "[noise]", "<unk>", "(an aside)", "()", "’"]
UNICODE = [
    *"éÉñßẞæÆœøØłđðþİIıΣςσJTǅ½²①™ℌᴭ𝐈ﬁ５Ａ％＄．［（٣५今天한ｶﾞกำदि😀´¨ǰ",
    *"\u0301\u0307\u0308\u030c\u0338\u0345\u093e\u200b\u200d\u00ad\ufeff\u20dd\0",
]


def assert_equal(openai, name, lines):
    ours = normwer.load_profile(name).normalize_all(lines)
    pairs = (
        (line, text, " ".join(openai[name](line).split())) for line, text in zip(lines, ours, strict=True)
    )
    shortest = sorted((pair for pair in pairs if pair[1] != pair[2]), key=lambda pair: len(pair[0]))[:5]
    assert shortest == []


def soup(seed, pools, joints, count):
    rng = random.Random(seed)
    for _ in range(count * SCALE):
        pieces = (rng.choice(rng.choice(pools)) + rng.choice(joints) for _ in range(rng.randint(1, 9)))
        yield " ".join("".join(pieces).split())


def spoken_number(rng):
    value = rng.randrange(10 ** rng.randint(1, 13))
    said = rng.choice(
        [
            num2words(value),
            num2words(value).replace(" and ", " "),
            num2words(-value),
            num2words(value, to="ordinal"),
            num2words(value % 2100, to="year"),
            num2words(value % 100_000 / 100),
            num2words(value, to="currency", currency=rng.choice(["USD", "EUR", "GBP"])),
            " ".join(num2words(digit) for digit in str(value)),
            f"{value:,}",
            f"${value % 10_000 / 100:.2f}",
        ]
    )
    return f"{rng.choice(['', 'about', *LINKS])} {said} {rng.choice(['', 'million', 'years.', *LINKS])}"


def test_generated_number_phrases(openai):
    rng = random.Random(1)
    assert_equal(openai, "whisper-en", [spoken_number(rng) for _ in range(2000 * SCALE)])


@pytest.mark.parametrize("name", PROFILES)
@pytest.mark.parametrize(
    ("pools", "joints"),
    [
        pytest.param([NUMBERS, NUMBERS, LINKS], " ", id="numbers"),
        pytest.param([MONEY], "     -", id="money"),
        pytest.param([NUMBERS, LINKS, MARKS], [" ", " ", "", "-"], id="numbers and marks"),
        pytest.param([SPEECH, SPEECH, MARKS], [" ", " ", ""], id="speech and marks"),
        pytest.param([NUMBERS, LINKS, SPEECH, MARKS, UNICODE], [" ", ""], id="everything"),
        pytest.param([MARKS, UNICODE, UNICODE, "01as"], [" ", "", "", ""], id="characters"),
    ],
)
def test_fuzz(openai, name, pools, joints):
    assert_equal(openai, name, list(soup(2, pools, joints, 4000)))


@pytest.mark.parametrize("name", PROFILES)
def test_code_points(openai, name):
    characters = [chr(code) for code in range(0, sys.maxunicode + 1, STRIDE) if not 0xD800 <= code < 0xE000]
    lines = ["".join(f"a{c}b " for c in characters[i : i + 20]) for i in range(0, len(characters), 20)]
    assert_equal(openai, name, lines)


def test_every_listed_word(openai):
    steps = normwer.load_profile("whisper-en").steps
    listed = [*steps["spellings"].options.words, *steps["titles"].options.words]
    lines = listed + [f"{word} and a half" for word in steps["numbers"].options.numbers]
    assert_equal(openai, "whisper-en", lines)


@pytest.mark.parametrize("name", PROFILES)
def test_public_data(openai, shared, name):
    lines = []
    for path in sorted(path for path in (shared / "data").rglob("*") if path.is_file()):
        rows = path.read_text(encoding="utf-8", errors="replace").splitlines()[::STRIDE]
        has_ids = path.suffix == ".txt" and path.stem not in ("keywords", "varcon")
        lines += [row.partition(" ")[2] for row in rows] if has_ids else rows
    assert len(lines) > 5000
    assert_equal(openai, name, list(dict.fromkeys(lines)))


def test_numbers_in_a_loop(openai):
    lines = [
        piece * 2_000 for piece in ("1.", "0-", "$1,", "1,000, ", "one thousand ", "zero ", "point one ")
    ]
    lines += ["0" * 4_300, "1,000," * 1_075, "7" * 4_290 + " thousand", "one " * 4_301 + "thousand"]
    assert_equal(openai, "whisper-en", lines)
