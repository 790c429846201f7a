"""The aligner `compounds` against kaldialign, run as a black box."""

import json
import random

import pytest

import normwer
from normwer.scoring.scorer import aligner_for
from normwer.utterance import Utterance

NAME = "leaderboard-2026-08"


@pytest.fixture(scope="module")
def plain():
    """Joins, with no normalizing."""
    return normwer.load_profile("none", {"scoring.aligner": "compounds"})


@pytest.fixture(scope="module")
def oracle(package):
    rate = package("kaldialign").batch_error_rate

    def errors_and_words(reference, hypothesis):
        found = rate([reference.split()], [hypothesis.split()], merge_compounds=True)
        return found["total"], found["ref_len"]

    return errors_and_words


def assert_as_oracle(oracle, profile, pairs):
    references, hypotheses = map(list, zip(*pairs, strict=True))
    scored = normwer.score(references, hypotheses, profile, "wer").pairs
    normalized = zip(profile.normalize_all(references), profile.normalize_all(hypotheses), strict=True)
    for (reference, hypothesis), pair in zip(normalized, scored, strict=True):
        assert (pair.words.errors, pair.words.reference) == oracle(reference, hypothesis), (
            reference,
            hypothesis,
        )
        assert pair.reference_words == reference.split()
        assert len(pair.operations.replace("C", "")) == pair.words.errors


def random_text(rng, alphabet, most_words):
    lengths = (rng.choice([1, rng.randint(1, 4)]) for _ in range(rng.randint(0, most_words)))
    return " ".join("".join(rng.choices(alphabet, k=length)) for length in lengths)


def respelled(rng, text):
    """Mostly the same letters, with other spaces."""
    changes = {" ": [" "] * 8 + ["", ""]}
    return "".join(rng.choice(changes.get(c, [c] * 30 + [c + " "] * 2 + ["", "a"])) for c in text)


@pytest.mark.parametrize(
    ("reference", "hypothesis", "errors", "scored_as"),
    [
        ("pain killers", "painkillers", 0, "pain killers"),
        ("painkillers", "pain kill ers", 0, "painkillers"),
        ("an ice", "a nice", 2, "a nice"),
        ("pain killers", "painkiller", 2, "painkiller"),
        ("a x b", "ab", 3, "ab"),
        ("into in to", "in to into", 0, "into in to"),
        ("ab a b c", "ab ab a b c", 1, "ab ab a b c"),
        ("", "a b", 2, "a b"),
        ("a b", "", 2, ""),
        # Joined whole, plain edit distance would find 3.
        ("p q abc", "a b c r s", 4, "ab c r s"),
    ],
)
def test_what_joins(plain, reference, hypothesis, errors, scored_as):
    [pair] = normwer.score(reference, hypothesis, plain).pairs
    assert (pair.words.errors, " ".join(pair.hypothesis_words)) == (errors, scored_as)


@pytest.mark.parametrize(("most_words", "count"), [(5, 4000), (12, 3000), (40, 400), (600, 12)])
def test_random_pairs(oracle, plain, most_words, count):
    rng, pairs = random.Random(most_words), []
    for _ in range(count):
        alphabet = rng.choice(["a", "ab", "abc", "abcdef", "é今"])
        said, other = (random_text(rng, alphabet, most_words) for _ in range(2))
        pairs.append((said, rng.choice([other, respelled(rng, said)])))
    assert_as_oracle(oracle, plain, pairs)


def test_long_words_join_too(oracle, plain):
    rng, pairs = random.Random(1), []
    for _ in range(1500):
        parts = [rng.choice("ab") * rng.choice([1, 10, 19, 20, 21, 61]) for _ in range(rng.randint(2, 6))]
        pairs.append(tuple("".join(part + rng.choice(["", " "]) for part in parts) for _ in range(2)))
    assert_as_oracle(oracle, plain, pairs)


def test_a_word_may_be_met_after_its_parts_or_before(plain):
    for said, heard in [("zig zag x", "y"), ("zigzag", "zig zag"), ("hubcap x", "y"), ("hub cap", "hubcap")]:
        assert normwer.score(said, heard, plain).words.errors == (len(said.split()) if heard == "y" else 0)


@pytest.mark.parametrize(
    ("reference", "hypothesis", "errors"),
    [
        ("a " * 3000, "aa " * 1500, 0),
        ("aa " * 1500, "a " * 3001, 1),
        ("a " * 3000, "a" * 2000, 1000),
        ("a" * 2000, "a " * 3000, 1000),
        ("go on " * 1000, "goon " * 400 + "stop " + "goon " * 600, 1),
    ],
    ids=range(5),
)
def test_loops(plain, reference, hypothesis, errors):
    assert normwer.score(reference, hypothesis, plain, "wer").words.errors == errors


def test_a_whole_call(shared, oracle):
    def read(name):
        lines = (shared / f"data/earnings21/calls/{name}.txt").read_text("utf-8").splitlines()
        return dict(line.split(" ", 1) for line in lines)

    calls = read("ref")
    id = min(calls, key=lambda id: len(calls[id]))
    pairs = [(calls[id], read(name)[id]) for name in ("google", "kaldi-librispeech")]
    assert_as_oracle(oracle, normwer.load_profile(NAME), pairs)


@pytest.mark.parametrize("corpus", ["librispeech", "primock", "earnings21/sentences"])
def test_the_leaderboards_totals(cli, shared, corpus):
    """66 of Earnings-21's references are empty once normalized, and their insertions count."""
    rows = [row.split("\t") for row in (shared / "data/leaderboard/totals.tsv").read_text().splitlines()]
    expected = {system: (int(errors), int(words)) for name, system, errors, words in rows if name == corpus}
    files = [shared / "data" / corpus / f"{name}.txt" for name in ("ref", *expected)]
    systems = json.loads(cli("score", *files, "--format", "kaldi", "-p", NAME, "--json").stdout)["systems"]
    counts = {system["name"]: system["words"] for system in systems}
    assert expected == {
        name: (own["substitutions"] + own["deletions"] + own["insertions"], own["reference"])
        for name, own in counts.items()
    }


def test_the_closest_reference_is_chosen_after_joining():
    said = Utterance("1", "take pills daily", other_references=("take pain kill ers",))
    [batch] = aligner_for(normwer.load_profile(NAME))([(said, Utterance("1", "take painkillers"))])
    assert (batch.references[0].text, batch.words.errors) == ("take pain kill ers", [0])


def test_it_follows_readings_in_another_profile():
    profile = normwer.load_profile("en", {"scoring.aligner": "compounds"})
    assert normwer.wer("he has been a part", "he's been apart", "en") > 0
    assert normwer.wer("he has been a part", "he's been apart", profile) == 0


def test_a_segmenter_is_refused():
    with pytest.raises(normwer.NormwerError, match="cuts at white space only"):
        normwer.score("今天", "今天", normwer.load_profile("zh", {"scoring.aligner": "compounds"}))
