import random

import pytest
from num2words import num2words
from unicode_rbnf import RbnfEngine

import normwer

SAME = [
    ("10.00-18.30 น.", "10:00 ถึง 18:30 น."),
    ("10.00 - 18.30 น.", "สิบนาฬิกาถึงสิบแปดนาฬิกาสามสิบนาที"),
    ("10.00 น. - 18.30 น.", "10:00-18:30"),
    ("10.00 น.–18.30", "10.00 ถึง 18.30 น."),
    ("๐๘.๐๐-๑๒.๐๐ น", "แปดโมงเช้าถึงเที่ยง"),
    ("14:00~20:30", "บ่ายสองโมงถึงสองทุ่มครึ่ง"),
    ("9 โมง-10 โมง", "เก้าโมงถึงสิบโมง"),
    ("1.50-2.25 เมตร", "หนึ่งจุดห้าศูนย์ถึงสองจุดสองห้าเมตร"),
    ("google.co.th", "กูเกิลดอทซีโอดอททีเอช"),
    ("somchai@gmail.com", "somchai แอท จีเมล จุด คอม"),
    ("example.org/news", "example ดอท org ทับ news"),
]
DIFFERENT = [
    ("10.00-18.30 น.", "10:00 ถึง 18:00 น."),
    ("14:00", "ตีสอง"),
    ("20:00", "8:00"),
    ("1.30-2.30 เมตร", "1:30 ถึง 2:30 เมตร"),
    ("example.com", "example ดอทเน็ต"),
]


@pytest.mark.parametrize(("written", "said"), SAME)
def test_the_same_speech_has_no_error(written, said):
    assert normwer.cer([written, said], [said, written], "th") == 0


@pytest.mark.parametrize(("one", "other"), DIFFERENT)
def test_other_speech_has_an_error(one, other):
    assert normwer.ser([one, other], [other, one], "th") == 1


def cldr(rule_set):
    engine = RbnfEngine.for_language("th")
    return lambda number: engine.format_number(number, ruleset_names=[rule_set]).text


@pytest.mark.parametrize(
    ("written", "spell"),
    [
        ("{}", lambda number: num2words(number, lang="th")),
        ("{}", cldr("spellout-cardinal")),
        ("ที่ {}", cldr("spellout-ordinal")),
    ],
    ids=["num2words", "cardinal", "ordinal"],
)
def test_a_spelling_matches_its_number_and_not_the_next(written, spell):
    rng = random.Random(0)
    numbers = [
        *range(130),
        *(int("".join(rng.choices("0001123456789", k=rng.randint(3, 15)))) for _ in range(150)),
    ]
    said = list(map(spell, numbers))
    assert normwer.ser([written.format(number) for number in numbers], said, "th") == 0
    assert normwer.ser([written.format(number + 1) for number in numbers], said, "th") == 1
