import json
import random
from math import isnan

import pytest

import normwer
from normwer import InputError


def marks(reference, hypothesis, profile="en", metric="punctuation"):
    """Substituted, deleted and inserted marks, and the reference's."""
    sums = normwer.score(reference, hypothesis, profile, metric).only.totals.statistics
    kinds = [sums[f"punctuation_{kind}"][0] for kind in ("substituted", "deleted", "inserted")]
    return *kinds, sums["punctuation"][1]


def capitals(reference, hypothesis, profile="en"):
    return normwer.score(reference, hypothesis, profile, "case").only.totals.statistics["case"]


def test_all_three_on_one_sentence():
    said, heard = (
        "Hello, Ana. Did you pay $15 on May 3?",
        "hello Ana. Did you pay fifty dollars on May third.",
    )
    metrics = normwer.score(said, heard, "en", "punctuation,case,entities").metrics
    assert (metrics["punctuation"], metrics["case"], metrics["entities"]) == (2 / 3, 1 / 7, 1 / 2)
    assert (metrics["punctuation_period_precision"], metrics["punctuation_period_recall"]) == (0.5, 1)
    assert metrics["punctuation_comma_recall"] == metrics["punctuation_question_recall"] == 0
    assert isnan(metrics["punctuation_comma_precision"])


@pytest.mark.parametrize(
    ("reference", "hypothesis", "expected"),
    [
        ("Yes, we did.", "Yes. We did", (1, 1, 0, 2)),
        ("we did", "We, did!", (0, 0, 2, 0)),
        ("Hello, Ana is here", "yellow Anna, is here", (0, 1, 1, 1)),
        ("Well, one two three four. Five.", "Five.", (0, 2, 0, 3)),
        ("Hello , Ana .", "Hello,Ana.", (0, 0, 0, 2)),
        ('He said "go."', "He said “go”.", (0, 0, 0, 3)),
        ("Wait... no -- yes", "Wait… no—yes", (0, 0, 0, 2)),
        ("Really??", "Really?", (0, 0, 0, 1)),
        ("Stop. Now.", "", (0, 2, 0, 2)),
        # Marks stay in place where the words are written another way.
        (
            "It was $2.5 million, or 20%.",
            "It was two and a half million dollars, or twenty percent.",
            (0, 0, 0, 2),
        ),
        ("In 2020, he's left.", "In two thousand and twenty, he has left.", (0, 0, 0, 2)),
        ("We met on May 3. Then we left.", "We met on May third then we left", (0, 2, 0, 2)),
        # What a removed word brings along is optional.
        ("Um, I think, uh, it is.", "I think it is.", (0, 0, 0, 1)),
        ("I think it is.", "Um. I think, uh, it is.", (0, 0, 0, 1)),
        ("Yes, it is.", "Yes, um, it is.", (0, 0, 0, 2)),
        ("Hello, [door slams, loudly] there.", "Hello there.", (0, 0, 0, 1)),
        ("So (laughs) it is [noise]", "So it is", (0, 0, 0, 0)),
    ],
)
def test_marks_are_compared_in_their_places(reference, hypothesis, expected):
    assert marks(reference, hypothesis) == expected


@pytest.mark.parametrize(
    ("profile", "written", "spoken"),
    [
        ("en", "$1,000.50 at 3:30 or .5", "one thousand dollars fifty at three thirty or point five"),
        (
            "en",
            "Dr. J. Lee of Acme Inc. in the U.S. at 5 p.m.",
            "Doctor J Lee of Acme Inc in the US at five pm",
        ),
        ("en", "see http://example.com/a or No. 5", "see example dot com slash a or number five"),
        ("en", "it's well-known the dogs' 10–20 wor- words", "its well known"),
        ("en", "he is 5'6\" tall", "he is five foot six tall"),
        ("en", "Gen. Lee is 5 lbs. on pages 5 – 10", "General Lee is 5 pounds on pages 5 to 10"),
        ("ja", "３．５キロで１，０００円", "三点五キロで千円"),
        ("zh", "时间是3：30", "时间是三点半"),
        ("basic", "Mr. Li has 1.5 e.g. here", "Mr Li has 1.5 eg here"),
        ("de", "am 3. Mai z. B. 1.000,5", "am dritten Mai zum Beispiel tausend Komma fünf"),
        ("ru", "5 тыс. руб. и т.д.", "пять тысяч рублей и так далее"),
    ],
)
def test_marks_inside_numbers_and_abbreviations_are_none(profile, written, spoken):
    assert marks(written, spoken, profile) == marks(spoken, written, profile) == (0, 0, 0, 0)


def test_an_abbreviation_s_dot_may_end_the_sentence():
    assert marks("in the U.S. Then", "in the US. Then") == (0, 0, 0, 0)
    assert marks("in the US. Then", "in the U.S. Then") == (0, 0, 0, 1)
    assert marks("So am I.", "So am I?") == (1, 0, 0, 1)


