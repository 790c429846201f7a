import re
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

import normwer
from normwer import InputError

WEIGHTS = "the 0.5\naspirin 4\n"


@pytest.mark.parametrize(
    ("heard", "usual", "nist"),
    [("take aspirin", 0.5, 0.5), ("take the the aspirin", 0.5, 0.5), ("take the it", 4, 5), ("", 5.5, 5.5)],
)
def test_errors_weigh_as_their_words(measure, file, heard, usual, nist):
    row = ("take the aspirin", heard)
    assert measure(f"wwer={file(WEIGHTS)}", row) == usual / 5.5
    assert measure(f"wwer_nist={file(WEIGHTS)}", row) == nist / 5.5


texts = st.lists(st.sampled_from("abc"), min_size=1, max_size=10).map(" ".join)


@given(texts, texts)
def test_equal_weights_give_the_word_error_rate(tmp_path_factory, said, heard):
    (weights := tmp_path_factory.getbasetemp() / "equal-weights.txt").write_text("a 1")
    found = normwer.score(said, heard, "none", ["wer", f"wwer={weights}"]).metrics
    assert found["wwer"] == found["wer"]


def test_function_words_count_less(measure):
    profile = normwer.load_profile("basic", {"scoring.function_words": ["The"]})
    assert measure("wwer", ("the cat", "cat"), profile=profile) == 0.5 / 1.5
    assert measure("wwer=0", ("the cat", "cat"), profile=profile) == 0
    with pytest.raises(InputError, match="no function words"):
        measure("wwer", ("a", "a"), profile="none")


def test_a_word_keeps_its_own_weight_when_another_entry_holds_it(measure, file):
    weights = file("well-known 9\nwell 1\n")
    assert measure(f"wwer={weights}", ("well known", "known")) == 0.1


@pytest.mark.parametrize(
    "text",
    [
        "the 0.5\naspirin 4\n",
        "\ufeffword,weight\r\nThe,0.5\r\n,\r\nAspirin, 4\r\n",
        '"word";"weight"\n"the";0.5\n"aspirin";4;\n',
        "weight , word\n0.5 , the\n4 , aspirin\n2 , new york\n",
        "1,000 2\nthe 0.5\naspirin 4\n",
        "# a note\nthe\t.5\naspirin\t4\tdrug\n",
        ";; 'Headings' 'Word Spelling' 'One' 'Two'\n;; Default missing weight '2'\nthe  1 7\naspirin 8 7\n",
    ],
)
def test_weight_files(measure, file, text):
    assert measure(f"wwer={file(text)}", ("take the aspirin", "take the")) == 4 / 5.5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a 1\nb\n", "list.txt:2: expected a word and its weight"),
        ("a heavy\n", "list.txt:1: expected a weight"),
        ("a -1\n", "expected a weight"),
        ("a nan\n", "expected a weight"),
        ("a;0,5\n", "found '0,5'"),
        ("a 0,5\n", "found '0,5'"),
        ("a 1\na 2\n", "list.txt:2: 'a' is listed above"),
        (";; nothing\n", "no weights"),
    ],
)
def test_bad_weight_files(measure, file, text, message):
    with pytest.raises(InputError, match=message):
        measure(f"wwer={file(text)}", ("a", "a"))


def test_a_long_recording_counts_as_its_parts(measure, file):
    said, heard = "one two take the aspirin three four five ", "one two take a the it three four five "
    metric = f"wwer_nist={file(WEIGHTS)}"
    assert measure(metric, (said * 200, heard * 200)) == measure(metric, (said, heard))


def test_agrees_with_sclite(shared, program, cli):
    said, heard, weights = (shared / "data/nist" / n for n in ("csrnab.ref", "csrnab.hyp", "csrnab_r.wwl"))
    command = [program("sctk"), "sclite", "-r", said, "-h", heard, "-i", "wsj", "-w", weights, "-o", "wws"]
    report = subprocess.run([*command, "stdout"], capture_output=True, text=True, check=True).stdout
    theirs = re.findall(r"[\d.]+", re.search("Sum/Avg.*", report)[0])[-2]
    run = cli("score", said, heard, "--format", "trn", "-p", "sclite", "--metrics", f"wwer_nist={weights}")
    assert float(run.stdout.splitlines()[1].split()[1]) == pytest.approx(float(theirs), abs=0.05)
