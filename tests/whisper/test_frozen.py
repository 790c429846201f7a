"""What must hold with no peer and no public data at hand."""

import re
from pathlib import Path

import pytest

import normwer

# OpenAI's output for each text.
KEPT = [
    ("And a half more", "more"),
    ("a year and a half", "a year and a half"),
    ("the point and the line", "the and the line"),
    ("minus and plus", "-and plus"),
    ("minus $5", "minus $5"),
    ("0 point 5", ".5"),
    ("007", "7"),
    ("double oh seven", "007"),
    ("1000 thousand", "1000"),
    ("1,2,3", "12 3"),
    ("$0 5", "¢5"),
    ("¢5 dollars-and ¢5", "$5.05"),
    ("wait...", "wait ."),
    ("wait... now", "wait now"),
    ("% of 5 %", "% of 5"),
    ("mhm mhm_", "hmm"),
    ("won 't", "will not"),
    ("he's gotta", "he has got to"),
    ("he's [cough] been", "he is been"),
    ("x < 3 and y > 2", "x 2"),
    ("archaeology™", "archaeologyTM"),
    ("archaeology", "archeology</span>"),
]


@pytest.mark.parametrize(("text", "expected"), KEPT)
def test_faults_are_kept_and_traced(text, expected):
    profile = normwer.load_profile("whisper-en")
    assert profile(text) == profile.explain(text).normalized == expected


@pytest.mark.parametrize(
    ("name", "digest"), [("whisper-en", "3024786b9d26"), ("whisper-basic", "24968f6f9d20")]
)
def test_rules_are_frozen(name, digest):
    assert normwer.load_profile(name).rules_digest[:12] == digest


@pytest.mark.parametrize("name", ["whisper-en", "whisper-basic"])
def test_work_is_done_once_for_each_word(name):
    assert normwer.load_profile(name).normalizer.chain.cuts_lines


@pytest.mark.parametrize("name", ["whisper-en", "whisper-basic"])
@pytest.mark.parametrize("bracket", "[<(")
def test_unclosed_brackets_stay_within_the_time_limit(name, bracket):
    assert normwer.load_profile(name)(f"{bracket}x " * 50_000) == " ".join("x" * 50_000)


def test_the_documented_faults_are_real():
    page = (Path(__file__).parents[2] / "docs" / "whisper.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| (both|`whisper-\w+`) \| .* \| `(.*)` \| `(.*)` \|$", page)
    assert len(rows) > 20
    for named, text, expected in rows:
        for name in ["whisper-en", "whisper-basic"] if named == "both" else [named.strip("`")]:
            assert normwer.load_profile(name)(text) == expected
