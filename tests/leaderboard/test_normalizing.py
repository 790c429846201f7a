"""The profile's text against the Leaderboard's own output, and against a plain version of its normalizer.

NORMWER_WHISPER_SCALE=50 checks every line of the English data, and 50 times the fuzz.
"""

import os
import random
import re
from pathlib import Path

import pytest

import normwer
from normwer.normalizers.loading.names import language_names, language_profile

NAME = "leaderboard-2026-08"
SCALE = int(os.environ.get("NORMWER_WHISPER_SCALE", 1))
STRIDE = max(1, 50 // SCALE)
ENGLISH = [
    "earnings21/sentences",
    "earnings21/calls",
    "librispeech",
    "primock",
    "pairs/en-calls",
    "pairs/en-prose",
]

LETTERS = [
    *"aaiiAIbceEhkmmoOpqstx0125",
    "oh",
    "one",
    "two",
    "five",
    "second",
    "point",
    "and a half",
    "dollars",
]
PHRASES = """
et cetera etcetera al all right how ever wi hi lo sci fi mail book commerce ray shirt ok kay mm mhm mmm 5mm
ah aha ahh ahm eh ehehe em 'em hm huh hum mhum uhm umm uhuh uh-huh um it he she what that who here there how
when where why this John let 's 's 's n't 'd 're been got Jon Stephen lewis St. Mr colour flyer archaeology
archeological cancelation cancellation travelog travelogue the
""".split()  # noqa: SIM905
MARKS = [*"..,-'&_%$€()[]", "...", "’", *"éÉßñ²½ᴭＡ５٣今한Σ\u0301"]


def assert_equal(described, lines):
    ours = normwer.load_profile(NAME).normalize_all(lines)
    wrong = [row for row in zip(lines, ours, map(described, lines), strict=True) if row[1] != row[2]]
    assert sorted(wrong, key=lambda row: len(row[0]))[:5] == []


def test_the_leaderboards_own_output(shared, described):
    rows = (shared / "data/leaderboard/normalized.tsv").read_text("utf-8").splitlines()
    texts, expected = map(list, zip(*(row.split("\t") for row in rows), strict=True))
    assert len(texts) == 1500
    assert normwer.load_profile(NAME).normalize_all(texts) == expected
    # So the other tests compare with the right thing.
    assert list(map(described, texts)) == expected


@pytest.mark.parametrize("folder", ENGLISH)
def test_english_data(shared, described, folder):
    files = sorted((shared / "data" / folder).glob("*.txt"))
    rows = [row for file in files for row in file.read_text("utf-8").splitlines()][::STRIDE]
    assert rows
    assert_equal(described, list(dict.fromkeys(row.partition(" ")[2] for row in rows)))


@pytest.mark.parametrize(
    ("pools", "joints"),
    [
        pytest.param([LETTERS], "    -.", id="letters"),
        pytest.param([LETTERS, PHRASES], [" ", " ", " ", "-", ". ", ""], id="phrases"),
        pytest.param([PHRASES, PHRASES, MARKS], [" ", ""], id="phrases and marks"),
        pytest.param([LETTERS, LETTERS, PHRASES, MARKS], [" ", " ", ""], id="everything"),
    ],
)
def test_fuzz(described, pools, joints):
    rng = random.Random(1)

    def line():
        pieces = (rng.choice(rng.choice(pools)) + rng.choice(joints) for _ in range(rng.randint(1, 9)))
        return " ".join("".join(pieces).split())

    assert_equal(described, [line() for _ in range(3000 * SCALE)])


def test_every_listed_word(shared, described):
    names = "compounds.tsv", "names.tsv", "spelling-changes.tsv"
    text = "".join((shared / "data/leaderboard" / name).read_text("utf-8") for name in names)
    listed = [*re.split("[\t\n]", text), *normwer.load_profile("whisper-en").steps["spellings"].options.words]
    assert_equal(described, listed + [f"b {entry}_ c" for entry in listed])


def test_rules_are_frozen():
    assert normwer.load_profile(NAME).rules_digest[:12] == "8e52d3a9d8c3"


def test_work_is_done_once_for_each_word():
    phrases = normwer.load_profile(NAME).normalizer.cut(["we sell b c plans here"])
    assert phrases == ["we", "sell", "b c", "plans", "here", "\n"]


def test_a_loop_of_letters_is_one_word():
    assert normwer.load_profile(NAME)("a " * 20_000) == "a" * 20_000


def test_it_is_listed_and_sound_but_no_language(cli):
    assert NAME in cli("profiles", "list").stdout
    assert cli("profiles", "check", NAME).exit_code == 0
    assert NAME not in language_names() and language_profile(NAME) is None


def test_the_documented_changes_are_real():
    page = (Path(__file__).parents[2] / "docs" / "leaderboard.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| .* \| `(.*)` \| `(.*)` \| `(.*)` \|$", page)
    assert len(rows) > 5
    for text, *expected in rows:
        assert [normwer.load_profile(name)(text) for name in ("whisper-en", NAME)] == expected
