import gzip
import json
import random
import tracemalloc
from pathlib import Path

import pytest

from normwer.analysis import leakage
from normwer.formats import ReadOptions
from normwer.protocols import find_leaks
from normwer.scoring import scorer

EXAMPLE = Path(__file__).parents[2] / "examples/protocol"
LINES = ReadOptions(format="lines")


def leaks(project, tests, training, profile="basic", **options):
    project.write("test.txt", "\n".join(tests))
    project.write("train.txt", "\n".join(training))
    return find_leaks(
        "test.txt", "train.txt", profile, reading=LINES, training_reading=LINES, **options
    ).leaks


def fewest_edits(wanted, text):
    """Sellers' table: the distance to the closest stretch of the text."""
    row = [0] * (len(text) + 1)
    for number, word in enumerate(wanted, 1):
        above, row = row, [number]
        for place, other in enumerate(text):
            row.append(min(above[place] + (word != other), above[place + 1] + 1, row[-1] + 1))
    return min(row)


@pytest.mark.parametrize(
    ("seed", "batch", "similarity"), [(0, 400_000, 0.8), (1, 60, 0.8), (2, 300, 0.7), (3, 1, 1)]
)
@pytest.mark.parametrize("crowd", [0, 2, leakage.CROWD])
def test_against_a_search_of_every_stretch(project, monkeypatch, seed, batch, similarity, crowd):
    monkeypatch.setattr(leakage, "CROWD", crowd)
    monkeypatch.setattr(scorer, "BATCH_CHARACTERS", batch)
    draw, words = random.Random(seed), list("abcdefg")
    text, tests = draw.choices(words, k=400), []
    for _ in range(80):
        start = draw.randrange(392)
        test = text[start : start + draw.randint(9, 40)]
        for _ in range(draw.randrange(6)):
            at = draw.randrange(len(test))
            test[at : at + draw.randrange(2)] = draw.choices([*words, "z"], k=draw.randrange(2))
        tests.append(test)
    ends = sorted(draw.choices(range(400), k=60))
    training = [" ".join(text[a:b]) for a, b in zip([0, *ends], [*ends, 400], strict=True)]
    expected = {}
    for number, test in enumerate(tests, 1):
        edits = fewest_edits(test, text)
        if 1 - edits / len(test) >= similarity - 1e-9 and edits < len(test) // 3:
            expected[str(number)] = (len(test) - edits) / len(test)
    found = leaks(project, map(" ".join, tests), training, "none", similarity=similarity)
    assert 10 < len(expected) <= 80
    assert {leak.id: leak.similarity for leak in found} == expected
    assert all((leak.kind == "exact") == (leak.found == leak.text) for leak in found)


def test_a_short_utterance_must_be_a_whole_line(project):
    tests, training = ["Thank you.", "Good night, all", "", "..."], ["", "I said good night all", "THANK YOU"]
    assert [(leak.id, leak.place) for leak in leaks(project, tests, training)] == [("1", "3")]
    assert [leak.id for leak in leaks(project, tests, training, shortest=3)] == ["1", "2"]


def test_every_copy_of_an_utterance_is_listed(project):
    assert [leak.id for leak in leaks(project, ["a b c d e f"] * 2, ["x a b c d e f"])] == ["1", "2"]


def test_a_long_recording_is_found_in_passages(project):
    words = [f"w{number}" for number in range(800)]
    [whole] = leaks(project, [" ".join(words)], [" ".join(words[at : at + 7]) for at in range(0, 800, 7)])
    [part] = leaks(project, [" ".join(words)], ["other words", " ".join(words[80:240])])
    assert (whole.kind, part.kind, part.similarity, part.place) == ("exact", "partial", 0.2, "2")


def test_a_protocol_brings_each_sets_profile(cli):
    result = cli(
        "leakage", EXAMPLE / "protocol.yaml", "-", "--json", input=(EXAMPLE / "training.txt").read_bytes()
    )
    assert result.exit_code == 1
    found = [
        (s["name"], each["id"], each["kind"], each["place"])
        for s in json.loads(result.stdout)["sets"]
        for each in s["leaks"]
    ]
    assert found == [
        ("meetings", "ana-2", "exact", "2"),
        ("meetings", "ben-1", "near", "4"),
        ("news", "news-3", "exact", "5"),
    ]


def test_a_manifest_is_checked_by_its_references(project):
    project.write("all.csv", "id,reference,hypothesis\nu1,good day,bad day\nu2,good night,bad night\n")
    project.write("q.yaml", "sets: [{name: table, reference: all.csv}]")
    project.write("train.txt", "Bad day.\nGood night.\n")
    assert [leak.id for leak in find_leaks("q.yaml", "train.txt").leaks] == ["u2"]


def test_folders_gzip_and_manifests(project, cli):
    project.write("test.txt", "u1 one two three four five six\nu2 never seen in any training text\n")
    project.write("books/first.txt", "Nothing here.\nOne two three\n")
    project.write("books/second.txt", "four five six.\n")
    result = cli("leakage", "test.txt", "books")
    assert (result.exit_code, "0 of 2 utterances occur in 3 training lines" in result.stdout) == (0, True)
    Path("m.jsonl.gz").write_bytes(
        gzip.compress(b'{"id": "x9", "text": "One, two, three, four, five, six!"}\n')
    )
    result = cli("leakage", "test.txt", "books", "m.jsonl.gz")
    assert (result.exit_code, "m.jsonl.gz:x9" in result.stdout) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["calls/ref.txt", "calls/bad.txt", "absent.txt"], "absent.txt: cannot be found"),
        (["calls/ref.txt", "empty.txt"], "there is no training text"),
        (["calls/ref.txt", "latin.txt"], "name its encoding with --training-encoding"),
        (["calls/ref.txt", "calls/bad.txt", "--similarity", "80"], "similarity is a number from 0.7 to 1"),
        (["p.yaml", "calls/bad.txt", "-p", "en"], "a protocol names its own profiles"),
    ],
)
def test_bad_input(project, cli, arguments, message):
    project.write("empty.txt", "")
    Path("latin.txt").write_bytes("un café noir".encode("latin-1"))
    result = cli("leakage", *arguments)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_memory_does_not_grow_with_the_training_text(project, monkeypatch):
    monkeypatch.setattr(scorer, "BATCH_CHARACTERS", 10_000)
    peaks = []
    for lines in (2_000, 2_000, 10_000):
        project.write("train.txt", "some words that come again and again\n" * lines)
        tracemalloc.start()
        find_leaks("calls/ref.txt", "train.txt")
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.5 * peaks[1]