@pytest.mark.parametrize(
    ("profile", "reference", "hypothesis", "expected"),
    [
        ("zh", "你好，今天有3.5个人。是吗？", "你好,今天有三点五个人是吗。", (1, 1, 0, 3)),
        ("ja", "はい、そうです。", "はいそうです.", (0, 1, 0, 2)),
        ("es", "¿Qué tal?", "Qué tal?", (0, 1, 0, 2)),
        ("fr", "Oui ; et toi ?", "Oui; et toi?", (0, 0, 0, 2)),
        ("hi", "ठीक है। क्यों?", "ठीक है. क्यों।", (1, 0, 0, 2)),
        ("ar", "نعم، لماذا؟", "نعم, لماذا", (0, 1, 0, 2)),
        ("none", "Hello, Ana. Bye.", "hello ana, bye.", (1, 1, 0, 3)),
    ],
)
def test_other_scripts_and_profiles(profile, reference, hypothesis, expected):
    assert marks(reference, hypothesis, profile) == expected


def test_marks_can_be_chosen():
    assert marks("Yes, no; maybe.", "Yes no, maybe!", metric="punctuation=period+comma") == (0, 2, 1, 2)
    with pytest.raises(InputError, match="unknown mark 'coma'; did you mean 'comma'"):
        marks("a", "a", metric="punctuation=coma")


@pytest.mark.parametrize("seed", range(5))
def test_known_changes_are_found_again(seed):
    rng, said, heard, expected = random.Random(seed), [], [], [0, 0, 0, 0]
    for _ in range(40):
        words = [
            (f"word{chr(97 + n % 26)}{chr(97 + n // 26)}", *rng.choices(["", "", ",", ".", "?"], k=2))
            for n in range(rng.choice([0, 5, 400]))
        ]
        said.append(" ".join(word + ours for word, ours, _ in words))
        heard.append(" ".join(word + "x" * (rng.random() < 0.2) + theirs for word, _, theirs in words))
        for _, ours, theirs in words:
            if ours != theirs:
                expected[0 if ours and theirs else 1 if ours else 2] += 1
            expected[3] += bool(ours)
    assert marks(said, heard, "basic") == tuple(expected)


@pytest.mark.parametrize(
    ("reference", "hypothesis", "expected"),
    [
        ("The NASA iPhone", "the Nasa iphone", (3, 3)),
        ("Hello Ana Lee", "Hello anna lee", (1, 2)),
        ("Colour of the U.S.", "Color of the US", (0, 4)),
        ("He's Year-Over-Year", "he is Year Over year", (2, 4)),
        ("Pay $15 now", "Pay Fifteen Dollars now", (0, 2)),
        ("ÉCOLE Привет", "École Привет", (1, 2)),
    ],
)
def test_capitals_of_correct_words(reference, hypothesis, expected):
    assert capitals(reference, hypothesis) == expected


def test_only_letters_with_case_have_capitals():
    assert capitals("我用iPhone和Mac。", "我用iphone和Mac", "zh") == (1, 2)
    assert capitals("Good day.", "good day", "none") == (1, 2)
    assert isnan(normwer.score("你好", "你好", "zh", "case").metrics["case"])


def test_details_have_a_table_of_their_own_and_can_be_tested(cli, tmp_path):
    for name, text in (("ref", "Yes, we did."), ("a", "Yes, we did"), ("b", "Yes we did.")):
        (tmp_path / f"{name}.txt").write_text(f"{text}\n" * 30)
    files = [tmp_path / f"{name}.txt" for name in ("ref", "a", "b")]
    lines = [line.split() for line in cli("score", *files, "--metrics", "punctuation").stdout.splitlines()]
    assert lines[0] == ["System", "PUNCTUATION", "%", "S", "D", "I", "N"]
    assert ["PUNCTUATION_COMMA_RECALL", "%", "100.00", "30", "0.00", "30"] in lines
    assert not any("PUNCTUATION_COLON_RECALL" in line for line in lines)
    asked = "--metric", "punctuation_comma_recall", "--json"
    assert json.loads(cli("compare", *files, *asked).stdout)["comparisons"][0]["better"] == "a"


def test_a_detail_can_be_asked_for_alone():
    assert normwer.score("Yes, we did.", "Yes we did.", metrics="punctuation_deleted").metrics == {
        "punctuation_deleted": 0.5
    }
    both = normwer.score("Yes, we did.", "Yes we did.", metrics="punctuation,punctuation_deleted")
    assert both.metrics["punctuation_deleted"] == 0.5
    with pytest.raises(InputError, match="did you mean 'punctuation_deleted'"):
        normwer.score("a", "a", metrics="punctuation_delete")
