import random
from concurrent.futures import ThreadPoolExecutor

import jiwer
import pytest
from hypothesis import given
from hypothesis import strategies as st

import normwer
from normwer.normalizers.engine import normalizer
from normwer.scoring import coding
from normwer.utterance import Utterance

SAYINGS = [
    ["2020", "twenty twenty", "two thousand and twenty"],
    ["115", "one fifteen", "a hundred and fifteen"],
    ["he's gone", "he is gone", "he has gone"],
    ["$4.50", "four fifty", "four dollars and fifty cents"],
    ["8:00", "eight", "eight o'clock"],
    ["BBC", "b b c"],
]
PLAIN = ["we", "saw", "that", "then", "left"]
texts = st.lists(st.sampled_from([*PLAIN, *(said for ways in SAYINGS for said in ways)]), max_size=10).map(
    " ".join
)


def errors(reference, hypothesis, profile="en"):
    return normwer.score(reference, hypothesis, profile).words.errors


@pytest.mark.parametrize(
    ("reference", "digits", "words", "cost"),
    [
        ("one fifteen", "150", "one fifty", 1),
        ("in twenty twenty one", "in 2022", "in twenty twenty two", 1),
        ("fifteen dollars", "$50", "fifty dollars", 1),
        ("room three oh three", "room 304", "room three oh four", 1),
        ("twelve hundred", "1,300", "thirteen hundred", 1),
        ("1,250", "1,215", "one thousand two hundred and fifteen", 1),
        ("2.5%", "3.6%", "three point six percent", 2),
    ],
)
def test_a_wrong_number_costs_the_same_in_digits_and_in_words(reference, digits, words, cost):
    assert errors(reference, digits) == errors(reference, words) == cost


def test_a_reading_counts_only_where_its_span_stands():
    assert errors("he's late and he is tall", "she is late and he has tall") == 2


@given(texts, texts)
def test_reconciling_never_raises_the_count_or_changes_the_reference(reference, hypothesis):
    en = normwer.load_profile("en")
    (pair,) = normwer.score(reference, hypothesis, en).pairs
    assert pair.reference_words == en(reference).split()
    assert pair.words.errors <= errors(en(reference), en(hypothesis), "none")
    assert pair.words.errors == errors(
        " ".join(pair.reference_words), " ".join(pair.hypothesis_words), "none"
    )


@pytest.mark.parametrize("seed", range(5))
def test_readings_in_a_long_recording(seed):
    rng = random.Random(seed)
    reference, hypothesis = [], []
    for _ in range(200):
        ways, between = rng.choice(SAYINGS), rng.choices(PLAIN, k=rng.randint(1, 9))
        reference += ways[0], *between
        hypothesis += rng.choice(ways), *between
    assert errors(" ".join(reference), " ".join(hypothesis)) == 0
    assert errors(" ".join(hypothesis), " ".join([*reference, "extra"])) == 1


def test_an_unclear_tag_absorbs_words_by_option():
    absorbing = normwer.load_profile("en", {"brackets.absorb": 2})
    assert errors("we <inaudible> left", "we all then left") == 2
    assert errors("we <inaudible> left", "we all then left", absorbing) == 0
    assert errors("we <inaudible> left", "we all of us left", absorbing) == 1
    assert errors("we [noise] left", "we all left", absorbing) == 1
    assert errors("we <inaudible> left early", "we left so early", absorbing) == 1


@pytest.mark.parametrize("profile", ["en", "basic", "none"])
def test_alternations_are_readings(profile):
    reference = [Utterance("1", "we { saw / have seen } { it / @ } { @ / well } now", alternations=True)]
    assert errors(reference, ["we have seen well now"], profile) == 0
    assert normwer.score(reference, ["we see now"], profile).words == normwer.Counts(3, 1, 0, 0)


def test_the_closest_of_several_references_counts():
    reference = [Utterance("1", "a b c", other_references=("x y",))]
    result = normwer.score(reference, {"p": ["a b d"], "q": ["x y"]})
    assert (result["p"].words, result["q"].words) == (normwer.Counts(2, 1), normwer.Counts(2))


def test_full_caches_and_threads_change_nothing(monkeypatch):
    monkeypatch.setattr(normalizer, "MEMO_PHRASES", 10)
    monkeypatch.setattr(coding, "MEMO_PHRASES", 25)
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(
            lambda n: errors(f"w{chr(0x4E00 + n)} he's run {n} km", f"he has run {n} kilometers"),
            range(2, 200),
        )
    assert set(found) == {2}


@pytest.mark.parametrize(
    ("folder", "utterances"), [("librispeech", 2620), ("earnings21/sentences", 3000), ("earnings21/calls", 3)]
)
def test_real_systems_share_n_and_jiwer_agrees_on_the_reconciled_pair(shared, folder, utterances):
    sides = {
        path.stem: dict(
            line.partition(" ")[::2] for line in path.read_text("utf-8").splitlines()[:utterances]
        )
        for path in (shared / "data" / folder).glob("*.txt")
    }
    result = normwer.score(sides.pop("ref"), sides, "en", metrics="wer")
    assert len({system.words.reference for system in result.systems}) == 1
    for system in result.systems:
        pairs = [(" ".join(p.reference_words), " ".join(p.hypothesis_words)) for p in system.pairs]
        theirs = jiwer.process_words(*map(list, zip(*pairs, strict=True)))
        assert system.words.errors == theirs.substitutions + theirs.deletions + theirs.insertions


@pytest.mark.parametrize(("folder", "false_errors"), [("en-calls", 0.005), ("en-prose", 0.015)])
def test_false_and_hidden_errors(shared, folder, false_errors):
    def ser(kind):
        return normwer.ser(
            *(shared / f"data/pairs/{folder}/{kind}.{side}.txt" for side in ("written", "spoken")), "en"
        )

    assert ser("same") <= false_errors
    assert 1 - ser("different") <= 0.001
